import { checkpoint, type RunOptions } from "@fraudkit/core";
import { parallelFor, pointers, roundUp, struct, threadCount, withArena } from "@fraudkit/kernels";
import { checkColumns, loadTrees, writeInputs } from "./inputs.ts";
import type { TreeColumn, TreeModel, Trees } from "./types.ts";

const BLOCK_ROWS = 32;
/** The kernel's working memory for one level of a tree and four points. */
const PAGE_BYTES = 2112;
/** A thread does about this many rows × nodes × points between turns of the event loop. */
const BATCH_WORK = 2 ** 27;
const MOST_BATCH_BLOCKS = 64;

/** One output before its link: each row's is the baseline plus its value in every column. */
export interface Contributions {
  readonly baseline: number;
  readonly values: Float64Array[];
}

/** Points and weights on [0, 1] that integrate polynomials below degree `2 * count` exactly. */
function gaussLegendre(count: number): { points: Float64Array; weights: Float64Array } {
  const points = new Float64Array(count);
  const weights = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    let x = Math.cos((Math.PI * (i + 0.75)) / (count + 0.5));
    let slope = 1;
    // From this guess, Newton's method doubles the digits of the polynomial's root each round.
    for (let round = 0; round < 8; round++) {
      let [lower, value] = [1, x];
      for (let n = 2; n <= count; n++) {
        [lower, value] = [value, ((2 * n - 1) * x * value - (n - 1) * lower) / n];
      }
      slope = (count * (x * value - lower)) / (x * x - 1);
      x -= value / slope;
    }
    points[i] = (1 + x) / 2;
    weights[i] = 1 / ((1 - x * x) * slope * slope);
  }
  return { points, weights };
}

/** Each node's share of its parent's cover, the deepest leaf, and the trees' expected sum. */
function survey(trees: Trees): { shares: Float64Array; depth: number; mean: number } {
  const { starts, inputs, lefts, covers, values } = trees;
  const shares = new Float64Array(inputs.length);
  const reach = new Float64Array(inputs.length).fill(1);
  const depths = new Int32Array(inputs.length);
  let [depth, mean] = [0, trees.base];
  for (let tree = 0; tree < starts.length - 1; tree++) {
    for (let node = starts[tree]; node < starts[tree + 1]; node++) {
      mean += reach[node] * values[node];
      depth = Math.max(depth, depths[node]);
      if (inputs[node] < 0) continue;
      const left = starts[tree] + lefts[node];
      const cover = covers[left] + covers[left + 1];
      for (let child = left; child <= left + 1; child++) {
        shares[child] = cover > 0 ? covers[child] / cover : 0.5;
        reach[child] = reach[node] * shares[child];
        depths[child] = depths[node] + 1;
      }
    }
  }
  return { shares, depth, mean };
}

function explainOutput(
  model: TreeModel,
  trees: Trees,
  columns: readonly TreeColumn[],
  run: RunOptions,
): Promise<Contributions> {
  const { columnCount, inputs, offset, divisor } = model;
  const total = columns[0].values.length;
  const { shares, depth, mean } = survey(trees);
  // The polynomials' degree is below the number of different columns on a path.
  const pointCount = roundUp(Math.max(1, Math.min(depth, columnCount) / 2), 4);
  const { points, weights } = gaussLegendre(pointCount);
  const blocks = Math.ceil(BATCH_WORK / (BLOCK_ROWS * shares.length * pointCount));
  const batchRows = threadCount() * Math.min(MOST_BATCH_BLOCKS, blocks) * BLOCK_ROWS;
  const stride = Math.min(batchRows, roundUp(total, BLOCK_ROWS));
  return withArena(async (arena) => {
    const shared = {
      trees: loadTrees(arena, trees),
      shares: arena.copy(new Float32Array(shares)),
      columnOfInput: arena.copy(Int32Array.from(inputs, ({ column }) => column)),
      pageCount: pointCount / 4,
      points: arena.copy(new Float32Array(points)),
      pointWeights: arena.copy(new Float32Array(weights)),
      values: arena.zeros(Float32Array, inputs.length * stride),
      contributions: arena.uninitialized(Float64Array, columnCount * stride),
      stride,
    };
    const states = Array.from({ length: threadCount() }, () =>
      struct(arena, {
        ...shared,
        through: arena.uninitialized(Float32Array, columnCount).fill(1),
        failed: arena.zeros(Uint32Array, columnCount),
        credits: arena.zeros(Float32Array, 4 * BLOCK_ROWS),
        levels: arena.zeros(Uint8Array, (depth + 1) * (pointCount / 4) * PAGE_BYTES),
        firstRow: 0,
        rowCount: 0,
      }),
    );
    const explainers = pointers(arena, states);
    const values = columns.map(() => new Float64Array(total));
    for (let first = 0; first < total; first += stride) {
      const length = Math.min(stride, total - first);
      writeInputs(shared.values, stride, model, columns, { first, end: first + length });
      shared.contributions.fill(0);
      parallelFor("treesExplain", Math.ceil(length / BLOCK_ROWS), explainers, length);
      for (const [column, target] of values.entries()) {
        const sums = shared.contributions.subarray(column * stride);
        for (let i = 0; i < length; i++) target[first + i] = sums[i] / divisor;
      }
      await checkpoint(run, { stage: "rows", done: first + length, total });
    }
    return { baseline: offset + mean / divisor, values };
  });
}

/**
 * Exact path-dependent TreeSHAP (Lundberg, Erion and Lee, 2018), for each of the model's outputs:
 * a column that is left out sends the row down both sides, in proportion to their covers.
 */
export async function explainTrees(
  model: TreeModel,
  columns: readonly TreeColumn[],
  run: RunOptions = {},
): Promise<Contributions[]> {
  checkColumns(model, columns);
  const outputs: Contributions[] = [];
  for (const trees of model.outputs) outputs.push(await explainOutput(model, trees, columns, run));
  return outputs;
}
