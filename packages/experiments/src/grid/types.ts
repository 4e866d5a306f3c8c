import type { Descriptor } from "@fraudkit/core";

/** One cell of a grid. */
export interface Job<Input = unknown> {
  /** Plain JSON, handed to the worker. */
  readonly input: Input;
  /** Stands for the data that the cell reads. */
  readonly checksum?: string;
  /** Cells of one group go to one worker where possible, because they share work. */
  readonly group?: string;
  /** Cells with one value here have their times compared, so they all run on one machine. */
  readonly timedWith?: string;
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

/** A job with the hash of its input, its checksum and the code's version. */
export interface KeyedJob extends Job {
  readonly id: string;
}

/** Runs one cell at a time, in a process of its own, and settles it. */
export type Lane = (job: KeyedJob) => Promise<void>;

/** A grid as its queue sees it. */
export interface RunningGrid {
  readonly jobs: readonly KeyedJob[];
  readonly codeVersion: string;
  readonly lanes: readonly Lane[];
  /** By job id. It starts with the cells that earlier runs finished. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
  /** Gives a job its outcome at once, in place of any that it had, and resolves when that is saved. */
  readonly settle: (job: KeyedJob, outcome: Outcome) => Promise<void>;
  readonly signal: AbortSignal;
}

/** Decides where each cell runs, and resolves when every job has an outcome. */
export type CellQueue = (grid: RunningGrid) => Promise<void>;

export interface CellContext {
  /** One of the grid's `provided` values. Never edit it. */
  readonly provided: <Value>(name: string) => Promise<Value>;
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
export interface Task<Input = unknown> {
  readonly input: Input;
  readonly place: SharedPlace;
}
