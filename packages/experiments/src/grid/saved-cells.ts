import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { groupJobs } from "./backlog.ts";
import { machineName } from "./machine.ts";
import { readEntry, writeEntry } from "./store.ts";
import type { Finished, KeyedJob } from "./types.ts";

export function saveCell(folder: string, { id }: KeyedJob, outcome: Finished): Promise<void> {
  return writeEntry(join(folder, id), serialize(outcome));
}

/** The saved cells that can be reused, by job id. */
export async function savedCells(
  folder: string,
  jobs: readonly KeyedJob[],
): Promise<Map<string, Finished>> {
  const saved = new Map<string, Finished>();
  for (const { id } of jobs) {
    const bytes = await readEntry(join(folder, id));
    if (bytes) saved.set(id, deserialize(bytes) as Finished);
  }
  // Times are comparable on one machine only: another's cells count if it finished the whole set.
  const here = machineName();
  for (const set of groupJobs(jobs, ({ timedWith }) => timedWith)) {
    if (new Set(set.map(({ id }) => saved.get(id)?.machine)).size === 1) continue;
    for (const { id } of set) if (saved.get(id)?.machine !== here) saved.delete(id);
  }
  return saved;
}
