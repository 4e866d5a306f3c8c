import {
  type CheckingScorer,
  classWeightsOption,
  type Dataset,
  defineClassifier,
  trainingWeights,
} from "@fraudkit/core";
import {
  boostingSettings,
  forestSettings,
  growBoosting,
  growForest,
  growTree,
  predictTrees,
  type TrainingSet,
  type TreeModel,
  treeSettings,
} from "@fraudkit/trees";
import type { z } from "zod";

function trainingSet(
  data: Dataset,
  classWeights: z.output<typeof classWeightsOption>,
): TrainingSet {
  const { row, synthetic } = data.origins;
  return {
    columns: data.columns,
    target: { kind: "binary", values: data.labels },
    weights: trainingWeights(data, classWeights),
    families: synthetic.includes(1) ? row : undefined,
  };
}

const common = {
  traits: { gaps: true, weights: true },
  categories: "codes",
  scorer: (model: TreeModel): CheckingScorer => ({
    checking: ({ columns }, check) => predictTrees(model, columns, undefined, check)[0],
  }),
} as const;

const forestOptions = forestSettings
  .omit({ thresholds: true })
  .extend({ classWeights: classWeightsOption });

/** One CART tree with Gini splits, grown until its leaves are pure unless it is limited. */
export const decisionTree = defineClassifier({
  ...common,
  name: "decision-tree",
  summary: "One CART decision tree",
  options: treeSettings.extend({ classWeights: classWeightsOption }),
  fit: (data, { classWeights, ...settings }, run) =>
    growTree(trainingSet(data, classWeights), settings, run),
});

/** Breiman's random forest. A score is the mean of the trees' fraud shares. */
export const randomForest = defineClassifier({
  ...common,
  name: "random-forest",
  summary: "Full-depth trees on bootstrap samples, with columns drawn for each split",
  options: forestOptions,
  checkOptions: { trees: 10 },
  fit: (data, { classWeights, ...settings }, run) =>
    growForest(trainingSet(data, classWeights), settings, run),
});

/** Extremely randomised trees: each drawn column offers one threshold, drawn at random. */
export const extraTrees = defineClassifier({
  ...common,
  name: "extra-trees",
  summary: "A forest with random thresholds, which gives smoother scores",
  options: forestOptions.extend({
    bootstrap: forestOptions.shape.bootstrap
      .unwrap()
      .default(false)
      .describe("Give each tree rows drawn with replacement, rather than all rows"),
  }),
  checkOptions: { trees: 10 },
  fit: (data, { classWeights, ...settings }, run) =>
    growForest(trainingSet(data, classWeights), { ...settings, thresholds: "random" }, run),
});

/** Second-order boosting of the logistic loss, with XGBoost's penalties and defaults. */
export const gradientBoosting = defineClassifier({
  ...common,
  name: "gradient-boosting",
  summary: "Gradient-boosted trees, with XGBoost's regularisation and defaults",
  options: boostingSettings.extend({ classWeights: classWeightsOption }),
  checkOptions: { trees: 10 },
  fit: (data, { classWeights, ...settings }, run) =>
    growBoosting(trainingSet(data, classWeights), settings, run),
});
