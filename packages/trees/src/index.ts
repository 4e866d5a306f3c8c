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
export { type Contributions, explainTrees } from "./shap.ts";
export type * from "./types.ts";
export { writeXgboostJson } from "./xgboost-export.ts";
export { readXgboostJson } from "./xgboost-import.ts";
