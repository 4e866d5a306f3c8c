import { sigmoid, type ValueCheck } from "@fraudkit/core";
import {
  type Arena,
  copyInto,
  type KernelArgument,
  parallelFor,
  roundUp,
  threadCount,
  withArena,
} from "@fraudkit/kernels";
import { numberFor } from "./categories.ts";
import { checkColumns, loadTrees, writeInputs } from "./inputs.ts";
import { SWEEP_ROWS, sweepsOf } from "./sweeps.ts";
import type { TreeColumn, TreeModel, Trees } from "./types.ts";

/** The inputs of one task take about this many bytes, so they stay in the second-level cache. */
const TASK_BYTES = 1 << 18;
const TASKS_PER_THREAD = 8;
const LEAST_SWEPT_ROWS = 4096;

interface Kernel {
  readonly name: "treesScore" | "treesSweep";
  readonly model: readonly [KernelArgument, KernelArgument, KernelArgument];
  readonly scratch: KernelArgument;
}

interface Rows {
  readonly columns: readonly TreeColumn[];
  readonly count: number;
  readonly rows?: Int32Array;
  readonly check?: ValueCheck;
}

/** Walking suits any trees. Sweeping suits small ones, given enough rows to pay for its plan. */
function chooseKernel(
  arena: Arena,
  trees: Trees,
  inputCount: number,
  rowCount: number,
  rowsPerTask: number,
): Kernel {
  const loaded = loadTrees(arena, trees);
  const sweeps = rowCount >= LEAST_SWEPT_ROWS && sweepsOf(trees, inputCount);
  if (sweeps) {
    return {
      name: "treesSweep",
      model: [loaded, arena.copy(sweeps.edges), arena.copy(sweeps.splits)],
      scratch: arena.uninitialized(Uint8Array, threadCount() * (inputCount + 1) * SWEEP_ROWS),
    };
  }
  const steps = arena.uninitialized(Uint32Array, 4 * trees.inputs.length);
  const depths = arena.uninitialized(Int32Array, trees.starts.length - 1);
  parallelFor("treesLayOut", depths.length, loaded, steps, depths);
  const scratch = arena.uninitialized(Float32Array, threadCount() * 2 * inputCount * rowsPerTask);
  return { name: "treesScore", model: [loaded, steps, depths], scratch };
}

function sumInKernel(model: TreeModel, trees: Trees, given: Rows): Float32Array {
  const { columns, count, rows, check } = given;
  const inputCount = model.inputs.length;
  const threads = threadCount();
  const rowsPerTask = roundUp(Math.min(TASK_BYTES / (8 * inputCount), count / threads), SWEEP_ROWS);
  const stride = Math.min(roundUp(count, SWEEP_ROWS), rowsPerTask * threads * TASKS_PER_THREAD);
  return withArena((arena) => {
    const kernel = chooseKernel(arena, trees, inputCount, count, rowsPerTask);
    const values = arena.uninitialized(Float32Array, inputCount * stride);
    const block = arena.uninitialized(Float32Array, stride);
    const sums = new Float32Array(count);
    for (let first = 0; first < count; first += stride) {
      const length = Math.min(stride, count - first);
      const stretch = { first, end: first + length, rows };
      const largest = writeInputs(values, stride, model, columns, stretch);
      check?.(largest);
      block.fill(trees.base);
      const sizes = [stride, inputCount, roundUp(length, 8), rowsPerTask] as const;
      const tasks = Math.ceil(length / rowsPerTask);
      parallelFor(kernel.name, tasks, ...kernel.model, values, ...sizes, kernel.scratch, block);
      copyInto(sums, block.subarray(0, length), first);
    }
    return sums;
  });
}

/** The kernel's sum for one row, without first copying every node into its memory. */
function sumOfRow(trees: Trees, values: Float32Array): number {
  const { starts, inputs, thresholds, gapsGoLeft, lefts } = trees;
  let sum = trees.base;
  for (let tree = 0; tree < starts.length - 1; tree++) {
    const root = starts[tree];
    let node = root;
    for (let input = inputs[node]; input >= 0; input = inputs[node]) {
      const value = values[input];
      const side = Number.isNaN(value) ? 1 - gapsGoLeft[node] : Number(value >= thresholds[node]);
      node = root + lefts[node] + side;
    }
    sum = Math.fround(sum + trees.values[node]);
  }
  return sum;
}

function sumInPlace(model: TreeModel, trees: Trees, given: Rows): Float32Array {
  const { columns, count, rows, check } = given;
  check?.();
  const values = new Float32Array(model.inputs.length);
  const sums = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    for (let input = 0; input < values.length; input++) {
      const { column, table, otherwise } = model.inputs[input];
      const value = columns[column].values[rows ? rows[i] : i];
      values[input] = table ? numberFor(value, table, otherwise) : value;
    }
    sums[i] = sumOfRow(trees, values);
  }
  return sums;
}

/** Copying a node costs about a tenth of walking a tree, and each call has a fixed cost too. */
function isWorthLoading({ starts, inputs }: Trees, rowCount: number): boolean {
  return rowCount * (starts.length - 1) > inputs.length / 10 + 1000;
}

function predictOutput(model: TreeModel, trees: Trees, rows: Rows): Float64Array {
  const { link, offset, divisor } = model;
  const sums = (isWorthLoading(trees, rows.count) ? sumInKernel : sumInPlace)(model, trees, rows);
  const predictions = new Float64Array(sums.length);
  for (let i = 0; i < sums.length; i++) {
    const margin = offset + sums[i] / divisor;
    predictions[i] = link === "logistic" ? sigmoid(margin) : margin;
  }
  return predictions;
}

/**
 * One array for each output: the numbers, the probability of 1, or each class's probability.
 *
 * @param columns In the order of training, with the same category codes.
 * @param rows Predict only these rows, in this order.
 * @param check Told how large the numbers are, as they are read.
 */
export function predictTrees(
  model: TreeModel,
  columns: readonly TreeColumn[],
  rows?: Int32Array,
  check?: ValueCheck,
): Float64Array[] {
  checkColumns(model, columns);
  const count = (rows ?? columns[0].values).length;
  const outputs = model.outputs.map((trees) =>
    predictOutput(model, trees, { columns, count, rows, check }),
  );
  for (let i = 0; i < count && outputs.length > 1; i++) {
    let total = 0;
    for (const output of outputs) total += output[i];
    for (const output of outputs) output[i] = total > 0 ? output[i] / total : 1 / outputs.length;
  }
  return outputs;
}
