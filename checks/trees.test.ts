import { gradientBoosting, randomForest } from "@fraudkit/classifiers";
import { flagScores } from "@fraudkit/core";
import { loadDataset, standardScaler, stratifiedSplit } from "@fraudkit/data";
import { averagePrecision, confusionMatrix, f1 } from "@fraudkit/evaluation";
import { smote } from "@fraudkit/resampling";
import { expect, test } from "vitest";

const { data } = await loadDataset("ulb", { folder: process.env.FRAUDKIT_DATA, download: false });
const SEEDS = [1, 2, 3, 4, 5];

async function meansOverSeeds(classifier, ratio) {
  const means = { f1: 0, averagePrecision: 0 };
  for (const seed of SEEDS) {
    const split = stratifiedSplit(data, { testFraction: 0.2, seed });
    const scaler = await standardScaler().fit(split.train);
    const scaled = await scaler.transform(split.train);
    const train = ratio ? await smote({ ratio, seed }).resample(scaled) : scaled;
    const scores = await (await classifier({ seed }).fit(train)).score(
      await scaler.transform(split.test),
    );
    means.f1 += f1(confusionMatrix(split.test.labels, flagScores(scores))) / SEEDS.length;
    means.averagePrecision += averagePrecision(split.test.labels, scores) / SEEDS.length;
  }
  return means;
}

// Five-seed means of scikit-learn 1.8 and XGBoost 3.4 on the ULB subset, on splits of their own.
// Seeds differ by about 0.02, so two such means differ by about 0.013.
test.each([
  ["forest", 0, randomForest, 0.886, 0.869],
  ["forest", 0.1, randomForest, 0.887, 0.892],
  ["boosting", 0, gradientBoosting, 0.878, 0.879],
  ["boosting", 0.1, gradientBoosting, 0.882, 0.893],
  ["boosting", 1, gradientBoosting, 0.849, 0.894],
])(
  "%s at SMOTE ratio %d is near Python's figures",
  async (_, ratio, classifier, theirF1, precision) => {
    const means = await meansOverSeeds(classifier, ratio);
    expect(Math.abs(means.f1 - theirF1)).toBeLessThan(0.04);
    expect(Math.abs(means.averagePrecision - precision)).toBeLessThan(0.04);
    expect(means.averagePrecision).toBeGreaterThan(precision - 0.01);
  },
);

// The same libraries, with their defaults, on exactly these five splits.
test.each([
  ["forest", randomForest, 0.8977],
  ["boosting", gradientBoosting, 0.8935],
])("%s is at most 0.01 below its peer's average precision", async (_, classifier, peer) => {
  expect((await meansOverSeeds(classifier, 0)).averagePrecision).toBeGreaterThan(peer - 0.01);
});
