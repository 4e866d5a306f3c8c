import { defineTransformer } from "@fraudkit/core";
import { growBoosting, growForest, growTree } from "@fraudkit/trees";
import { z } from "zod";
import { chainedMapper, chainedOptions, fitChained } from "./equations.ts";

const shared = { role: "imputer", traits: { gaps: true }, mapper: chainedMapper } as const;

const maxDepth = z.int().min(1).max(64);
const unlimitedDepth = maxDepth.optional().describe("Depth limit of each tree; none by default");
const leafRows = z.number().min(0);
const trees = z.int().min(1).max(10_000);

/** Chained equations with one regression or classification tree for each column. */
export const cartImputer = defineTransformer({
  ...shared,
  name: "cart-imputer",
  summary: "Predicts each column's gaps from the other columns with a decision tree",
  options: chainedOptions.extend({
    maxDepth: unlimitedDepth,
    minLeafWeight: leafRows.default(5).describe("The fewest rows in a leaf"),
  }),
  checkOptions: { rounds: 2 },
  fit: (data, options, run) =>
    fitChained(
      data,
      options,
      (set, seed, inner) =>
        growTree(
          set,
          { maxDepth: options.maxDepth, minLeafWeight: options.minLeafWeight, seed },
          inner,
        ),
      run,
    ),
});

/** Chained equations with gradient boosting for each column. */
export const gradientBoostingImputer = defineTransformer({
  ...shared,
  name: "gradient-boosting-imputer",
  summary: "Predicts each column's gaps from the other columns with gradient boosting",
  options: chainedOptions.extend({
    trees: trees.default(100).describe("Boosting rounds for each column"),
    maxDepth: maxDepth.default(3).describe("Depth limit of each tree"),
    learningRate: z.number().positive().max(1).default(0.1).describe("Shrinks each tree's step"),
  }),
  checkOptions: { rounds: 2, trees: 5 },
  fit: (data, { trees, maxDepth, learningRate, ...options }, run) =>
    fitChained(
      data,
      options,
      (set, seed, inner) => growBoosting(set, { trees, maxDepth, learningRate, seed }, inner),
      run,
    ),
});

/** Chained equations with a random forest for each column, in the manner of missForest. */
export const randomForestImputer = defineTransformer({
  ...shared,
  name: "random-forest-imputer",
  summary: "Predicts each column's gaps from the other columns with a random forest",
  options: chainedOptions.extend({
    trees: trees.default(50).describe("Trees for each column"),
    maxDepth: unlimitedDepth,
    // Eight draws of a bootstrap sample are about five different rows.
    minLeafWeight: leafRows.default(8).describe("The fewest rows in a leaf, repeats included"),
  }),
  checkOptions: { rounds: 2, trees: 5 },
  fit: (data, { trees, maxDepth, minLeafWeight, ...options }, run) =>
    fitChained(
      data,
      options,
      (set, seed, inner) => growForest(set, { trees, maxDepth, minLeafWeight, seed }, inner),
      run,
    ),
});
