export { concatenateDatasets as stackDatasets } from "@fraudkit/core";
export {
  type RollingFoldOptions,
  rollingFolds,
  type TimeSplitOptions,
  timeSplit,
} from "./splits/by-time.ts";
export { duplicateGroups } from "./splits/duplicates.ts";
export { type StratifiedSampleOptions, stratifiedSample } from "./splits/sample.ts";
export type { Split } from "./splits/split.ts";
export {
  type StratifiedFoldOptions,
  type StratifiedSplitOptions,
  stratifiedFolds,
  stratifiedSplit,
} from "./splits/stratified.ts";
export { rowsFromSource } from "./stacking.ts";
export { labelEncoder, oneHotEncoder } from "./transformers/encoders.ts";
export { minMaxScaler, robustScaler, standardScaler } from "./transformers/scalers.ts";
export { checkNotInput, type FileContent, writeAtomically } from "./writing/atomic.ts";
export { type Cell, type Row, toCsv, writeCsv } from "./writing/csv.ts";
