import { logisticRegression } from "@fraudkit/classifiers";
import { loadDataset, standardScaler, stratifiedSplit } from "@fraudkit/data";
import { describeValues, evaluate } from "@fraudkit/evaluation";
import { medianImputer } from "@fraudkit/imputation";
import { expect, test } from "vitest";

const load = async (name) =>
  loadDataset(name, { folder: process.env.FRAUDKIT_DATA, download: false });

test("on the ULB subset, logistic regression agrees with scikit-learn's results", async ({
  skip,
}) => {
  const { data, coverage } = await load("ulb");
  skip(coverage !== "subset", "The reference figures are for the subset.");
  const results = [];
  for (const seed of [11, 12, 13, 14, 15]) {
    const { train, test: held } = stratifiedSplit(data, { seed });
    const scaler = await standardScaler().fit(train);
    const model = await logisticRegression().fit(await scaler.transform(train));
    results.push((await evaluate(model, await scaler.transform(held))).metrics);
  }
  // scikit-learn's means come from five other splits, with an SD of about 0.02.
  for (const [metric, expected] of [
    ["f1", 0.873],
    ["average-precision", 0.878],
  ]) {
    const { mean } = describeValues(results.map((metrics) => metrics[metric]));
    expect(Math.abs(mean - expected)).toBeLessThan(0.03);
  }
});

test.each(["ulb", "card_transdata", "amexpert"])("it converges on unscaled %s", async (name) => {
  const { data } = await load(name);
  const filled = await (await medianImputer().fit(data)).transform(data);
  const model = await logisticRegression().fit(filled);
  expect(model.state.converged).toBe(true);
  // At the optimum the probabilities add up to the number of frauds.
  const scores = await model.score(filled);
  expect(scores.reduce((sum, score, row) => sum + score - data.labels[row], 0)).toBeCloseTo(0, 1);
});
