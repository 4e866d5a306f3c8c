import { callKernel, parallelFor, withArena } from "@fraudkit/kernels";
import {
  countBothClasses,
  type Labels,
  type Numbers,
  type ScoredRows,
  scoredRows,
} from "../inputs.ts";

/** For each distinct score, from the highest: the weight of each class at or above it. */
export interface ThresholdCounts {
  readonly thresholds: Float64Array;
  readonly truePositives: Float64Array;
  readonly falsePositives: Float64Array;
}

/** Copies the values of the frauds and then of the others, leaving out rows of weight 0. */
function groupByClass(
  { labels, weights }: ScoredRows,
  values: Float64Array,
  fraudCount: number,
  grouped: Float64Array,
): Float64Array {
  let fraud = 0;
  let legitimate = fraudCount;
  for (let row = 0; row < labels.length; row++) {
    if (weights && weights[row] === 0) continue;
    const label = labels[row];
    grouped[legitimate + ((fraud - legitimate) & -label)] = values[row];
    fraud += label;
    legitimate += 1 - label;
  }
  return grouped;
}

/** Ranks the rows in the kernels' memory. The counts are valid only during `use`. */
export function withCounts<Result>(
  owner: string,
  rows: ScoredRows,
  use: (counts: ThresholdCounts) => Result,
): Result {
  const { fraud, legitimate } = countBothClasses(owner, rows);
  const rowCount = fraud + legitimate;
  return withArena((arena) => {
    const column = (): Float64Array => arena.uninitialized(Float64Array, rowCount);
    const keys = groupByClass(rows, rows.scores, fraud, column());
    const weights = rows.weights ? groupByClass(rows, rows.weights, fraud, column()) : 0;
    const [thresholds, truePositives, falsePositives] = [column(), column(), column()];
    const scratch = arena.uninitialized(Int32Array, 2 * callKernel("rankingSortScratchLength"));
    // Two of the outputs serve as the sort's spare space.
    parallelFor(
      "rankingSort",
      2,
      keys,
      weights,
      thresholds,
      truePositives,
      scratch,
      fraud,
      rowCount,
    );
    const distinct = callKernel(
      "rankingAccumulate",
      keys,
      weights,
      fraud,
      rowCount,
      thresholds,
      truePositives,
      falsePositives,
    );
    return use({
      thresholds: thresholds.subarray(0, distinct),
      truePositives: truePositives.subarray(0, distinct),
      falsePositives: falsePositives.subarray(0, distinct),
    });
  });
}

/** What each possible threshold would flag: the raw material of curves and of threshold choice. */
export function thresholdCounts(
  labels: Labels,
  scores: Numbers,
  weights?: Numbers,
): ThresholdCounts {
  const rows = scoredRows("thresholdCounts", labels, scores, weights);
  return withCounts("thresholdCounts", rows, (counts) => ({
    thresholds: counts.thresholds.slice(),
    truePositives: counts.truePositives.slice(),
    falsePositives: counts.falsePositives.slice(),
  }));
}
