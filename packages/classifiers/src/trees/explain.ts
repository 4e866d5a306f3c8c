import {
  alignColumns,
  checkValues,
  type Features,
  type Fitted,
  InputError,
  type Model,
  type RunOptions,
} from "@fraudkit/core";
import { columnImportances, explainTrees, type TreeModel } from "@fraudkit/trees";
import { decisionTree, extraTrees, gradientBoosting, randomForest } from "./factories.ts";

export interface FeatureImportance {
  readonly name: string;
  readonly importance: number;
}

export interface ShapValues {
  /** The model's mean output on its training rows. With a row's contributions, it sums to the row's. */
  readonly baseline: number;
  /** Boosting adds up in log-odds; the other models in probability. */
  readonly scale: "probability" | "log-odds";
  /** For each column of training, what it added to each row. */
  readonly contributions: readonly { readonly name: string; readonly values: Float64Array }[];
}

const TREE_METHODS = [decisionTree, randomForest, extraTrees, gradientBoosting].map(
  ({ descriptor }) => descriptor.name,
);

/** Whether the model has importances and TreeSHAP values. */
export function isTreeModel(model: Fitted): model is Model<TreeModel> {
  return TREE_METHODS.includes(model.descriptor.name);
}

export function treesOf(owner: string, model: Fitted): TreeModel {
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

/**
 * Exact Shapley values of each column for each row, as XGBoost's `pred_contribs` gives them.
 *
 * @throws {InputError} If the model is not made of trees, or could not score these rows.
 */
export async function treeShap(
  model: Fitted,
  features: Features,
  run?: RunOptions,
): Promise<ShapValues> {
  const trees = treesOf("treeShap", model);
  const columns = alignColumns(features, model.schema);
  checkValues(model.descriptor, columns);
  const [{ baseline, values }] = await explainTrees(trees, columns, run);
  return {
    baseline,
    scale: trees.link === "logistic" ? "log-odds" : "probability",
    contributions: model.schema.map(({ name }, column) => ({ name, values: values[column] })),
  };
}
