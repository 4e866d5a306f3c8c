import {
  type ColumnMapper,
  checkpoint,
  deriveSeed,
  type Features,
  InputError,
  type RunOptions,
  randomStream,
  seedOption,
} from "@fraudkit/core";
import { binColumns } from "@fraudkit/trees";
import { z } from "zod";
import { type Baseline, completeColumn, fitBaseline, roundOption } from "../gaps.ts";
import {
  type ColumnModel,
  type ColumnTask,
  type Draws,
  fitColumnModel,
  type Grow,
} from "./column-model.ts";
import { WorkingTable } from "./working-table.ts";

export const chainedOptions = z.object({
  rounds: z.int().min(1).max(1000).default(3).describe("Passes over the columns"),
  donors: z
    .int()
    .min(0)
    .max(1000)
    .default(0)
    .describe(
      "Draw each number from this many rows with a like prediction; 0 fills in the prediction",
    ),
  maxRows: z
    .int()
    .min(10)
    .default(50_000)
    .describe("The most rows that one column's model learns from"),
  skipComplete: z
    .boolean()
    .default(false)
    .describe(
      "Fit no model for a column without gaps in training; later gaps get its mean or mode",
    ),
  round: roundOption,
  seed: seedOption,
});

type ChainedOptions = z.output<typeof chainedOptions>;

export interface ChainedState extends Baseline, Pick<ChainedOptions, "donors" | "seed"> {
  readonly models: readonly ColumnModel[];
  /**
   * Indices of `models`, in the order in which they are applied. Every round is replayed: a late
   * model expects the filled values of its own round, and fed means it can drift far off.
   */
  readonly steps: readonly number[];
}

/** A model's size grows with its classes, and a column with more than this is likely an id. */
const MOST_CLASSES = 100;

function drawsFor(
  { donors, seed }: Pick<ChainedOptions, "donors" | "seed">,
  stage: string,
): Draws | undefined {
  return donors > 0 ? { donors, random: randomStream(seed, "chained draws", stage) } : undefined;
}

function variesOn(values: Float64Array, rows: Int32Array): boolean {
  const first = values[rows[0]];
  for (let i = 1; i < rows.length; i++) if (values[rows[i]] !== first) return true;
  return false;
}

/** The columns that can be modelled, those with the fewest gaps first. */
function visitingOrder({ columns }: Features, table: WorkingTable, run: RunOptions): number[] {
  return [...columns.keys()]
    .filter((column) => {
      const { name, kind, values } = columns[column];
      const { known, missing } = table.gaps[column];
      if (columns.length === 1 || !variesOn(values, known)) return false;
      const classCount = kind === "category" ? new Set(table.columns[column].values).size : 0;
      if (classCount > MOST_CLASSES && missing.length > 0) {
        run.onNotice?.(`Column "${name}" has ${classCount} categories, so its gaps get its mode.`);
      }
      return classCount <= MOST_CLASSES;
    })
    .sort((a, b) => table.gaps[a].missing.length - table.gaps[b].missing.length);
}

function taskFor(table: WorkingTable, column: number, options: ChainedOptions): ColumnTask {
  const { known } = table.gaps[column];
  const { donors, maxRows } = options;
  const seed = deriveSeed(options.seed, "chained model", column);
  // A random half varies as much as a bootstrap sample, and leaves the other half as donors.
  const size = Math.min(maxRows, donors > 0 ? Math.ceil(known.length / 2) : known.length);
  const rows = size < known.length ? randomStream(seed).shuffle(known.slice()) : known;
  const trainingRows = rows.slice(0, size).sort();
  const others = [...table.columns.keys()].filter((other) => other !== column);
  const useful = others.filter((other) => variesOn(table.columns[other].values, trainingRows));
  return {
    column,
    inputs: useful.length > 0 ? useful : others.slice(0, 1),
    trainingRows,
    donorRows: donors > 0 ? rows.subarray(size, size + maxRows) : undefined,
    seed,
  };
}

/** Fits columns one at a time on a working table, refilling each before the next is fitted. */
class ColumnFitter {
  readonly models: ColumnModel[] = [];
  readonly #latest = new Map<number, { index: number; time: number }>();
  readonly #table: WorkingTable;
  readonly #options: ChainedOptions;
  readonly #grow: Grow;
  readonly #draws?: Draws;

  constructor(table: WorkingTable, options: ChainedOptions, grow: Grow) {
    this.#table = table;
    this.#options = options;
    this.#grow = grow;
    this.#draws = drawsFor(options, "fit");
    table.columns.splice(0, Infinity, ...binColumns(table.columns));
  }

  /** Returns the index of the column's model. */
  async visit(column: number, { signal }: RunOptions): Promise<number> {
    const table = this.#table;
    const task = taskFor(table, column, this.#options);
    let index = this.#sameFit(task);
    if (index === undefined) {
      index = this.models.length;
      this.models.push(await fitColumnModel(table.columns, task, this.#grow, { signal }));
      this.#latest.set(column, { index, time: table.clock });
    }
    if (table.refill(this.models[index], this.#draws)) {
      const { kind, categories, values } = table.columns[column];
      [table.columns[column]] = binColumns([{ kind, categories, values }]);
    }
    return index;
  }

  /** The column's last model, if it had the same inputs and so a new fit would only repeat it. */
  #sameFit({ column, inputs }: ColumnTask): number | undefined {
    const last = this.#latest.get(column);
    if (!last || String(this.models[last.index].inputs) !== String(inputs)) return undefined;
    const changed = inputs.some((input) => this.#table.hasChanged(input, column, last.time));
    return changed ? undefined : last.index;
  }
}

export async function fitChained(
  data: Features,
  options: ChainedOptions,
  grow: Grow,
  run: RunOptions,
): Promise<ChainedState> {
  const { rounds, donors, seed, skipComplete } = options;
  if (donors > 0 && data.columns.length === 1) {
    throw new InputError(
      "Draws are matched on other columns, but the data has only one. Add some, or set donors to 0.",
    );
  }
  const baseline = fitBaseline(data, "mean", options.round, run);
  const table = new WorkingTable(data.columns, baseline.fills);
  const order = visitingOrder(data, table, run);
  const incomplete = order.filter((column) => table.gaps[column].missing.length > 0);
  const complete = skipComplete ? [] : order.filter((column) => !incomplete.includes(column));
  // A complete column changes nothing in training, so one model of it serves every round.
  const visits = [...Array.from({ length: rounds }, () => incomplete).flat(), ...complete];
  const fitter = new ColumnFitter(table, options, grow);
  const visited: number[] = [];
  for (const column of visits) {
    visited.push(await fitter.visit(column, run));
    await checkpoint(run, { stage: "columns", done: visited.length, total: visits.length });
  }
  const everyRound = visited.slice(rounds * incomplete.length);
  const steps = Array.from({ length: rounds }, (_, round) => [
    ...everyRound,
    ...visited.slice(round * incomplete.length, (round + 1) * incomplete.length),
  ]).flat();
  return { ...baseline, donors, seed, models: fitter.models, steps };
}

/** Starts new rows from the baseline, and takes them through the steps of training. */
export function chainedMapper(state: ChainedState): ColumnMapper {
  return async ({ columns }, run) => {
    const table = new WorkingTable(columns, state.fills);
    const draws = drawsFor(state, "transform");
    for (const [done, step] of state.steps.entries()) {
      await checkpoint(run, { stage: "columns", done, total: state.steps.length });
      table.refill(state.models[step], draws);
    }
    return columns.map((column, index) =>
      completeColumn(column, table.columns[index].values, state.round),
    );
  };
}
