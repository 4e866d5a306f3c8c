import { featureImportances, gradientBoosting } from "@fraudkit/classifiers";
import {
  type Classifier,
  checkpoint,
  defineTransformer,
  InputError,
  isDataset,
  methodOption,
  seedOption,
  selectColumns,
} from "@fraudkit/core";
import { measure } from "@fraudkit/evaluation";
import { z } from "zod";
import { crossValidate, innerFolds, type Metric, meanOverFolds } from "./cross-validate.ts";

export interface Selection {
  /** Every column, from the most important to the least. */
  readonly ranking: readonly string[];
  /** The cross-validated metric of the first 1, 2, … columns of the ranking. */
  readonly values: readonly number[];
  readonly selected: readonly string[];
}

/**
 * Ranks columns by a tree model's importances, adds them one at a time in that order, and keeps
 * the prefix that cross-validates best. Of prefixes that tie, the shortest wins.
 */
export const forwardSelection = defineTransformer({
  name: "forward-selection",
  summary: "Keeps the most important columns, choosing how many by cross-validation",
  options: z.object({
    ranker: methodOption<Classifier>("classifier")
      .prefault(() => gradientBoosting())
      .describe("The tree model whose importances order the columns"),
    classifier: methodOption<Classifier>("classifier")
      .prefault(() => gradientBoosting())
      .describe("The model that judges each set of columns"),
    metric: z
      .enum(["average-precision", "roc-auc", "accuracy", "f1"])
      .default("average-precision")
      .describe("What the chosen columns maximise"),
    folds: z.int().min(2).default(5).describe("Folds of the cross-validation"),
    seed: seedOption,
  }),
  traits: { gaps: true, weights: true },
  checkOptions: {
    ranker: gradientBoosting({ trees: 3 }),
    classifier: gradientBoosting({ trees: 3 }),
    folds: 2,
  },

  async fit(data, { ranker, classifier, metric, folds, seed }, run): Promise<Selection> {
    if (!isDataset(data)) throw new InputError("forward-selection: the rows need labels.");
    const inner = { ...run, onProgress: undefined };
    const ranking = featureImportances(await ranker.fit(data, inner))
      .toSorted((a, b) => b.importance - a.importance)
      .map(({ name }) => name);
    const splits = innerFolds(data, folds, seed);
    const judge: Metric = (labels, scores, weights) =>
      measure(labels, scores, { weights }).metrics[metric];
    const values: number[] = [];
    for (let count = 1; count <= ranking.length; count++) {
      const names = ranking.slice(0, count);
      const narrowed = splits.map(({ train, test }) => ({
        train: selectColumns(train, names),
        test: selectColumns(test, names),
      }));
      values.push(meanOverFolds(judge, await crossValidate(classifier, narrowed, inner)));
      await checkpoint(run, { stage: "columns", done: count, total: ranking.length });
    }
    return { ranking, values, selected: ranking.slice(0, values.indexOf(Math.max(...values)) + 1) };
  },

  mapper:
    ({ selected }) =>
    (features) =>
      selectColumns(features, selected).columns,
});
