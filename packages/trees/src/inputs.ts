import { gatherInto, InputError } from "@fraudkit/core";
import { type Arena, narrowInto, struct } from "@fraudkit/kernels";
import { lookUp } from "./categories.ts";
import type { TreeColumn, TreeModel, Trees } from "./types.ts";

/** @throws {InputError} Unless the columns are as many as in training, and equally long. */
export function checkColumns(model: TreeModel, columns: readonly TreeColumn[]): void {
  if (columns.length !== model.columnCount) {
    throw new InputError(
      `The trees were grown on ${model.columnCount} columns, but were given ${columns.length}.`,
    );
  }
  if (columns.some(({ values }) => values.length !== columns[0].values.length)) {
    throw new InputError("The trees were given columns of different lengths.");
  }
}

/**
 * Writes the inputs of rows `first` up to `end` (or of those entries of `rows`) as [input][stride].
 * Returns the largest magnitude among the numbers.
 */
export function writeInputs(
  target: Float32Array,
  stride: number,
  { inputs }: TreeModel,
  columns: readonly TreeColumn[],
  { first, end, rows }: { first: number; end: number; rows?: Int32Array },
): number {
  const chosen = rows?.subarray(first, end);
  const gathered = new Float64Array(chosen?.length ?? 0);
  let largest = 0;
  for (const [input, { column, table, otherwise }] of inputs.entries()) {
    const all = columns[column].values;
    if (chosen) gatherInto(gathered, all, chosen);
    const values = chosen ? gathered : all.subarray(first, end);
    const numbers = table ? lookUp(table, values, otherwise) : values;
    largest = Math.max(largest, narrowInto(target, numbers, { offset: input * stride }));
  }
  return largest;
}

/** Copies trees into the kernels' memory, as their `Trees`. */
export function loadTrees(arena: Arena, trees: Trees): Uint32Array {
  return struct(arena, {
    treeCount: trees.starts.length - 1,
    starts: arena.copy(trees.starts),
    inputs: arena.copy(trees.inputs),
    thresholds: arena.copy(trees.thresholds),
    gapsGoLeft: arena.copy(trees.gapsGoLeft),
    lefts: arena.copy(trees.lefts),
    values: arena.copy(trees.values),
  });
}
