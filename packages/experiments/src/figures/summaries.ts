import { precisionRecallCurve, rocCurve, thinCurve } from "@fraudkit/evaluation";
import { extent } from "simple-statistics";

/** Counts in equal bins from `start` to `end`. */
export interface Histogram {
  readonly start: number;
  readonly end: number;
  readonly counts: readonly number[];
  /** Every value that is not a gap, those outside the range included. */
  readonly total: number;
}

export function histogram(
  values: ArrayLike<number>,
  { bins = 40, range }: { bins?: number; range?: readonly [number, number] } = {},
): Histogram {
  const known = Array.from(values).filter((value) => Number.isFinite(value));
  const [low, high] = range ?? (known.length > 0 ? extent(known) : [0, 1]);
  const [start, end] = low < high ? [low, high] : [low - 0.5, high + 0.5];
  const counts = Array.from({ length: bins }, () => 0);
  for (const value of known) {
    if (value < start || value > end) continue;
    counts[Math.min(bins - 1, Math.floor(((value - start) / (end - start)) * bins))]++;
  }
  return { start, end, counts, total: known.length };
}

interface Curve {
  readonly x: readonly number[];
  readonly y: readonly number[];
}

export interface Curves {
  readonly roc: Curve;
  readonly precisionRecall: Curve;
}

/** Both curves, thinned enough to keep with a cell's results. */
export function curvesOf(
  labels: ArrayLike<number>,
  scores: ArrayLike<number>,
  weights?: ArrayLike<number>,
): Curves {
  const { falsePositiveRate, truePositiveRate } = rocCurve(labels, scores, weights);
  const { recall, precision } = precisionRecallCurve(labels, scores, weights);
  return {
    roc: thinCurve(falsePositiveRate, truePositiveRate),
    precisionRecall: thinCurve(recall, precision),
  };
}
