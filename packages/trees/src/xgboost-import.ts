import type { ColumnSchema } from "@fraudkit/core";
import { z } from "zod";
import { joinTrees, leafNode, type Tree, type TreeNode, treeOfNodes } from "./nodes.ts";
import type { TreeInput, TreeModel } from "./types.ts";
import { CATEGORIES_ATTRIBUTE } from "./xgboost-export.ts";
import {
  parseJson,
  parseLearner,
  unreadable,
  type XgboostLearner,
  type XgboostTree,
} from "./xgboost-format.ts";

function categoryNames(learner: XgboostLearner): (string[] | null)[] {
  const ours = learner.attributes[CATEGORIES_ATTRIBUTE];
  if (ours !== undefined) return parseJson(ours, z.array(z.array(z.string()).nullable()));
  return (learner.gradient_booster.model.cats?.enc ?? []).map(({ offsets, values }) => {
    if (values.length === 0) return null;
    if (!offsets) return values.map(String);
    const bytes = Buffer.from(values);
    return offsets.slice(1).map((end, code) => bytes.toString("utf8", offsets[code], end));
  });
}

/** A categorical feature whose names are not in the file stays a column of whole-number codes. */
function readSchema(learner: XgboostLearner, given?: readonly string[]): ColumnSchema[] {
  const length = learner.learner_model_param.num_feature;
  const own = learner.feature_names;
  const names = given ?? (own.length > 0 ? own : Array.from({ length }, (_, i) => `f${i}`));
  if (names.length !== length || new Set(names).size !== length) {
    throw unreadable(`it has ${length} features, so it needs ${length} different column names.`);
  }
  const categoriesOf = categoryNames(learner);
  return names.map((name, column) => {
    const categories = categoriesOf[column];
    if (categories) return { name, kind: "category", categories };
    return { name, kind: learner.feature_types[column] === "c" ? "integer" : "number" };
  });
}

/** The columns as they are, then a 0/1 input for each set of categories that a split uses. */
class Inputs {
  readonly list: TreeInput[];
  readonly columnCount: number;
  readonly #indexOfSet = new Map<string, number>();

  constructor(columnCount: number) {
    this.columnCount = columnCount;
    this.list = Array.from({ length: columnCount }, (_, column) => ({ column }));
  }

  memberOf(column: number, codes: readonly number[]): number {
    const key = `${column}:${codes.join()}`;
    const known = this.#indexOfSet.get(key);
    if (known !== undefined) return known;
    const table = new Float32Array(codes.reduce((most, code) => Math.max(most, code), 0) + 1);
    for (const code of codes) table[code] = 1;
    this.#indexOfSet.set(key, this.list.length);
    return this.list.push({ column, table, otherwise: 0 }) - 1;
  }
}

function readTest(
  tree: XgboostTree,
  node: number,
  inputs: Inputs,
): Pick<TreeNode, "input" | "threshold"> {
  const column = tree.split_indices[node];
  if (!(column >= 0 && column < inputs.columnCount)) {
    throw unreadable(`a split tests feature ${column}, which it does not have.`);
  }
  const set = tree.categories_nodes.indexOf(node);
  if (set < 0) return { input: column, threshold: numberAt(tree, node) };
  const first = tree.categories_segments[set];
  const codes = tree.categories.slice(first, first + tree.categories_sizes[set]);
  return { input: inputs.memberOf(column, codes), threshold: 0.5 };
}

function numberAt(tree: XgboostTree, node: number): number {
  const number = Math.fround(tree.split_conditions[node] ?? Number.NaN);
  if (Number.isFinite(number)) return number;
  throw unreadable("a threshold or a leaf is not a finite number.");
}

/** Renumbers the nodes level by level, which puts siblings together and drops pruned ones. */
function readTree(tree: XgboostTree, inputs: Inputs): Tree {
  const { left_children: lefts, right_children: rights, sum_hessian: covers } = tree;
  const arrays = [rights, covers, tree.split_indices, tree.default_left, tree.loss_changes];
  if (arrays.some(({ length }) => length !== lefts.length)) {
    throw unreadable("the lists of a tree differ in length.");
  }
  const order = [0];
  const nodes: TreeNode[] = [];
  for (const node of order) {
    if (!(node in lefts) || order.length > lefts.length) {
      throw unreadable("the nodes of a tree do not form a tree.");
    }
    if (lefts[node] === -1) {
      nodes.push(leafNode(covers[node], numberAt(tree, node)));
      continue;
    }
    nodes.push({
      ...leafNode(covers[node], 0),
      ...readTest(tree, node, inputs),
      gapsGoLeft: Boolean(tree.default_left[node]),
      left: order.push(lefts[node], rights[node]) - 2,
      gain: tree.loss_changes[node],
    });
  }
  return treeOfNodes(nodes);
}

/**
 * Reads a binary classifier in XGBoost's JSON model format, with all its trees.
 *
 * @throws {InputError} If the text is damaged, or holds another kind of model.
 */
export function readXgboostJson(
  text: string,
  columnNames?: readonly string[],
): { model: TreeModel; schema: ColumnSchema[] } {
  const learner = parseLearner(text);
  const schema = readSchema(learner, columnNames);
  const inputs = new Inputs(schema.length);
  const trees = learner.gradient_booster.model.trees.map((tree) => readTree(tree, inputs));
  // XGBoost finds the first log-odds in single precision, step by step.
  const share = Math.fround(learner.learner_model_param.base_score);
  const base = -Math.log(Math.fround(Math.fround(1 / share) - 1));
  const model: TreeModel = {
    method: "boosting",
    columnCount: schema.length,
    inputs: inputs.list,
    outputs: [joinTrees(trees, base)],
    link: "logistic",
    offset: 0,
    divisor: 1,
  };
  return { model, schema };
}
