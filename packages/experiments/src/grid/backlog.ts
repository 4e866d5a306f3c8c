import type { KeyedJob } from "./types.ts";

/** Keeps the order of the jobs. One that has no name stands alone. */
export function groupJobs(
  jobs: readonly KeyedJob[],
  nameOf: (job: KeyedJob) => string | undefined,
): KeyedJob[][] {
  const groups = new Map<string, KeyedJob[]>();
  for (const job of jobs) {
    const name = nameOf(job) ?? job.id;
    if (!groups.get(name)?.push(job)) groups.set(name, [job]);
  }
  return [...groups.values()];
}

/** The cells that this machine has yet to start. */
export class Backlog {
  readonly #untaken: KeyedJob[][] = [];
  readonly #taken: KeyedJob[][] = [];

  add(jobs: readonly KeyedJob[]): void {
    this.#untaken.push(...groupJobs(jobs, ({ group }) => group));
  }

  /** A lane takes a whole group, so that it rarely waits for another lane's shared work. */
  next(lane: number): KeyedJob | undefined {
    if (!this.#taken[lane]?.length) this.#taken[lane] = this.#untaken.shift() ?? [];
    return this.#taken[lane].shift();
  }

  /** For a lane that `next` has left idle: the far end of the longest group. */
  spare(): KeyedJob | undefined {
    return this.#taken.toSorted((a, b) => b.length - a.length)[0].pop();
  }
}
