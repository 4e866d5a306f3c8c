export { crossValidate, type Fold, type HeldOutScores, type Metric } from "./cross-validate.ts";
export { type Calibration, calibrate, fitCalibration } from "./decisions/calibration.ts";
export {
  alertCountThreshold,
  bestF1Threshold,
  type Costs,
  lowestCostThreshold,
  minPrecisionThreshold,
} from "./decisions/thresholds.ts";
export { detector } from "./detector/detector.ts";
export { type Effect, explainScores, mainReasons, type Reason } from "./detector/explain.ts";
export { type Detector, type DetectorState, layoutOf, type TableLayout } from "./detector/state.ts";
export { forwardSelection, type Selection } from "./forward-selection.ts";
export { builtInMethods } from "./methods.ts";
export { boosterOf } from "./model-file/booster.ts";
export { loadModel, saveModel } from "./model-file/storage.ts";
export { type PipelineState, pipeline } from "./pipeline.ts";
export { type RawPipelineParts, rawPipeline } from "./raw-pipeline.ts";
export { rawSampler } from "./raw-sampler.ts";
export { gridSearch } from "./search/grid-search.ts";
export { randomSearch } from "./search/random-search.ts";
export type { Search, SearchResult, Trial } from "./search/search.ts";
export type { Choice, Dimension, Range, Settings, Space } from "./search/space.ts";
export { swarmSearch } from "./search/swarm-search.ts";
export { type Tuned, type Tuning, tune } from "./search/tune.ts";
export type { Assessment, WeeklyAssessment } from "./tables/assessment.ts";
export { distinctCount, gapCount } from "./tables/column-counts.ts";
export {
  checkOwnHistory,
  historyFor,
  type LabelledFile,
  type LabelledFileOptions,
  needsHistory,
  readLabelledFile,
} from "./tables/later-files.ts";
export { type PreparedTable, prepareTable } from "./tables/prepare.ts";
export { type Review, type ReviewOptions, reviewDetector } from "./tables/review.ts";
export { applyRoles, type LabelledTable, type Roles } from "./tables/roles.ts";
export { type Decision, modelInputs, recordRows, scoreRecord } from "./tables/scoring.ts";
export {
  type Finding,
  findIds,
  leftOutNotice,
  screenColumns,
  withoutFindings,
} from "./tables/screening.ts";
export { type Splitter, splitterFor } from "./tables/splits.ts";
export { type Training, type TrainOptions, trainDetector } from "./tables/train.ts";
export { UnknownValues } from "./tables/unknown-values.ts";
