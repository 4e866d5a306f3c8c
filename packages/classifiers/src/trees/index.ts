export { GBDT_PRESET } from "@fraudkit/trees";
export { type FeatureImportance, featureImportances, isTreeModel } from "./explain.ts";
export { decisionTree, extraTrees, gradientBoosting, randomForest } from "./factories.ts";
