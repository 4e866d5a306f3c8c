import { type Fitted, InputError, type Model } from "@fraudkit/core";
import { columnImportances, type TreeModel } from "@fraudkit/trees";
import { decisionTree, extraTrees, gradientBoosting, randomForest } from "./factories.ts";

export interface FeatureImportance {
  readonly name: string;
  readonly importance: number;
}

const TREE_METHODS = [decisionTree, randomForest, extraTrees, gradientBoosting].map(
  ({ descriptor }) => descriptor.name,
);

/** Whether the model has importances and TreeSHAP values. */
export function isTreeModel(model: Fitted): model is Model<TreeModel> {
  return TREE_METHODS.includes(model.descriptor.name);
}

function treesOf(owner: string, model: Fitted): TreeModel {
  if (isTreeModel(model)) return model.state;
  throw new InputError(
    `${owner}: a ${model.descriptor.name} model has no trees to read. Use one of ` +
      `${TREE_METHODS.join(", ")}.`,
  );
}

/**
 * Each column's share of the gain of all splits, in the order of training. The shares sum to 1,
 * or are all 0 if no tree has a split.
 *
 * @throws {InputError} If the model is not made of trees.
 */
export function featureImportances(model: Fitted): FeatureImportance[] {
  const importances = columnImportances(treesOf("featureImportances", model));
  return model.schema.map(({ name }, column) => ({ name, importance: importances[column] }));
}
