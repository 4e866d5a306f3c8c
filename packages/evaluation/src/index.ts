export { type Candidate, cbpm, type RankedCandidate } from "./cbpm.ts";
export { type ColumnSummary, summarizeColumns } from "./description/column-summary.ts";
export { type CorrelationMatrix, correlationMatrix } from "./description/correlation.ts";
export { type Description, describeValues, sortedKnown } from "./description/describe.ts";
export * from "./description/drift.ts";
export * from "./description/overlap.ts";
export * from "./description/principal-components.ts";
export {
  checkHeldOut,
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  type Leak,
} from "./evaluate.ts";
export type { Labels, Numbers } from "./inputs.ts";
export { averagePrecision, rocAuc } from "./metrics/areas.ts";
export { brierScore } from "./metrics/brier.ts";
export * from "./metrics/card-precision.ts";
export * from "./metrics/confusion.ts";
export * from "./metrics/curves.ts";
export { weightsForFraudShare } from "./metrics/fraud-share.ts";
export {
  type Measurement,
  type MeasureOptions,
  type MetricName,
  measure,
} from "./metrics/measure.ts";
export { precisionAtK } from "./metrics/precision-at-k.ts";
export { type ThresholdCounts, thresholdCounts } from "./metrics/ranking.ts";
export * from "./statistics/bootstrap.ts";
export * from "./statistics/delong.ts";
export * from "./statistics/friedman.ts";
export { holm } from "./statistics/holm.ts";
export * from "./statistics/mcnemar.ts";
export * from "./statistics/proportions.ts";
export * from "./statistics/repeated-splits.ts";
export type { Alternative, TestResult } from "./statistics/test-result.ts";
export { wilcoxonTest } from "./statistics/wilcoxon.ts";
