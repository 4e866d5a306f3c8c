export { crossValidate, type Fold, type HeldOutScores, type Metric } from "./cross-validate.ts";
export {
  alertCountThreshold,
  bestF1Threshold,
  type Costs,
  lowestCostThreshold,
  minPrecisionThreshold,
} from "./decisions/thresholds.ts";
export { forwardSelection, type Selection } from "./forward-selection.ts";
export { type PipelineState, pipeline } from "./pipeline.ts";
export { type RawPipelineParts, rawPipeline } from "./raw-pipeline.ts";
export { rawSampler } from "./raw-sampler.ts";
export { gridSearch } from "./search/grid-search.ts";
export { randomSearch } from "./search/random-search.ts";
export type { Search, SearchResult, Trial } from "./search/search.ts";
export type { Choice, Dimension, Range, Settings, Space } from "./search/space.ts";
export { swarmSearch } from "./search/swarm-search.ts";
export { type Tuned, type Tuning, tune } from "./search/tune.ts";
