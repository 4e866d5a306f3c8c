import {
  gradientBoosting,
  logisticRegression,
  randomForest,
  treeShap,
} from "@fraudkit/classifiers";
import { createDataset, LeakError, numberColumn, randomStream } from "@fraudkit/core";
import { exampleData } from "@fraudkit/core/contracts";
import { averagePrecision } from "@fraudkit/evaluation";
import { smote } from "@fraudkit/resampling";
import { expect, test } from "vitest";
import {
  calibrate,
  detector,
  explainScores,
  fitCalibration,
  mainReasons,
  pipeline,
} from "../index.ts";

/** Rows whose true probability of fraud is known. */
function logisticRows(rowCount, seed) {
  const random = randomStream(seed);
  const [risk, noise] = [0, 1].map(() =>
    Float64Array.from({ length: rowCount }, () => random.normal()),
  );
  const truth = risk.map((value) => 1 / (1 + Math.exp(4 - 2 * value)));
  const labels = Array.from(truth, (probability) => random.uniform() < probability);
  return {
    truth,
    data: createDataset({
      columns: [numberColumn("risk", risk), numberColumn("noise", noise)],
      labels,
    }),
  };
}

const meanGap = (a, b) =>
  a.reduce((sum, value, row) => sum + Math.abs(value - b[row]), 0) / a.length;

test("calibration undoes the inflation of resampling, and keeps the ranking", async () => {
  const [{ data }, fresh] = [logisticRows(6000, 1), logisticRows(2000, 2)];
  const resampled = pipeline({ steps: [smote()], classifier: logisticRegression() });
  const inflated = await (await resampled.fit(data)).score(fresh.data);
  const calibrated = await (await detector({ candidates: [resampled] }).fit(data)).score(
    fresh.data,
  );
  expect(meanGap(inflated, fresh.truth)).toBeGreaterThan(0.15);
  expect(meanGap(calibrated, fresh.truth)).toBeLessThan(0.01);
  expect(averagePrecision(fresh.data.labels, calibrated)).toBeCloseTo(
    averagePrecision(fresh.data.labels, inflated),
    2,
  );
});

test("scores with no signal calibrate to the fraud share, in their own order", async () => {
  const calibration = await fitCalibration({
    labels: Uint8Array.of(1, 0, 0, 0),
    scores: Float64Array.of(0, 0.5, 0.7, 1),
  });
  const [low, high] = calibrate(calibration, Float64Array.of(0, 1));
  expect(low).toBeLessThan(high);
  expect([low, high]).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.25, 1)]);
});

test("the blend favours the candidate that suits the data", async () => {
  const candidates = [randomForest({ trees: 1 }), logisticRegression()];
  const { members } = (await detector({ candidates }).fit(logisticRows(3000, 1).data)).state;
  expect(members.find(({ name }) => name === "logistic-regression").weight).toBeGreaterThan(0.7);
  expect(members.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 12);
});

test("rows that were resampled beforehand are refused", async () => {
  await expect(detector().fit(await smote().resample(exampleData()))).rejects.toThrow(LeakError);
});

test("a boosted model's effects are its TreeSHAP values, rescaled to add up to its score", async () => {
  const model = await detector({ candidates: [gradientBoosting({ trees: 10 })] }).fit(
    exampleData(),
  );
  const fresh = exampleData(20, 2);
  const [effects, scores] = [await explainScores(model, fresh), await model.score(fresh)];
  const { baseline, contributions } = await treeShap(model.state.members[0].model, fresh);
  const [start] = calibrate(
    model.state.calibration,
    Float64Array.of(1 / (1 + Math.exp(-baseline))),
  );
  scores.forEach((score, row) => {
    expect(effects.reduce((sum, { values }) => sum + values[row], start)).toBeCloseTo(score, 5);
    expect(effects[1].values[row] / effects[0].values[row]).toBeCloseTo(
      contributions[1].values[row] / contributions[0].values[row],
      6,
    );
  });
});

test("the main reason for a high score is the column that carries the signal, for any model", async () => {
  const { data } = logisticRows(1500, 1);
  const row = data.columns[0].values.findIndex((risk) => risk > 2.2);
  for (const candidate of [logisticRegression(), randomForest({ trees: 10, maxDepth: 3 })]) {
    const effects = await explainScores(
      await detector({ candidates: [candidate] }).fit(data),
      data,
    );
    const [reason] = mainReasons(effects, row);
    expect(reason.column).toBe("risk");
    expect(reason.effect).toBeGreaterThan(0.1);
  }
});
