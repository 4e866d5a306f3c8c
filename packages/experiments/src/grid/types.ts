import type { Descriptor } from "@fraudkit/core";

/** One cell of a grid. */
export interface Job<Input = unknown> {
  /** Names the cell to users. */
  readonly label: string;
  /** Plain JSON, handed to the worker. */
  readonly input: Input;
  /** Whatever else decides the result, such as the data's checksum. Plain JSON. */
  readonly key?: unknown;
  /** Cells of one group go to one worker where possible, because they share work. */
  readonly group?: string;
}

export interface Finished<Output = unknown> {
  readonly status: "finished";
  readonly output: Output;
  /** CPU time, which cells running side by side do not inflate. */
  readonly seconds: number;
  readonly machine: string;
}

export interface Failed {
  readonly status: "failed";
  readonly error: string;
}

export type Outcome<Output = unknown> = Finished<Output> | Failed;

/** A job with the hash of its input, its key and the code's version. */
export interface KeyedJob extends Job {
  readonly id: string;
}

/** Runs one cell at a time, in a process of its own. */
export type Lane = (job: KeyedJob) => Promise<Outcome>;

/**
 * Decides where each cell runs. It calls `settle` once for every job, whether one of `lanes` ran
 * it or another machine did, and resolves when none is left.
 */
export type CellQueue = (
  jobs: readonly KeyedJob[],
  lanes: readonly Lane[],
  settle: (job: KeyedJob, outcome: Outcome) => Promise<void>,
) => Promise<void>;

export interface CellContext<Local = unknown> {
  /** The grid's `local` option. */
  readonly local: Local;
  /**
   * Does work that several cells need once on each machine. The value may hold JSON and typed
   * arrays, and fitted steps whose descriptors are given. Never edit it.
   */
  readonly shared: <Value>(
    key: unknown,
    compute: () => Value | Promise<Value>,
    descriptors?: readonly Descriptor[],
  ) => Promise<Value>;
}

export interface SharedPlace {
  readonly folder: string;
  /** Names the locks, so that those of a killed run never hold up the next. */
  readonly runId: string;
}

/** What crosses to a worker process. */
export interface Task<Input = unknown, Local = unknown> {
  readonly input: Input;
  readonly local: Local;
  readonly place: SharedPlace;
}
