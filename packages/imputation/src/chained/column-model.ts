import { gather, type RandomStream, type RunOptions } from "@fraudkit/core";
import { predictTrees, type TrainingSet, type TreeColumn, type TreeModel } from "@fraudkit/trees";
import { type DonorPool, donorPool, drawCategory, drawDonor } from "./matching.ts";

/** Predicts one column from others. */
export interface ColumnModel {
  readonly column: number;
  readonly inputs: readonly number[];
  readonly trees: TreeModel;
  /** For a category column, the code of each class that the trees tell apart. */
  readonly classes?: readonly number[];
  /** For a number column under predictive mean matching. */
  readonly pool?: DonorPool;
}

export type Grow = (set: TrainingSet, seed: number, run: RunOptions) => Promise<TreeModel>;

export interface ColumnTask {
  readonly column: number;
  readonly inputs: readonly number[];
  readonly trainingRows: Int32Array;
  /** Rows that the trees do not see, so that their predictions are as uncertain as a gap's. */
  readonly donorRows?: Int32Array;
  readonly seed: number;
}

export async function fitColumnModel(
  columns: readonly TreeColumn[],
  { column, inputs, trainingRows: rows, donorRows, seed }: ColumnTask,
  grow: Grow,
  run: RunOptions,
): Promise<ColumnModel> {
  const { kind, values } = columns[column];
  const predictors = inputs.map((input) => columns[input]);
  if (kind === "category") {
    const classes = [...new Set(gather(values, rows).sort())];
    const indices = values.map((code) => Math.max(0, classes.indexOf(code)));
    const target: TrainingSet["target"] =
      classes.length > 2
        ? { kind: "class", values: indices, classCount: classes.length }
        : { kind: "binary", values: indices };
    const trees = await grow({ columns: predictors, target, rows }, seed, run);
    return { column, inputs, classes, trees };
  }
  const trees = await grow(
    { columns: predictors, target: { kind: "number", values }, rows },
    seed,
    run,
  );
  if (!donorRows) return { column, inputs, trees };
  const [predictions] = predictTrees(trees, predictors, donorRows);
  return { column, inputs, trees, pool: donorPool(predictions, gather(values, donorRows)) };
}

export interface Draws {
  readonly donors: number;
  readonly random: RandomStream;
}

function likeliest(probabilities: readonly Float64Array[], row: number): number {
  let best = 0;
  for (let index = 1; index < probabilities.length; index++) {
    if (probabilities[index][row] > probabilities[best][row]) best = index;
  }
  return best;
}

/** A value for each of `rows`: the model's best guess or, given `draws`, a random plausible one. */
export function estimateColumn(
  { inputs, trees, classes, pool }: ColumnModel,
  columns: readonly TreeColumn[],
  rows: Int32Array,
  draws?: Draws,
): Float64Array {
  const outputs = predictTrees(
    trees,
    inputs.map((input) => columns[input]),
    rows,
  );
  const [first] = outputs;
  if (!classes) {
    return draws && pool
      ? first.map((value) => drawDonor(pool, value, draws.donors, draws.random))
      : first;
  }
  const probabilities =
    outputs.length > 1 ? outputs : [first.map((p) => 1 - p), first].slice(0, classes.length);
  return first.map(
    (_, row) =>
      classes[
        draws ? drawCategory(probabilities, row, draws.random) : likeliest(probabilities, row)
      ],
  );
}
