import type { CellQueue, KeyedJob } from "./types.ts";

function byGroup(jobs: readonly KeyedJob[]): KeyedJob[][] {
  const groups = new Map<string, KeyedJob[]>();
  for (const job of jobs) {
    const name = job.group ?? job.id;
    if (!groups.get(name)?.push(job)) groups.set(name, [job]);
  }
  return [...groups.values()];
}

/**
 * Runs every cell on this machine. A lane takes a whole group, so that it rarely waits for another
 * lane's shared work; when no group is left, it helps with the far end of the longest.
 */
export const localQueue: CellQueue = async (jobs, lanes, settle) => {
  const unclaimed = byGroup(jobs);
  const claimed: KeyedJob[][] = lanes.map(() => []);

  function next(lane: number): KeyedJob | undefined {
    if (claimed[lane].length === 0) claimed[lane] = unclaimed.shift() ?? [];
    return claimed[lane].shift() ?? claimed.toSorted((a, b) => b.length - a.length)[0].pop();
  }

  await Promise.all(
    lanes.map(async (run, lane) => {
      for (let job = next(lane); job; job = next(lane)) await settle(job, await run(job));
    }),
  );
};
