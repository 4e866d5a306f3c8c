export {
  alignColumns,
  columnNamed,
  roundToColumn,
  schemaOf,
  selectColumns,
} from "./dataset/columns.ts";
export { concatenateDatasets } from "./dataset/concatenate.ts";
export { createDataset, createFeatures, type DatasetParts } from "./dataset/create.ts";
export {
  categoryColumn,
  datasetFromRecords,
  datasetFromRows,
  featuresFromRecords,
  featuresFromRows,
  numberColumn,
  type PlainRecord,
  type PlainValue,
} from "./dataset/from-plain.ts";
export { checkCategoryCounts, MOST_ONE_HOT_CATEGORIES, oneHotColumns } from "./dataset/one-hot.ts";
export { countRowsIn, isDataset, rowsBehind, unionOfRows } from "./dataset/row-set.ts";
export {
  appendSynthetic,
  type ClassCounts,
  classCounts,
  concatenate,
  gather,
  gatherInto,
  rowRange,
  rowsWhere,
  type SyntheticRows,
  takeRows,
} from "./dataset/rows.ts";
export type * from "./dataset/types.ts";
export { FraudkitError, InputError, LeakError, suggestName } from "./errors.ts";
export {
  type CheckingScorer,
  type ClassifierDefinition,
  classWeightsOption,
  defineClassifier,
  flagScores,
  type Scorer,
  trainingWeights,
} from "./methods/classifier.ts";
export { type Definition, defineMethod, descriptorsIn } from "./methods/factory.ts";
export {
  checkBothClasses,
  checkTrainingRows,
  checkValues,
  type ValueCheck,
} from "./methods/input-checks.ts";
export { isMethod, methodOption, parseOptions, seedOption } from "./methods/options.ts";
export {
  descriptorNamed,
  type FittedSpec,
  fromSpec,
  type MethodSpec,
  toSpec,
} from "./methods/plain-data.ts";
export { defineSampler, resampleVerb, type SamplerDefinition } from "./methods/sampler.ts";
export {
  type ColumnMapper,
  defineTransformer,
  type TransformerDefinition,
} from "./methods/transformer.ts";
export type * from "./methods/types.ts";
export { countBelow, evenSample, sigmoid, withoutGaps } from "./numbers.ts";
export { deriveSeed, type RandomStream, randomStream } from "./random.ts";
export { checkpoint, type Progress, type RunOptions } from "./run.ts";
