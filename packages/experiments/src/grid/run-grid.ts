import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { InputError } from "@fraudkit/core";
import { localQueue } from "./local-queue.ts";
import { machineName, workerCount } from "./machine.ts";
import { provideWork } from "./shared-work.ts";
import { hashOf, readEntry, writeEntry } from "./store.ts";
import type { CellQueue, Job, KeyedJob, Lane, Outcome, SharedPlace } from "./types.ts";
import { WorkerProcess } from "./worker-process.ts";

export interface GridProgress {
  /** Cells that have finished or failed, those of earlier runs included. */
  readonly done: number;
  readonly failed: number;
  readonly total: number;
}

export interface GridOptions {
  readonly jobs: readonly Job[];
  /** A JavaScript module whose default export comes from `cellWorker`. */
  readonly module: URL;
  /** Results of other versions are never reused. */
  readonly codeVersion: string;
  /** Finished cells are kept in its `.cache`. */
  readonly folder: string;
  /** JSON that differs between machines and never changes a result, such as a file's path. */
  readonly local?: unknown;
  /** Shared work that the caller has already done, such as the parsed file. */
  readonly provided?: readonly { readonly key: unknown; readonly value: unknown }[];
  /** The most cells to run at once. @default one for each core that the memory can serve */
  readonly workers?: number;
  /** @default every cell runs on this machine */
  readonly queue?: CellQueue;
  readonly signal?: AbortSignal;
  /** Called once before any cell runs, and after each. */
  readonly onProgress?: (progress: GridProgress) => void;
}

async function withLanes(
  { module, local, workers, signal }: GridOptions,
  place: SharedPlace,
  use: (lanes: readonly Lane[]) => Promise<void>,
): Promise<void> {
  const processes = Array.from({ length: workerCount(workers) }, () => new WorkerProcess(module));
  const stop = (): Promise<unknown> => Promise.all(processes.map((worker) => worker.stop()));
  const ended = new AbortController();
  const live = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal;
  let stopping: Promise<unknown> | undefined;
  live.addEventListener("abort", () => {
    stopping = stop();
  });
  try {
    await use(
      processes.map((worker) => async ({ input }) => {
        live.throwIfAborted();
        const outcome = await worker.run({ input, local, place });
        // A cell that was cut short has not failed.
        if (outcome.status === "failed") live.throwIfAborted();
        return outcome;
      }),
    );
  } finally {
    ended.abort();
    await stopping;
  }
}

/**
 * Runs each cell in a child process with one thread, unless an earlier run has finished it.
 * A cell that throws or crashes its worker is reported as failed, and the others go on.
 *
 * @returns One outcome for each job, in order.
 * @throws {FraudkitError} If a finished cell cannot be saved.
 */
export async function runGrid<Output>(options: GridOptions): Promise<Outcome<Output>[]> {
  const { codeVersion, workers, provided = [], queue = localQueue, onProgress } = options;
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1)) {
    throw new InputError("runGrid: workers must be a whole number, 1 or more.");
  }
  const cache = resolve(options.folder, ".cache");
  const ids = options.jobs.map(({ input, key }) => hashOf([input, key, codeVersion]));
  const jobs = new Map(ids.map((id, index) => [id, { ...options.jobs[index], id }]));
  const pathOf = ({ id }: KeyedJob): string => join(cache, "cells", id);

  const outcomes = new Map<string, Outcome>();
  for (const job of jobs.values()) {
    const stored = await readEntry(pathOf(job));
    if (stored) outcomes.set(job.id, deserialize(stored) as Outcome);
  }
  let failed = 0;
  const report = (): void => onProgress?.({ done: outcomes.size, failed, total: jobs.size });
  report();

  const pending = [...jobs.values()].filter(({ id }) => !outcomes.has(id));
  // Shared work may hold times, so no other machine's is used.
  const place = {
    folder: join(cache, "shared", hashOf([machineName(), ids])),
    runId: randomUUID(),
  };
  if (pending.length > 0) {
    for (const { key, value } of provided) await provideWork(place, key, value);
  }
  await withLanes(options, place, (lanes) =>
    queue(pending, lanes, async (job, outcome) => {
      if (outcome.status === "finished") await writeEntry(pathOf(job), serialize(outcome));
      else failed++;
      outcomes.set(job.id, outcome);
      report();
    }),
  );
  // It holds rows of the data, which must not travel with a report. If a twin of this run is still
  // writing there, that one removes it.
  await rm(place.folder, { recursive: true, force: true }).catch(() => {});
  return ids.map((id) => outcomes.get(id) as Outcome<Output>);
}
