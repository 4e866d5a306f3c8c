import { join } from "node:path";
import { logisticRegression } from "@fraudkit/classifiers";
import { classCounts, columnNamed, rowRange, rowsWhere, takeRows } from "@fraudkit/core";
import {
  loadDataset,
  readTable,
  standardScaler,
  stratifiedSample,
  stratifiedSplit,
  toDataset,
} from "@fraudkit/data";
import { rocAuc } from "@fraudkit/evaluation";
import { columnShapes, ctgan, eaCt, syntheticQuality } from "@fraudkit/generative";
import { medianImputer } from "@fraudkit/imputation";
import { expect, test } from "vitest";

const folder = process.env.FRAUDKIT_DATA;
const load = async (name) => (await loadDataset(name, { folder, download: false })).data;
const fraudsOf = (data) => takeRows(data, rowsWhere(data.labels, 1));
const negativeAmounts = (rows) => columnNamed(rows, "Amount").values.filter((amount) => amount < 0);
const ulb = await load("ulb");

test("five epochs on all ULB rows beat the reference's 1 − KS of 0.812", async () => {
  const model = await ctgan({ epochs: 5, learnFrom: "both-classes", seed: 11 }).fit(ulb);
  const sampled = await model.sample(ulb.rowCount);
  expect(columnShapes(ulb, sampled).mean).toBeGreaterThan(0.812);
  expect(negativeAmounts(sampled)).toHaveLength(0);
  expect(classCounts(sampled).fraud).toBeLessThan(2 * classCounts(ulb).fraud);
});

test("as a sampler with its defaults, it reaches 0.85 on frauds, seen or not", async () => {
  const { train, test: heldOut } = stratifiedSplit(ulb, { seed: 12 });
  const resampled = await ctgan({ seed: 12 }).resample(train);
  const sampled = takeRows(resampled, rowsWhere(resampled.origins.synthetic, 1));
  expect(columnShapes(fraudsOf(train), sampled).mean).toBeGreaterThan(0.85);
  expect(columnShapes(fraudsOf(heldOut), sampled).mean).toBeGreaterThan(0.85);
  expect(negativeAmounts(sampled)).toHaveLength(0);
});

test("EA-CT's generated rows deserve their labels, even from a small table", async () => {
  const { train } = stratifiedSplit(ulb, { seed: 14 });
  const few = stratifiedSample(train, { counts: { fraud: 300, legitimate: 3000 } });
  const scaled = await (await standardScaler().fit(few)).transform(few);
  const resampled = await eaCt({ seed: 14 }).resample(scaled);
  const generated = takeRows(resampled, rowRange(6000, resampled.rowCount));
  const judge = await logisticRegression().fit(scaled);
  expect(rocAuc(generated.labels, await judge.score(generated))).toBeGreaterThan(0.85);
});

async function german() {
  const table = await readTable(join(folder, "german", "german.csv.gz"), { header: 0 });
  return toDataset(table, { label: table.columns.at(-1).name, positive: "2" });
}

async function amexpert() {
  const data = await load("amexpert");
  return (await medianImputer().fit(data)).transform(data);
}

test.each([
  ["German credit", german, 100],
  ["AmExpert", amexpert, 30],
])("it learns a mixed table without copying it: %s", async (_, read, epochs) => {
  const { train, test: heldOut } = stratifiedSplit(await read(), { seed: 13 });
  const model = await ctgan({
    epochs,
    batchSize: 100,
    packSize: 2,
    learningRate: 5e-4,
    seed: 13,
  }).fit(train);
  const quality = await syntheticQuality({ train, heldOut, synthetic: await model.sample(3000) });
  expect(quality.shapes.mean).toBeGreaterThan(0.85);
  expect(quality.coverage.mean).toBeGreaterThan(0.95);
  expect(quality.closestRow.ratio).toBeGreaterThan(0.9);
  expect(quality.trainedOnSynthetic.rocAuc).toBeGreaterThan(0.65);
});
