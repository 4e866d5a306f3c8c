import { Backlog } from "./backlog.ts";
import type { CellQueue, KeyedJob } from "./types.ts";

/** Runs every cell on this machine. */
export const localQueue: CellQueue = async ({ jobs, lanes, outcomes }) => {
  const backlog = new Backlog();
  backlog.add(jobs.filter(({ id }) => !outcomes.has(id)));
  const next = (lane: number): KeyedJob | undefined => backlog.next(lane) ?? backlog.spare();
  await Promise.all(
    lanes.map(async (run, lane) => {
      for (let job = next(lane); job; job = next(lane)) await run(job);
    }),
  );
};
