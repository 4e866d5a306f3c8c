import { gradientBoosting } from "@fraudkit/classifiers";
import { classCounts, rowRange, takeRows } from "@fraudkit/core";
import { averagePrecision } from "@fraudkit/evaluation";
import { expect, test } from "vitest";
import { catalogue } from "../catalogue/entries.ts";
import { stratifiedSplit } from "../splits/stratified.ts";
import { simulateDataset } from "./stand-ins.ts";
import { simulateTransactions } from "./transactions.ts";

async function precisionOf(train, test) {
  const model = await gradientBoosting({ trees: 30, maxDepth: 4 }).fit(train);
  return averagePrecision(test.labels, await model.score(test));
}

test.each([
  ["ulb", 30, 17],
  ["card_transdata", 7, 874],
  ["amexpert", 16, 812],
])("the %s stand-in has the real columns and share, and follows its seed", (name, width, fraud) => {
  const data = simulateDataset(name, { rows: 10_000 });
  expect(data.columns.map((column) => column.name)).toEqual(catalogue[name].features);
  expect([data.columns.length, classCounts(data).fraud]).toEqual([width, fraud]);
  const small = (seed) => simulateDataset(name, { rows: 50, seed });
  expect(small(1)).toEqual(small(1));
  expect(small(1).columns).not.toEqual(small(2).columns);
});

test.each(Object.keys(catalogue))(
  "the %s stand-in can be learned, but not perfectly",
  async (name) => {
    const split = stratifiedSplit(simulateDataset(name, { rows: 8000, fraudShare: 0.05 }), {
      testFraction: 0.5,
    });
    const precision = await precisionOf(split.train, split.test);
    expect(precision).toBeGreaterThan(0.6);
    expect(precision).toBeLessThan(0.98);
  },
);

test.each([
  ["none", [0, 0, 0, 0]],
  ["abrupt", [0, 0, 1, 1]],
  ["gradual", [0, 0.2, 0.8, 1]],
  ["recurring", [0, 1, 0, 1]],
])("with drift %s, the second concept has these shares by quarter: %j", (drift, shares) => {
  const { times, concepts } = simulateTransactions({ cards: 20, days: 80, drift });
  expect(times).toEqual(times.toSorted());
  const found = shares.map((_, quarter) => {
    const rows = concepts.filter(
      (_concept, row) => Math.floor(times[row] / (20 * 86_400)) === quarter,
    );
    return rows.filter(Boolean).length / rows.length;
  });
  expect(found).toEqual(shares.map((share) => expect.closeTo(share, 1)));
});

test("an abrupt drift defeats an old model, and not a new one", async () => {
  const { data } = simulateTransactions({ cards: 150, fraudShare: 0.05, drift: "abrupt" });
  expect(classCounts(data).fraud / data.rowCount).toBeCloseTo(0.05, 1.7);
  const part = (from, to) =>
    takeRows(data, rowRange(Math.floor(from * data.rowCount), Math.floor(to * data.rowCount)));
  expect(await precisionOf(part(0, 0.3), part(0.3, 0.48))).toBeGreaterThan(0.5);
  expect(await precisionOf(part(0, 0.3), part(0.8, 1))).toBeLessThan(0.15);
  expect(await precisionOf(part(0.52, 0.8), part(0.8, 1))).toBeGreaterThan(0.5);
});
