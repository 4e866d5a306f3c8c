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

type Span = readonly [start: number, end: number];

function spanOf(values: readonly number[]): Span {
  const [low, high] = values.length > 0 ? extent([...values]) : [0, 1];
  return low < high ? [low, high] : [low - 0.5, high + 0.5];
}

function binOf(value: number, [start, end]: Span, bins: number): number {
  return Math.min(bins - 1, Math.floor(((value - start) / (end - start)) * bins));
}

export function histogram(
  values: ArrayLike<number>,
  { bins = 40, range }: { bins?: number; range?: readonly [number, number] } = {},
): Histogram {
  const known = Array.from(values).filter((value) => Number.isFinite(value));
  const [start, end] = spanOf(range ?? known);
  const counts = Array.from({ length: bins }, () => 0);
  for (const value of known) {
    if (value < start || value > end) continue;
    counts[binOf(value, [start, end], bins)]++;
  }
  return { start, end, counts, total: known.length };
}

const CLOUD_BINS = 40;

/** The middle of each square that holds points, and how many it holds. */
export type Cloud = readonly { readonly x: number; readonly y: number; readonly count: number }[];

/** Counts each set of points on one common grid, so that a figure gives no single row away. */
export function cloudsOf(sets: readonly (readonly ArrayLike<number>[])[]): Cloud[] {
  const spans = [0, 1].map((side) => spanOf(sets.flatMap((set) => Array.from(set[side]))));
  const middle = (bin: number, [start, end]: Span): number =>
    start + ((bin + 0.5) * (end - start)) / CLOUD_BINS;
  return sets.map(([xs, ys]) => {
    const counts = Array.from({ length: CLOUD_BINS ** 2 }, () => 0);
    for (let i = 0; i < xs.length; i++)
      counts[
        binOf(xs[i], spans[0], CLOUD_BINS) * CLOUD_BINS + binOf(ys[i], spans[1], CLOUD_BINS)
      ]++;
    return counts
      .map((count, square) => ({
        x: middle(Math.floor(square / CLOUD_BINS), spans[0]),
        y: middle(square % CLOUD_BINS, spans[1]),
        count,
      }))
      .filter(({ count }) => count > 0);
  });
}

export interface Curve {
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
