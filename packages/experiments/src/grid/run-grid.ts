import { join, resolve } from "node:path";
import { InputError } from "@fraudkit/core";
import { withLanes } from "./lanes.ts";
import { localQueue } from "./local-queue.ts";
import { machineName } from "./machine.ts";
import { saveCell, savedCells } from "./saved-cells.ts";
import { enterPlace, leavePlace } from "./shared-place.ts";
import { provide } from "./shared-work.ts";
import { hashOf } from "./store.ts";
import type { CellQueue, Job, KeyedJob, Outcome, SharedPlace } from "./types.ts";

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
  /** What the caller has prepared for the cells, such as the parsed file. It stays on this machine. */
  readonly provided?: Readonly<Record<string, unknown>>;
  /** The most cells to run at once. @default one for each core that the memory can serve */
  readonly workers?: number;
  /** @default every cell runs on this machine */
  readonly queue?: CellQueue;
  readonly signal?: AbortSignal;
  /** Called once before any cell runs, and after each. */
  readonly onProgress?: (progress: GridProgress) => void;
}

async function preparePlace(folder: string, { provided = {} }: GridOptions): Promise<SharedPlace> {
  const place = await enterPlace(folder);
  for (const [name, value] of Object.entries(provided)) await provide(place, name, value);
  return place;
}

/**
 * Runs each cell in a child process with one thread, unless an earlier run has finished it.
 * A cell that throws or crashes its worker is reported as failed, and the others go on.
 *
 * @returns One outcome for each job, in order.
 * @throws {FraudkitError} If a finished cell cannot be saved.
 */
export async function runGrid<Output>(options: GridOptions): Promise<Outcome<Output>[]> {
  const { codeVersion, workers, queue = localQueue, onProgress } = options;
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1)) {
    throw new InputError("runGrid: workers must be a whole number, 1 or more.");
  }
  const ids = options.jobs.map(({ input, checksum }) => hashOf([input, checksum, codeVersion]));
  const jobs = [...new Map(ids.map((id, index) => [id, { ...options.jobs[index], id }])).values()];
  const cache = resolve(options.folder, ".cache");
  const cellFolder = join(cache, "cells");
  // Shared work may hold times, so no other machine's is used.
  const sharedFolder = join(cache, "shared", hashOf([machineName(), ids]));

  const outcomes: Map<string, Outcome> = await savedCells(cellFolder, jobs);
  const recorded = new Map(outcomes);
  function report(): void {
    const failed = [...recorded.values()].filter(({ status }) => status === "failed").length;
    onProgress?.({ done: recorded.size, failed, total: jobs.length });
  }
  async function settle(job: KeyedJob, outcome: Outcome): Promise<void> {
    outcomes.set(job.id, outcome);
    if (outcome.status === "finished") await saveCell(cellFolder, job, outcome);
    recorded.set(job.id, outcome);
    report();
  }
  report();

  // The first cell to run prepares it, so that a run which the queue refuses writes nothing.
  let place: Promise<SharedPlace> | undefined;
  await withLanes(
    { ...options, settle, place: () => (place ??= preparePlace(sharedFolder, options)) },
    (lanes, signal) => queue({ jobs, codeVersion, lanes, outcomes, settle, signal }),
  );
  // A run with no cell to run still clears what an interrupted one left.
  await leavePlace(await (place ?? enterPlace(sharedFolder)));
  return ids.map((id) => outcomes.get(id) as Outcome<Output>);
}
