export { binColumns } from "./binned-table.ts";
export { growBoosting } from "./boosting.ts";
export { growForest, growTree } from "./forest.ts";
export { columnImportances } from "./importances.ts";
export { predictTrees } from "./predict.ts";
export {
  type BoostingSettings,
  boostingSettings,
  type ForestSettings,
  forestSettings,
  GBDT_PRESET,
  type TreeSettings,
  treeSettings,
} from "./settings.ts";
export type * from "./types.ts";
