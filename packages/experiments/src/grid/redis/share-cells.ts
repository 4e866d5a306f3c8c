import { setTimeout } from "node:timers/promises";
import { Backlog, groupJobs } from "../backlog.ts";
import type { KeyedJob, Lane, RunningGrid } from "../types.ts";
import type { Exchange } from "./exchange.ts";

const IDLE_MS = 100;

/** A batch is the cells that one machine takes together. It has the id of its first cell. */
export type Batches = ReadonlyMap<string, readonly KeyedJob[]>;

export function batchesOf(jobs: readonly KeyedJob[]): Batches {
  const batches = groupJobs(jobs, ({ timedWith, group }) => timedWith ?? group);
  return new Map(batches.map((batch) => [batch[0].id, batch]));
}

/**
 * Runs batches until each has a result, from this machine or another. A batch is published whole,
 * and a machine keeps the first result that it has for it, so that no cell counts twice and a
 * batch's times are all from one machine.
 *
 * @param renewMs How often to show that this process is alive.
 */
export async function shareCells(
  { lanes, outcomes, settle, signal }: RunningGrid,
  batches: Batches,
  exchange: Exchange,
  renewMs: number,
): Promise<void> {
  /** Batches that have no result, and that this machine has not taken. */
  const open = new Set(batches.keys());
  const unpublished = new Map<string, readonly KeyedJob[]>();
  const backlog = new Backlog();
  const cellsOf = (batch: string): readonly KeyedJob[] => batches.get(batch) ?? [];
  const unsettled = (batch: string): KeyedJob[] =>
    cellsOf(batch).filter(({ id }) => !outcomes.has(id));
  const isOver = (): boolean => open.size + unpublished.size === 0;

  async function publishFinished(): Promise<void> {
    for (const [batch, cells] of unpublished) {
      if (unsettled(batch).length > 0) continue;
      unpublished.delete(batch);
      await exchange.publish([batch, cells.flatMap(({ id }) => outcomes.get(id) ?? [])]);
    }
  }

  async function collect(): Promise<void> {
    for (const [batch, results] of await exchange.newResults()) {
      if (!open.delete(batch)) continue;
      for (const [index, job] of cellsOf(batch).entries()) await settle(job, results[index]);
    }
  }

  function adopt(batch: string): void {
    open.delete(batch);
    unpublished.set(batch, cellsOf(batch));
    backlog.add(unsettled(batch));
  }

  /** @returns False if no batch was waiting. */
  async function takeBatch(): Promise<boolean> {
    const batch = await exchange.take();
    await collect();
    if (batch === undefined) return false;
    if (open.has(batch)) adopt(batch);
    else if (!unpublished.has(batch)) await exchange.complete(batch);
    return true;
  }

  // Idle lanes ask as one, so that a machine with many cores takes no more than it can start.
  let asking: Promise<boolean> | undefined;
  function ask(): Promise<boolean> {
    asking ??= takeBatch().finally(() => {
      asking = undefined;
    });
    return asking;
  }

  async function work(run: Lane, lane: number): Promise<void> {
    while (!isOver()) {
      signal.throwIfAborted();
      const own = backlog.next(lane);
      if (!own && (await ask())) continue;
      const job = own ?? backlog.spare();
      if (job) await run(job).then(publishFinished);
      else if (!isOver()) await setTimeout(IDLE_MS, undefined, { signal });
    }
  }

  const over = new AbortController();
  async function stayAlive(): Promise<void> {
    while (!over.signal.aborted) {
      await exchange.renew();
      await collect();
      await setTimeout(renewMs, undefined, { signal: over.signal }).catch(() => {});
    }
  }

  // What an earlier run finished here is given to the other machines.
  for (const batch of open) if (unsettled(batch).length === 0) adopt(batch);
  await publishFinished();
  await collect();
  await exchange.offer([...open]);
  const working = Promise.all(lanes.map(work)).finally(() => over.abort());
  await Promise.all([working, stayAlive()]);
}
