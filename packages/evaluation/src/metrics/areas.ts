import { type Labels, type Numbers, scoredRows } from "../inputs.ts";
import { type ThresholdCounts, withCounts } from "./ranking.ts";

export function rocArea({ truePositives, falsePositives }: ThresholdCounts): number {
  const last = truePositives.length - 1;
  let area = falsePositives[0] * truePositives[0];
  for (let i = 1; i <= last; i++) {
    area += (falsePositives[i] - falsePositives[i - 1]) * (truePositives[i] + truePositives[i - 1]);
  }
  return Math.min(1, area / (2 * truePositives[last] * falsePositives[last]));
}

export function precisionRecallArea({ truePositives, falsePositives }: ThresholdCounts): number {
  let area = 0;
  let caught = 0;
  for (let i = 0; i < truePositives.length; i++) {
    const gained = truePositives[i] - caught;
    caught = truePositives[i];
    area += gained * (caught / (caught + falsePositives[i]));
  }
  return Math.min(1, area / caught);
}

/**
 * The area under the ROC curve: the chance that a fraud outscores a legitimate row, with a tie
 * counting half.
 *
 * @throws {InputError} If a class is absent, since the area is then undefined.
 */
export function rocAuc(labels: Labels, scores: Numbers, weights?: Numbers): number {
  return withCounts("rocAuc", scoredRows("rocAuc", labels, scores, weights), rocArea);
}

/**
 * The area under the precision-recall curve, as a step-wise sum with tied scores grouped.
 * Interpolating would give a constant score 0.5, where this gives it the fraud share.
 *
 * @throws {InputError} If a class is absent.
 */
export function averagePrecision(labels: Labels, scores: Numbers, weights?: Numbers): number {
  const rows = scoredRows("averagePrecision", labels, scores, weights);
  return withCounts("averagePrecision", rows, precisionRecallArea);
}
