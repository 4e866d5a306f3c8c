// The mljs trees as fraudkit classifiers: a worked example of plugging in an outside model.
import {
  checkpoint,
  type Dataset,
  defineClassifier,
  deriveSeed,
  type Features,
  InputError,
  seedOption,
} from "@fraudkit/core";
import { z } from "zod";

/** Their time grows almost with the square of the rows: beyond this, a tree takes minutes. */
const MOST_ROWS = 5000;

interface CartTree {
  root: { classify(row: number[]): { to1DArray(): number[] } };
  train(rows: number[][], labels: number[]): void;
}

interface CartLibrary {
  DecisionTreeClassifier: { new (options: object): CartTree; load(saved: unknown): CartTree };
}

async function loadCart(): Promise<CartLibrary> {
  // @ts-expect-error ml-cart ships without types.
  return import("ml-cart");
}

function rowsOf({ rowCount, columns }: Features): number[][] {
  return Array.from({ length: rowCount }, (_, row) => columns.map(({ values }) => values[row]));
}

function trainingRowsOf(name: string, insteadUse: string, data: Dataset): number[][] {
  if (data.rowCount <= MOST_ROWS) return rowsOf(data);
  throw new InputError(
    `${name}: the data has ${data.rowCount} rows, and the limit is ${MOST_ROWS}, because this ` +
      `library's time grows with the square of the rows. Use ${insteadUse} instead.`,
  );
}

const maxDepth = z
  .int()
  .min(1)
  .max(1000)
  .default(1000)
  .describe("Most splits from the root to a leaf");

/** ml-cart's default least gain, 0.01, exceeds the whole impurity of data with rare frauds. */
function treeOptions(depth: number): object {
  return { maxDepth: depth, gainThreshold: 0, minNumSamples: 1 };
}

/** ml-cart's decision tree, for up to 5,000 rows. Its state is the library's own JSON. */
export const mlCart = defineClassifier({
  name: "ml-cart",
  summary: `The ml-cart library's decision tree, for up to ${MOST_ROWS} rows`,
  options: z.object({ maxDepth }),
  traits: { gaps: false },
  categories: "one-hot",
  checkOptions: { maxDepth: 2 },
  async fit(data, options): Promise<string> {
    const rows = trainingRowsOf("ml-cart", "decision-tree", data);
    const tree = new (await loadCart()).DecisionTreeClassifier(treeOptions(options.maxDepth));
    tree.train(rows, [...data.labels]);
    return JSON.stringify(tree);
  },
  scorer(saved) {
    let tree: CartTree | undefined;
    return async (features) => {
      tree ??= (await loadCart()).DecisionTreeClassifier.load(JSON.parse(saved));
      const { root } = tree;
      // A leaf without frauds lists only the legitimate share.
      return Float64Array.from(rowsOf(features), (row) => root.classify(row).to1DArray()[1] ?? 0);
    };
  },
});

/**
 * ml-random-forest's forest, for up to 5,000 rows. A score is the share of trees that vote for
 * fraud. The trees are trained one by one, so that a fit can report progress and be aborted.
 */
export const mlRandomForest = defineClassifier({
  name: "ml-random-forest",
  summary: `The ml-random-forest library's forest, for up to ${MOST_ROWS} rows`,
  options: z.object({
    trees: z.int().min(1).max(10_000).default(50).describe("Number of trees"),
    maxDepth,
    seed: seedOption,
  }),
  traits: { gaps: false },
  categories: "one-hot",
  checkOptions: { trees: 3, maxDepth: 2 },
  async fit(data, options, run): Promise<string[]> {
    const rows = trainingRowsOf("ml-random-forest", "random-forest", data);
    const { RandomForestClassifier } = await import("ml-random-forest");
    const saved: string[] = [];
    while (saved.length < options.trees) {
      const forest = new RandomForestClassifier({
        nEstimators: 1,
        seed: deriveSeed(options.seed, "tree", saved.length),
        treeOptions: treeOptions(options.maxDepth),
        // The out-of-bag step throws when a tree has drawn every row.
        noOOB: true,
      });
      forest.train(rows, [...data.labels]);
      saved.push(JSON.stringify(forest));
      await checkpoint(run, { stage: "trees", done: saved.length, total: options.trees });
    }
    return saved;
  },
  scorer(saved) {
    let trees: { predict(rows: number[][]): number[] }[] | undefined;
    return async (features) => {
      const { RandomForestClassifier } = await import("ml-random-forest");
      trees ??= saved.map((text) => RandomForestClassifier.load(JSON.parse(text)));
      const rows = rowsOf(features);
      // The library's own predictProbability loses the first tree's vote.
      const votes = new Float64Array(rows.length);
      for (const tree of trees) {
        for (const [row, vote] of tree.predict(rows).entries()) votes[row] += vote;
      }
      return votes.map((count) => count / saved.length);
    };
  },
});
