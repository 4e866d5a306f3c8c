import type { Dataset, Features } from "@fraudkit/core";

/**
 * One row of `pnpm perf`. Every file in `jobs/` exports `jobs: Job[]` and is found by itself.
 * Each job runs in a process of its own, and only `run` is timed.
 */
export interface Job {
  /** `pnpm perf boosting` runs the jobs whose names start with "boosting". */
  readonly name: string;
  readonly title: string;
  /** How many times faster than the fastest peer we aim to be. */
  readonly target: number;
  prepare(inputs: Inputs): Promise<Contest>;
}

export interface Contest<Output = unknown> {
  run(): Output | Promise<Output>;
  /** Shows that both sides did the same work. The peers compute the same figure. */
  readonly quality?: { readonly name: string; of(output: Output): number | Promise<number> };
  /** Handed to Python: features as a row-major float64 matrix, typed arrays as vectors. */
  readonly arrays?: Readonly<Record<string, Features | Float64Array | Int32Array | Uint8Array>>;
  readonly peers: readonly Peer[];
}

export type Peer = PythonPeer | LocalPeer;

/**
 * A function in `peers/`, called as `function(**arrays, **settings)`. It returns `(run, quality)`:
 * `run()` is timed, and `quality(result)`, which may be None, gives a number.
 */
export interface PythonPeer {
  readonly name: string;
  /** "trees.xgboost_fit" is `xgboost_fit` in `peers/trees.py`. */
  readonly function: string;
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Keras needs a Python environment of its own. */
  readonly environment?: "keras";
  /** Seconds that are quoted rather than measured, added to the peer's and marked as such. */
  readonly quotedSeconds?: number;
}

/** A baseline that runs in this process, such as a JavaScript library. */
export interface LocalPeer {
  readonly name: string;
  run(): unknown;
}

export interface Split {
  readonly train: Dataset;
  readonly test: Dataset;
}

/** The data that jobs share. Each piece is simulated unless the user points to real files. */
export interface Inputs {
  /** The ULB-shaped file given by `--file`, split 80/20 and standardised on the training part. */
  split(): Promise<Split>;
  /** The same, with the training part raised to 1:1 by SMOTE. */
  balancedSplit(): Promise<Split>;
  /** A dataset of the papers, unscaled, from the folder given by `--data`. */
  dataset(name: "ulb" | "card_transdata" | "amexpert"): Promise<Dataset>;
}
