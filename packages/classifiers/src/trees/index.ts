export { GBDT_PRESET } from "@fraudkit/trees";
export {
  type FeatureImportance,
  featureImportances,
  isTreeModel,
  type ShapValues,
  treeShap,
} from "./explain.ts";
export { decisionTree, extraTrees, gradientBoosting, randomForest } from "./factories.ts";
export { mlCart, mlRandomForest } from "./ml-adapters.ts";
export { fromXgboostJson, toXgboostJson } from "./xgboost.ts";
