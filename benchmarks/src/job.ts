import type { Features } from "@fraudkit/core";
import type { Inputs } from "./inputs.ts";

/**
 * One row of `pnpm perf`. Every file in `jobs/` exports `jobs: Job[]` and is found by itself.
 * Each job runs in a process of its own, and only `run` is timed.
 */
export interface Job {
  /** As `verb/method/shape`. `pnpm perf forest` runs the jobs whose names contain "forest". */
  readonly name: string;
  /** How many times faster than the fastest peer we aim to be; 0 for no aim. @default 2 */
  readonly target?: number;
  /** Takes minutes in Python, so it runs only when `--long` or its name asks for it. */
  readonly long?: boolean;
  prepare(inputs: Inputs): Promise<Contest>;
}

export interface Contest<Output = unknown> {
  run(): Output | Promise<Output>;
  /** Shows that both sides did the same work. The peers compute the same figure. */
  readonly quality?: { readonly name: string; of(output: Output): number | Promise<number> };
  /** For work done in another process. By default, the peak of this one, inputs included. */
  peakBytes?(): number;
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
  /** "classifiers.fit" is `fit` in `peers/classifiers.py`. */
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

export type Library =
  | "scikit-learn"
  | "imbalanced-learn"
  | "XGBoost"
  | "LightGBM"
  | "Keras"
  | "pandas"
  | "SciPy"
  | "statsmodels";

/** One peer for each library, which the function receives as `library`. */
export function pythonPeers(
  libraries: readonly Library[],
  pythonFunction: string,
  settings: PythonPeer["settings"] = {},
): PythonPeer[] {
  return libraries.map((library) => ({
    name: library,
    function: pythonFunction,
    settings: { ...settings, library },
    ...(library === "Keras" && { environment: "keras" }),
  }));
}
