import {
  type ColumnMapper,
  checkpoint,
  deriveSeed,
  type Features,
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
  rounds: z.int().min(1).max(1000).default(5).describe("Passes over the columns"),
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

export interface ChainedState extends Baseline, Pick<ChainedOptions, "rounds" | "donors" | "seed"> {
  /** The last round's models, in the order in which they are applied. */
  readonly models: readonly ColumnModel[];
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
  return rows.some((row) => values[row] !== values[rows[0]]);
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

/** Fits each column on the others in turn, refilling its gaps before the next is fitted. */
export async function fitChained(
  data: Features,
  options: ChainedOptions,
  grow: Grow,
  run: RunOptions,
): Promise<ChainedState> {
  const { rounds, donors, seed } = options;
  const baseline = fitBaseline(data, "mean", options.round, run);
  const table = new WorkingTable(data.columns, baseline.fills);
  const order = visitingOrder(data, table, run);
  const incomplete = order.filter((column) => table.gaps[column].missing.length > 0);
  const complete = options.skipComplete
    ? []
    : order.filter((column) => !incomplete.includes(column));
  const visits = [...Array.from({ length: rounds }, () => incomplete).flat(), ...complete];
  const draws = drawsFor(options, "fit");
  const fitted = new Map<number, { model: ColumnModel; time: number }>();
  table.columns.splice(0, Infinity, ...binColumns(table.columns));

  for (const [done, column] of visits.entries()) {
    await checkpoint(run, { stage: "columns", done, total: visits.length });
    const task = taskFor(table, column, options);
    let last = fitted.get(column);
    const time = last?.time ?? 0;
    // With the same rows, inputs and seed, a new fit would only repeat the last.
    if (
      String(last?.model.inputs) !== String(task.inputs) ||
      task.inputs.some((input) => table.hasChanged(input, column, time))
    ) {
      const model = await fitColumnModel(table.columns, task, grow, { signal: run.signal });
      last = { model, time: table.clock };
      fitted.set(column, last);
    }
    if (last && table.refill(last.model, draws)) {
      const { kind, categories, values } = table.columns[column];
      [table.columns[column]] = binColumns([{ kind, categories, values }]);
    }
  }
  return {
    ...baseline,
    rounds,
    donors,
    seed,
    models: [...fitted.values()].map(({ model }) => model),
  };
}

/** Starts new rows from the baseline, and applies the models to them for as many rounds. */
export function chainedMapper(state: ChainedState): ColumnMapper {
  return async ({ columns }, run) => {
    const table = new WorkingTable(columns, state.fills);
    const draws = drawsFor(state, "transform");
    for (let done = 0; done < state.rounds; done++) {
      for (const model of state.models) {
        table.refill(model, draws);
        await checkpoint(run, { stage: "rounds", done, total: state.rounds });
      }
    }
    return columns.map((column, index) =>
      completeColumn(column, table.columns[index].values, state.round),
    );
  };
}
