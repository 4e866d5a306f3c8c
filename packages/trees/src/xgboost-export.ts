import { type ColumnSchema, InputError, sigmoid } from "@fraudkit/core";
import type { TreeInput, TreeModel, Trees } from "./types.ts";

/** The attribute that keeps the categories' names, which XGBoost itself does not need. */
export const CATEGORIES_ATTRIBUTE = "fraudkit_categories";
const NO_PARENT = 2 ** 31 - 1;

/** As JSON, but a Float32Array's numbers get an exponent: XGBoost refuses `1` where it wants 1.0. */
function toJson(value: unknown): string {
  if (value instanceof Float32Array) {
    return `[${Array.from(value, (number) => number.toExponential(8)).join()}]`;
  }
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `"${key}":${toJson(field)}`);
  return `{${fields.join()}}`;
}

/** XGBoost lists the codes that go right. It needs at least one, so an unused code may stand in. */
function codesGoingRight(
  { table = new Float32Array(0), otherwise }: TreeInput,
  { categories = [] }: ColumnSchema,
  threshold: number,
  gapsGoLeft: number,
): number[] {
  const codeCount = Math.max(table.length, categories.length);
  const codes = Array.from({ length: codeCount }, (_, code) => code).filter((code) => {
    const value = table[code] ?? otherwise ?? Number.NaN;
    return Number.isNaN(value) ? !gapsGoLeft : value >= threshold;
  });
  return codes.length > 0 ? codes : [codeCount];
}

function writeTree(
  model: TreeModel,
  trees: Trees,
  id: number,
  schema: readonly ColumnSchema[],
): object {
  const range = [trees.starts[id], trees.starts[id + 1]] as const;
  const inputs = Array.from(
    trees.inputs.subarray(...range),
    (input): TreeInput | undefined => model.inputs[input],
  );
  const lefts = inputs.map((input, node) => (input ? trees.lefts[range[0] + node] : -1));
  const thresholds = trees.thresholds.subarray(...range);
  const gapsGoLeft = trees.gapsGoLeft.subarray(...range);
  const values = trees.values.subarray(...range);
  const parents = inputs.map(() => NO_PARENT);
  for (const [node, left] of lefts.entries()) if (left >= 0) parents.fill(node, left, left + 2);
  const sets = inputs.flatMap((input, node) => {
    if (!input?.table) return [];
    const codes = codesGoingRight(input, schema[input.column], thresholds[node], gapsGoLeft[node]);
    return { node, codes };
  });
  let listed = 0;
  return {
    base_weights: values,
    categories: sets.flatMap(({ codes }) => codes),
    categories_nodes: sets.map(({ node }) => node),
    categories_segments: sets.map(({ codes }) => {
      listed += codes.length;
      return listed - codes.length;
    }),
    categories_sizes: sets.map(({ codes }) => codes.length),
    default_left: [...gapsGoLeft],
    id,
    left_children: lefts,
    loss_changes: trees.gains.subarray(...range),
    parents,
    right_children: lefts.map((left) => (left < 0 ? -1 : left + 1)),
    split_conditions: values.map((value, node) => (inputs[node] ? thresholds[node] : value)),
    split_indices: inputs.map((input) => input?.column ?? 0),
    split_type: inputs.map((input) => (input?.table ? 1 : 0)),
    sum_hessian: trees.covers.subarray(...range),
    tree_param: {
      num_deleted: "0",
      num_feature: String(model.columnCount),
      num_nodes: String(inputs.length),
      size_leaf_vector: "1",
    },
  };
}

/**
 * A boosted binary classifier in XGBoost's JSON model format.
 *
 * @throws {InputError} If the model is of another kind.
 */
export function writeXgboostJson(model: TreeModel, schema: readonly ColumnSchema[]): string {
  if (model.link !== "logistic" || model.outputs.length !== 1) {
    throw new InputError(
      "Only a boosted two-class model can be written for XGBoost. Train a gradient-boosting model.",
    );
  }
  const [trees] = model.outputs;
  const ids = Array.from({ length: trees.starts.length - 1 }, (_, id) => id);
  const coded = new Set(model.inputs.filter(({ table }) => table).map(({ column }) => column));
  const categories = schema.map((column) => column.categories ?? null);
  const learner = {
    attributes: coded.size > 0 ? { [CATEGORIES_ATTRIBUTE]: JSON.stringify(categories) } : {},
    feature_names: schema.map(({ name }) => name),
    feature_types: schema.map(({ categories }, column) =>
      categories || coded.has(column) ? "c" : "float",
    ),
    gradient_booster: {
      model: {
        gbtree_model_param: { num_parallel_tree: "1", num_trees: String(ids.length) },
        iteration_indptr: [...ids, ids.length],
        tree_info: ids.map(() => 0),
        trees: ids.map((id) => writeTree(model, trees, id, schema)),
      },
      name: "gbtree",
    },
    learner_model_param: {
      base_score: sigmoid(trees.base).toExponential(8),
      boost_from_average: "1",
      num_class: "0",
      num_feature: String(model.columnCount),
      num_target: "1",
    },
    objective: { name: "binary:logistic", reg_loss_param: { scale_pos_weight: "1" } },
  };
  return toJson({ learner, version: [2, 1, 0] });
}
