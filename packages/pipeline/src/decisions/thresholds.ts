import { InputError } from "@fraudkit/core";
import { thresholdCounts } from "@fraudkit/evaluation";

type Numbers = ArrayLike<number>;

/** Above every probability. */
const FLAG_NOTHING = 1 + Number.EPSILON;

/**
 * A threshold that flags the highest `count` of the distinct scores. It lies midway to the next
 * score, which suits new rows better than either edge of the gap.
 */
function thresholdAfter(scores: Float64Array, count: number): number {
  if (count === 0) return Math.max(FLAG_NOTHING, scores[0] * FLAG_NOTHING);
  const [last, next = last] = scores.subarray(count - 1);
  const middle = (last + next) / 2;
  return middle > next ? middle : last;
}

/** The first index with the greatest value, or -1 if none exceeds `floor`. */
function bestIndex(values: Float64Array, floor: number): number {
  let [best, bestValue] = [-1, floor];
  for (let index = 0; index < values.length; index++) {
    if (values[index] > bestValue) [best, bestValue] = [index, values[index]];
  }
  return best;
}

/** The threshold with the highest F1. Give it scores of rows that the model was not fitted on. */
export function bestF1Threshold(labels: Numbers, scores: Numbers, weights?: Numbers): number {
  const { thresholds, truePositives, falsePositives } = thresholdCounts(labels, scores, weights);
  const frauds = truePositives[truePositives.length - 1];
  const f1 = truePositives.map(
    (caught, index) => (2 * caught) / (caught + falsePositives[index] + frauds),
  );
  return thresholdAfter(thresholds, bestIndex(f1, 0) + 1);
}

/**
 * The threshold that catches the most frauds at a precision of `least` or more.
 *
 * @throws {InputError} If no threshold reaches that precision.
 */
export function minPrecisionThreshold(
  labels: Numbers,
  scores: Numbers,
  least: number,
  weights?: Numbers,
): number {
  const { thresholds, truePositives, falsePositives } = thresholdCounts(labels, scores, weights);
  const precisions = truePositives.map(
    (caught, index) => caught / (caught + falsePositives[index]),
  );
  const best = bestIndex(
    truePositives.map((caught, index) => (precisions[index] >= least ? caught : 0)),
    0,
  );
  if (best >= 0) return thresholdAfter(thresholds, best + 1);
  const highest = precisions[bestIndex(precisions, -1)];
  throw new InputError(
    `No threshold reaches a precision of ${least} on held-out rows. The highest is ${highest.toFixed(3)}.`,
  );
}

/** The lowest threshold that flags at most `alerts` of these rows. */
export function alertCountThreshold(labels: Numbers, scores: Numbers, alerts: number): number {
  const { thresholds, truePositives, falsePositives } = thresholdCounts(labels, scores);
  const last = truePositives.findLastIndex(
    (caught, index) => caught + falsePositives[index] <= alerts,
  );
  return thresholdAfter(thresholds, last + 1);
}

export interface Costs {
  /** What a missed fraud costs: one figure, or one for each row, such as its amount. */
  readonly missCost: number | Numbers;
  /** What it costs to review a flagged row, fraud or not. */
  readonly reviewCost: number;
}

/** The threshold with the lowest total cost of reviews and missed frauds. */
export function lowestCostThreshold(
  labels: Numbers,
  scores: Numbers,
  { missCost, reviewCost }: Costs,
  weights?: Numbers,
): number {
  if (typeof missCost !== "number" && missCost.length !== labels.length) {
    throw new InputError(`There are ${missCost.length} costs for ${labels.length} rows.`);
  }
  if (!(reviewCost >= 0)) throw new InputError("The review cost must be 0 or more.");
  const { thresholds, truePositives, falsePositives } = thresholdCounts(labels, scores, weights);
  const savings = new Map<number, number>();
  for (let row = 0; row < labels.length; row++) {
    if (!labels[row]) continue;
    const cost = typeof missCost === "number" ? missCost : missCost[row];
    if (!(cost >= 0))
      throw new InputError(`Row ${row + 1} has the cost ${cost}. Costs must be 0 or more.`);
    savings.set(scores[row], (savings.get(scores[row]) ?? 0) + cost * (weights?.[row] ?? 1));
  }
  let saved = 0;
  const gains = thresholds.map((score, index) => {
    saved += savings.get(score) ?? 0;
    return saved - reviewCost * (truePositives[index] + falsePositives[index]);
  });
  return thresholdAfter(thresholds, bestIndex(gains, 0) + 1);
}
