import { flagScores, parseOptions } from "@fraudkit/core";
import { z } from "zod";
import { type Labels, type Numbers, scoredRows, weightsOption } from "../inputs.ts";
import { precisionRecallArea, rocArea } from "./areas.ts";
import {
  accuracy,
  type ConfusionMatrix,
  confusionMatrix,
  f1,
  gMean,
  macroAverage,
  mcc,
  precision,
  recall,
  specificity,
} from "./confusion.ts";
import { weightsForFraudShare } from "./fraud-share.ts";
import { withCounts } from "./ranking.ts";

export type MetricName =
  | "accuracy"
  | "precision"
  | "recall"
  | "specificity"
  | "f1"
  | "macro-precision"
  | "macro-recall"
  | "macro-f1"
  | "mcc"
  | "g-mean"
  | "roc-auc"
  | "average-precision";

export interface Measurement {
  readonly confusion: ConfusionMatrix;
  readonly metrics: Readonly<Record<MetricName, number>>;
}

export const measureOptions = z.object({
  threshold: z
    .union([z.number(), z.literal(Infinity)])
    .default(0.5)
    .describe("A row is flagged when its score reaches this"),
  fraudShare: z
    .number()
    .gt(0)
    .lt(1)
    .optional()
    .describe("Weight the rows so that frauds make up this share"),
  weights: weightsOption,
});

export type MeasureOptions = z.input<typeof measureOptions>;

/**
 * Every metric of a set of scores, from one sort.
 *
 * @throws {InputError} If a class is absent.
 */
export function measure(labels: Labels, scores: Numbers, options?: MeasureOptions): Measurement {
  const {
    threshold,
    fraudShare,
    weights: given,
  } = parseOptions("measure", measureOptions, options);
  const weights =
    fraudShare === undefined ? given : weightsForFraudShare(labels, fraudShare, given);
  const rows = scoredRows("measure", labels, scores, weights);
  const confusion = confusionMatrix(rows.labels, flagScores(rows.scores, threshold), rows.weights);
  const metrics = withCounts("measure", rows, (counts) => ({
    accuracy: accuracy(confusion),
    precision: precision(confusion),
    recall: recall(confusion),
    specificity: specificity(confusion),
    f1: f1(confusion),
    "macro-precision": macroAverage(precision, confusion),
    "macro-recall": macroAverage(recall, confusion),
    "macro-f1": macroAverage(f1, confusion),
    mcc: mcc(confusion),
    "g-mean": gMean(confusion),
    "roc-auc": rocArea(counts),
    "average-precision": precisionRecallArea(counts),
  }));
  return { confusion, metrics };
}
