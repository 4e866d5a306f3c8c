import type { Classifier, Dataset, Model, RunOptions } from "@fraudkit/core";
import type { DatasetName } from "@fraudkit/data";
import type { Block, CellContext, Claim, Mode, Runs, Split } from "@fraudkit/experiments";
import type { Backend } from "@fraudkit/neural";

export interface Plan {
  readonly seeds: readonly number[];
  /** Asks for a small grid and short training. */
  readonly quick: boolean;
  readonly backend: Backend;
}

/** What a measurement is of. A cell's own fields of these names are the defaults. */
export interface Labels {
  /** @default "leak-free" */
  readonly mode?: Mode;
  /** @default the protocol's first dataset */
  readonly dataset?: string;
  readonly imputer?: string;
  readonly sampler?: string;
  readonly ratio?: number;
  readonly model?: string;
}

/** One piece of work, as plain JSON. */
export interface Cell extends Labels {
  readonly seed: number;
  /** Cells that share slow work need one group. @default its mode, dataset, sampler and seed */
  readonly group?: string;
}

export interface MeasureOptions extends Labels {
  /** @default "test" */
  readonly split?: "test" | "validation";
  /** @default 0.5 */
  readonly threshold?: number;
  /** Leaks to let through on purpose. Leak-free test rows can have none. */
  readonly allow?: readonly ("synthetic" | "seen")[];
}

/** What a running cell can use. It never sees the other seeds, so more can be added to a run. */
export interface Bench extends Omit<Plan, "seeds">, Pick<CellContext, "shared"> {
  readonly simulated: boolean;
  /** Brings a method's notices to the report. */
  readonly run: RunOptions;
  load(name: DatasetName): Promise<Dataset>;
  /** Fits, and records the CPU time as `fit-seconds`. */
  fit<State>(classifier: Classifier<State>, train: Dataset, labels?: Labels): Promise<Model<State>>;
  /**
   * Scores held-out rows, records the metrics and returns the scores. Test rows are also measured
   * at the whole dataset's fraud share and at a balanced one.
   *
   * @throws {LeakError} If rows are synthetic or were fitted on, unless that is allowed.
   */
  measure(model: Model, rows: Dataset, options?: MeasureOptions): Promise<Float64Array>;
  /** The same for scores made some other way, and so with no guard against leaks. */
  measureScores(labels: Uint8Array, scores: ArrayLike<number>, options?: MeasureOptions): void;
  record(metrics: Readonly<Record<string, number>>, labels?: Labels & { split?: Split }): void;
  /** Row weights that bring the frauds to their share of the whole dataset. */
  naturalWeights(labels: Uint8Array, dataset?: string): Float64Array;
}

export interface DataFacts {
  readonly rows: number;
  readonly frauds: number;
  readonly simulated: boolean;
  readonly subset: boolean;
}

export interface Results<Work = Cell, Details = unknown> extends Plan {
  readonly runs: Runs;
  /** The cells that finished, in the order of the grid. */
  readonly cells: readonly { readonly cell: Work; readonly details: Details }[];
  readonly simulated: boolean;
  /** Has an entry for each of the protocol's datasets. */
  readonly data: Readonly<Record<string, DataFacts>>;
}

/** A paper's experiment. */
export interface Protocol<Work extends Cell = Cell, Details = unknown> {
  readonly name: string;
  readonly title: string;
  readonly citation: string;
  readonly summary: string;
  readonly datasets: readonly DatasetName[];
  readonly modes: readonly Mode[];
  /** The share of rows tested on, which the corrected intervals need. */
  readonly testFraction: number;
  readonly seeds: readonly number[];
  /** Times are compared between the cells of a seed, so those all run on one machine. */
  readonly comparesTimes?: boolean;
  cells(plan: Plan): readonly Work[];
  /**
   * Runs in a worker. Returns what the figures need, as summaries such as histograms and curves.
   * They may go to other machines, so they hold no value, score or label of a single row.
   */
  run(cell: Work, bench: Bench): Promise<Details>;
  claims(results: Results<Work, Details>): readonly Claim[];
  /** Must do without the cells that failed or that a quick run left out. */
  report(results: Results<Work, Details>): readonly Block[];
}

type Defaults = "modes" | "seeds";

export function defineProtocol<Work extends Cell, Details>(
  parts: Omit<Protocol<Work, Details>, Defaults> & Partial<Pick<Protocol, Defaults>>,
): Protocol<Work, Details> {
  return { modes: ["leak-free"], seeds: [1952, 1980, 1986, 2013, 2024], ...parts };
}
