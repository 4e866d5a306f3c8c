export { concatenateDatasets as stackDatasets } from "@fraudkit/core";
export { type Coverage, fileChecksum } from "./catalogue/contents.ts";
export { type CatalogueEntry, catalogue, type DatasetName } from "./catalogue/entries.ts";
export {
  type DatasetFile,
  type FindOptions,
  findDataset,
  type LoadedDataset,
  loadDataset,
} from "./catalogue/find.ts";
export { explainFileError } from "./file-errors.ts";
export * from "./history/index.ts";
export { type LabelOptions, type Labels, readLabels } from "./labels.ts";
export { type BatchOptions, readBatches, type TableBatch } from "./reading/batches.ts";
export { LIMITS } from "./reading/limits.ts";
export { indexOfName, nameKey } from "./reading/names.ts";
export { type ReadOptions, readOptions } from "./reading/options.ts";
export { type CellBatch, readCells } from "./reading/rows.ts";
export { findColumn, readTable, type Table } from "./reading/table.ts";
export { type InputRecord, recordsToFeatures } from "./records.ts";
export { SCENARIOS } from "./simulation/payments.ts";
export { type SimulationOptions, simulateDataset } from "./simulation/stand-ins.ts";
export {
  type SimulatedTransactions,
  simulateTransactions,
  type TransactionOptions,
} from "./simulation/transactions.ts";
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
export { type DatasetOptions, toDataset } from "./to-dataset.ts";
export { labelEncoder, oneHotEncoder } from "./transformers/encoders.ts";
export { minMaxScaler, robustScaler, standardScaler } from "./transformers/scalers.ts";
export { type ColumnFormat, categoryKey } from "./values/formats.ts";
export { likelyTimeUnit, type TimeUnit } from "./values/time-units.ts";
export {
  checkNotInput,
  checkWritable,
  type FileContent,
  writeAtomically,
} from "./writing/atomic.ts";
export { type Cell, checkCsvName, type Row, toCsv, writeCsv } from "./writing/csv.ts";
export { writeImputed, writeResampled } from "./writing/write-back.ts";
