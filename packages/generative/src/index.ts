export { type GanNetwork, gan } from "./gan/gan.ts";
export {
  defineGenerator,
  type GeneratorDefinition,
  generatorOptions,
} from "./generator/define.ts";
export type * from "./generator/types.ts";
export { type ColumnShape, columnShapes, ksScore } from "./quality/column-shapes.ts";
