import { ann } from "@fraudkit/classifiers";
import { rowsWhere, selectColumns, takeRows } from "@fraudkit/core";
import { loadDataset, standardScaler, stratifiedSplit } from "@fraudkit/data";
import { averagePrecision } from "@fraudkit/evaluation";
import { columnShapes, gan } from "@fraudkit/generative";
import { describe, expect, test } from "vitest";

const load = async (name) =>
  (await loadDataset(name, { folder: process.env.FRAUDKIT_DATA, download: false })).data;
const fraudsOf = (data) => takeRows(data, rowsWhere(data.labels, 1));
const ulb = await load("ulb");

/** For each row of `from`, the distance to the closest row of `to`, in rising order. */
function closestDistances(from, to) {
  const squaredDistance = (a, b) =>
    from.columns.reduce(
      (sum, { values }, j) => sum + (values[a] - to.columns[j].values[b]) ** 2,
      0,
    );
  return Float64Array.from({ length: from.rowCount }, (_, a) => {
    let least = Infinity;
    for (let b = 0; b < to.rowCount; b++) least = Math.min(least, squaredDistance(a, b));
    return Math.sqrt(least);
  }).sort();
}

const median = (sorted) => sorted[sorted.length >> 1];

describe("the GAN", () => {
  test.each([11, 12, 13])(
    "resembles ULB's training frauds without collapsing or copying (seed %i)",
    async (seed) => {
      const { train, test } = stratifiedSplit(ulb, { seed });
      const sampled = await (await gan({ seed }).fit(train)).sample(2000);
      const scaler = await standardScaler().fit(fraudsOf(train));
      const [real, heldOut, synthetic] = await Promise.all(
        [fraudsOf(train), fraudsOf(test), sampled].map((rows) => scaler.transform(rows)),
      );
      const naturalGap = median(closestDistances(heldOut, real));
      const toReal = closestDistances(synthetic, real);
      const fromReal = closestDistances(real, synthetic);
      expect(columnShapes(real, synthetic).mean).toBeGreaterThanOrEqual(0.9);
      // Copies would lie closer to the training frauds than unseen frauds do.
      expect(toReal[0]).toBeGreaterThan(0.1);
      expect(median(toReal)).toBeGreaterThan(0.8 * naturalGap);
      // After a collapse, most training frauds would have no sample near them.
      expect(median(fromReal)).toBeLessThan(1.5 * naturalGap);
    },
  );

  test("follows AmExpert's categories and integers", async () => {
    const data = await load("amexpert");
    const usable = data.columns.filter(
      ({ kind, values }) => kind === "category" || !values.includes(NaN),
    );
    const defaults = fraudsOf(
      selectColumns(
        data,
        usable.map(({ name }) => name),
      ),
    );
    const sampled = await (await gan({ epochs: 20, seed: 11 }).fit(defaults)).sample(4000);
    expect(columnShapes(defaults, sampled).mean).toBeGreaterThanOrEqual(0.9);
    const whole = sampled.columns.filter(({ kind }) => kind === "integer");
    expect(whole.length).toBeGreaterThan(0);
    expect(whole.every(({ values }) => values.every(Number.isInteger))).toBe(true);
  });
});

test("the ANN's defaults rank ULB's frauds well, from unscaled columns", async () => {
  const { train, test } = stratifiedSplit(ulb, { seed: 11 });
  const model = await ann({ seed: 11 }).fit(train);
  expect(averagePrecision(test.labels, await model.score(test))).toBeGreaterThan(0.82);
});
