import { seedOption } from "@fraudkit/core";
import { z } from "zod";

/** A byte holds a bin, and one of its values is kept for gaps. */
export const MOST_BINS = 255;

const fraction = z.number().positive().max(1);
const penalty = z.number().min(0).max(1e30);
const trees = z.int().min(1).max(100_000).default(100).describe("Number of trees");

export const treeSettings = z.object({
  maxDepth: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe("Most splits from the root to a leaf; without it, leaves are split until pure"),
  minLeafWeight: penalty
    .default(0)
    .describe("Least total row weight in a leaf; without weights, the least number of rows"),
  splitColumnFraction: fraction.default(1).describe("Share of the columns drawn for each split"),
  seed: seedOption,
});

export const forestSettings = treeSettings.extend({
  trees,
  splitColumnFraction: fraction
    .optional()
    .describe(
      "Share of the columns drawn for each split; without it, the square root of their number",
    ),
  bootstrap: z.boolean().default(true).describe("Give each tree rows drawn with replacement"),
  thresholds: z
    .enum(["best", "random"])
    .default("best")
    .describe("Try every threshold of a drawn column, or one at random"),
});

export const boostingSettings = z.object({
  trees,
  maxDepth: z.int().min(1).max(64).default(6).describe("Most splits from the root to a leaf"),
  learningRate: fraction.default(0.3).describe("Share of each tree's step that is taken"),
  l2: penalty.default(1).describe("Penalty on the squares of leaf values (XGBoost's lambda)"),
  l1: penalty.default(0).describe("Penalty on the sizes of leaf values (XGBoost's alpha)"),
  minGain: penalty.default(0).describe("Least gain of a split (XGBoost's gamma)"),
  minLeafWeight: penalty
    .default(1)
    .describe("Least sum of hessians in a leaf (XGBoost's min_child_weight)"),
  // With rare frauds, an unlimited first step overshoots so far that later trees never recover.
  maxStep: penalty
    .positive()
    .default(4)
    .describe("Largest leaf value in log-odds, before the learning rate"),
  rowFraction: fraction.default(1).describe("Share of the rows drawn for each tree"),
  columnFraction: fraction.default(1).describe("Share of the columns drawn for each tree"),
  splitColumnFraction: fraction
    .default(1)
    .describe("Share of the tree's columns drawn for each split"),
  splitBy: z
    .enum(["newton", "residuals"])
    .default("newton")
    .describe("Choose splits by second-order gain, or by the residuals' squared error"),
  thinning: z
    .number()
    .min(0)
    .max(1)
    .default(0.1)
    .describe(
      "On large tables, the split search samples the rows whose gradient is below this share " +
        "of the root mean square; 0 reads every row",
    ),
  maxBins: z.int().min(2).max(MOST_BINS).default(MOST_BINS).describe("Most bins of a column"),
  seed: seedOption,
});

export type TreeSettings = z.input<typeof treeSettings>;
export type ForestSettings = z.input<typeof forestSettings>;
export type BoostingSettings = z.input<typeof boostingSettings>;
export type SettledBoosting = z.output<typeof boostingSettings>;

/** Friedman's boosting, with the defaults of scikit-learn's `GradientBoostingClassifier`. */
export const GBDT_PRESET = Object.freeze({
  trees: 100,
  maxDepth: 3,
  learningRate: 0.1,
  l2: 0,
  minLeafWeight: 0,
  splitBy: "residuals",
} as const) satisfies BoostingSettings;
