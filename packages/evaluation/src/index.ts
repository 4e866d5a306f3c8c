export {
  checkHeldOut,
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  type Leak,
} from "./evaluate.ts";
export type { Labels, Numbers } from "./inputs.ts";
export { averagePrecision, rocAuc } from "./metrics/areas.ts";
export * from "./metrics/confusion.ts";
export * from "./metrics/curves.ts";
export { weightsForFraudShare } from "./metrics/fraud-share.ts";
export {
  type Measurement,
  type MeasureOptions,
  type MetricName,
  measure,
} from "./metrics/measure.ts";
export { type ThresholdCounts, thresholdCounts } from "./metrics/ranking.ts";
