export { ctgan } from "./ctgan/ctgan.ts";
export type { CtganNetwork } from "./ctgan/training.ts";
export { eaCt } from "./ea-ct/ea-ct.ts";
export { eaCtEnsemble } from "./ea-ct/ensemble.ts";
export { EA_CT_PRESET } from "./ea-ct/generator-option.ts";
export { type GanNetwork, gan } from "./gan/gan.ts";
export {
  defineGenerator,
  type GeneratorDefinition,
  generatorOptions,
} from "./generator/define.ts";
export type * from "./generator/types.ts";
export { type ColumnShape, columnShapes, ksScore } from "./quality/column-shapes.ts";
export { type ClosestRowDistances, closestRowDistances } from "./quality/copying.ts";
export { type QualityOptions, type SyntheticQuality, syntheticQuality } from "./quality/report.ts";
export {
  type CategoryCoverage,
  categoryCoverage,
  correlationSimilarity,
} from "./quality/structure.ts";
