import { randomForest } from "@fraudkit/classifiers";
import {
  createDataset,
  featuresFromRecords,
  featuresFromRows,
  numberColumn,
  randomStream,
  rowsWhere,
  takeRows,
} from "@fraudkit/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { columnShapes, ksScore } from "./column-shapes.ts";
import { closestRowDistances } from "./copying.ts";
import { syntheticQuality } from "./report.ts";
import { categoryCoverage, correlationSimilarity } from "./structure.ts";

const channels = (text: string) =>
  featuresFromRecords(text.split("").map((channel) => ({ channel })));

test("the KS score is one minus the widest gap between the two distribution functions", () => {
  const sample = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1 });
  const shareUpTo = (values: number[], x: number) =>
    values.filter((value) => value <= x).length / values.length;
  fc.assert(
    fc.property(sample, sample, (a, b) => {
      const gaps = [...a, ...b].map((x) => Math.abs(shareUpTo(a, x) - shareUpTo(b, x)));
      expect(ksScore([...a, Number.NaN], b)).toBeCloseTo(1 - Math.max(...gaps), 12);
    }),
  );
});

test("categories are matched by their text, not by their codes", () => {
  // The shares are (1/2, 1/4, 1/4, 0) and (1/4, 1/2, 0, 1/4).
  const [real, synthetic] = [channels("aabc"), channels("dbba")];
  expect(columnShapes(real, synthetic).columns).toEqual([
    { name: "channel", measure: "total-variation", score: 0.5 },
  ]);
  expect(categoryCoverage(real, synthetic).columns).toMatchObject([{ missing: ["c"] }]);
  expect(categoryCoverage(real, synthetic).mean).toBeCloseTo(2 / 3);
});

test("turning a column over reverses two of three correlations", () => {
  const table = (sign: number) => featuresFromRows([1, 2, 4].map((x) => [x, 2 * x, sign * x]));
  expect(correlationSimilarity(table(1), table(-1))).toBeCloseTo(1 / 3);
});

test("distances to the closest row are in units of the training rows' spread", async () => {
  const column = (...values: number[]) => featuresFromRows(values.map((value) => [value]));
  const tables = { train: column(-10, 10), heldOut: column(14), synthetic: column(10, 9, -13) };
  const distances = await closestRowDistances(tables);
  expect(distances.synthetic).toBeCloseTo(0.1);
  expect(distances.ratio).toBeCloseTo(0.25);
  expect(distances.copies).toBeCloseTo(1 / 3);
});

describe("syntheticQuality", () => {
  /** Every other row is a fraud, whose two columns are centred on `centre`. */
  function simulate(seed: number, centre = 3) {
    const random = randomStream(seed);
    const labels = Array.from({ length: 400 }, (_, row) => row % 2);
    const column = (name: string) =>
      numberColumn(
        name,
        Float64Array.from(labels, (label) => random.normal() + centre * label),
      );
    return createDataset({ columns: [column("x"), column("y")], labels });
  }
  const frauds = (data: ReturnType<typeof simulate>) => takeRows(data, rowsWhere(data.labels, 1));
  const real = { train: simulate(1), heldOut: simulate(2) };
  const options = { classifier: randomForest({ trees: 15 }) };

  test.each([
    ["both classes", simulate(3)],
    ["frauds alone", frauds(simulate(3))],
  ])("fresh rows from the true distribution score well: %s", async (_, synthetic) => {
    const quality = await syntheticQuality({ ...real, synthetic }, options);
    expect(quality.shapes.mean).toBeGreaterThan(0.85);
    expect(Math.abs(quality.detectionAuc - 0.5)).toBeLessThan(0.1);
    expect(Math.abs(quality.closestRow.ratio - 1)).toBeLessThan(0.3);
    expect(quality.trainedOnSynthetic?.rocAuc).toBeGreaterThan(0.95);
  });

  test("rows from elsewhere are detected, and teach nothing", async () => {
    const quality = await syntheticQuality(
      { ...real, synthetic: frauds(simulate(3, -3)) },
      options,
    );
    expect(quality.shapes.mean).toBeLessThan(0.05);
    expect(quality.detectionAuc).toBeGreaterThan(0.98);
    expect(quality.trainedOnSynthetic?.rocAuc).toBeLessThan(0.6);
  });

  test("copies are shown up by their distance alone", async () => {
    const { rowCount, columns } = real.train;
    const quality = await syntheticQuality({ ...real, synthetic: { rowCount, columns } }, options);
    expect(quality.shapes.mean).toBeGreaterThan(0.85);
    expect(quality.closestRow).toMatchObject({ ratio: 0, copies: 1 });
    expect(quality.trainedOnSynthetic).toBeUndefined();
  });

  test("refuses an empty table, and one that lacks a column", async () => {
    await expect(
      syntheticQuality({ ...real, synthetic: takeRows(real.train, []) }),
    ).rejects.toThrow(/without rows/);
    await expect(syntheticQuality({ ...real, synthetic: channels("ab") })).rejects.toThrow(
      /no column "x"/,
    );
  });
});
