import {
  classCounts,
  createDataset,
  type Dataset,
  datasetFromRecords,
  datasetFromRows,
  randomStream,
  rowRange,
  rowsWhere,
  type Sampler,
} from "@fraudkit/core";
import { describe, expect, test } from "vitest";
import { adasyn, borderlineSmote, randomOverSampling, smote, smoteEnn } from "../index.ts";

function blobs(legitimate: number, fraud: number, separation = 1) {
  const random = randomStream(7);
  const labels = Array.from({ length: legitimate + fraud }, (_, row) => Number(row >= legitimate));
  const rows = labels.map((label) => [0, 1, 2].map(() => random.normal() + separation * label));
  return datasetFromRows(rows, labels);
}

const rowOf = (data: Dataset, row: number) => data.columns.map(({ values }) => values[row]);
const addedRows = (data: Dataset) => [...rowsWhere(data.origins.synthetic, 1)];
const addedValues = (data: Dataset, column: number) =>
  addedRows(data).map((row) => data.columns[column].values[row]);

/** How far `point` is along the segment, or NaN if it is not on it. */
function stepAlong(point: number[], from: number[], to: number[]) {
  const step = (point[0] - from[0]) / (to[0] - from[0]);
  const isOn = point.every((x, i) => Math.abs(from[i] + step * (to[i] - from[i]) - x) < 1e-9);
  return isOn && step >= 0 && step <= 1 ? step : Number.NaN;
}

function nearest(data: Dataset, row: number, among: Int32Array, count: number) {
  const distance = (other: number) =>
    Math.hypot(...data.columns.map(({ values }) => values[other] - values[row]));
  return [...among]
    .filter((other) => other !== row)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, count);
}

async function withNotices(sampler: Sampler, data: Dataset) {
  const notices: string[] = [];
  const result = await sampler.resample(data, { onNotice: (notice) => notices.push(notice) });
  return { result, notices: notices.join("\n") };
}

describe.each(Object.entries({ smote, adasyn, borderlineSmote, randomOverSampling }))(
  "%s",
  (_name, create) => {
    test.each([
      [1, 203],
      [0.5, 101],
      [0.154, 31],
    ])("ratio %f leaves exactly %i frauds", async (ratio, fraud) => {
      const result = await create({ ratio }).resample(blobs(203, 30));
      expect(classCounts(result)).toEqual({ legitimate: 203, fraud });
    });

    test("real rows come first, and each new row names a fraud as its parent", async () => {
      const data = blobs(100, 20);
      const { columns, origins } = await create().resample(data);
      expect(columns[1].values.subarray(0, 120)).toEqual(data.columns[1].values);
      expect(rowsWhere(origins.synthetic, 1)).toEqual(rowRange(120, 200));
      expect(origins.row.subarray(120).every((parent) => data.labels[parent] === 1)).toBe(true);
    });

    test("a ratio already met changes nothing, and says so", async () => {
      const { result, notices } = await withNotices(create({ ratio: 0.1 }), blobs(100, 20));
      expect(result.rowCount).toBe(120);
      expect(notices).toMatch(/20 rows against 100 already meet the ratio 0.1/);
    });

    test("the legitimate class is enlarged when it is the smaller", async () => {
      const result = await create().resample(blobs(20, 60));
      expect(classCounts(result)).toEqual({ legitimate: 60, fraud: 60 });
    });
  },
);

describe.each(Object.entries({ smote, adasyn, borderlineSmote }))("%s", (_name, create) => {
  test("each new row lies between its parent and one of the parent's nearest frauds", async () => {
    const data = blobs(400, 40);
    const result = await create({ neighbors: 3 }).resample(data);
    const ranks = new Set<number>();
    const steps = addedRows(result).map((row) => {
      const parent = result.origins.row[row];
      const along = nearest(data, parent, rowsWhere(data.labels, 1), 3).map((partner) =>
        stepAlong(rowOf(result, row), rowOf(data, parent), rowOf(data, partner)),
      );
      const rank = along.findIndex((step) => step >= 0);
      ranks.add(rank);
      return along[rank];
    });
    expect(ranks).toEqual(new Set([0, 1, 2]));
    expect(steps.reduce((sum, step) => sum + step) / steps.length).toBeCloseTo(0.5, 1);
  });

  test("too few frauds are refused, with the largest usable setting", async () => {
    await expect(create().resample(blobs(50, 5))).rejects.toThrow(
      /fraud class has 5 rows, so "neighbors" can be at most 4/,
    );
    await expect(create().resample(blobs(50, 1))).rejects.toThrow(/one row cannot be interpolated/);
  });

  test("a gap is refused, with its place and the remedy", async () => {
    const data = datasetFromRows([[1], [null], [3]], [0, 0, 1]);
    await expect(create().resample(data)).rejects.toThrow(/row 2 of "x1" is missing.*imputer/);
  });

  test("integers are rounded, money keeps its cents, and categories stay in the class", async () => {
    const random = randomStream(5);
    const records = Array.from({ length: 1000 }, (_, row) => ({
      rating: 1 + random.integer(5),
      amount: random.integer(10_000) / 100,
      shop: row % 5 ? "abc"[random.integer(3)] : "ac"[random.integer(2)],
      fraud: row % 5 === 0,
    }));
    const result = await create().resample(datasetFromRecords(records, { label: "fraud" }));
    expect(new Set(addedValues(result, 0))).toEqual(new Set([1, 2, 3, 4, 5]));
    expect(addedValues(result, 1).filter((x) => Number(x.toFixed(2)) !== x)).toEqual([]);
    expect(new Set(addedValues(result, 2))).toEqual(new Set([0, 2]));
  });
});

function withFrauds(frauds: (number | string | null)[][], legitimate: (number | string)[]) {
  const rows = [...frauds, ...Array.from({ length: 300 }, () => legitimate)];
  return datasetFromRows(
    rows,
    rows.map((_, row) => row < frauds.length),
  );
}

test("rounding goes to the nearest integer, not downwards", async () => {
  const result = await smote({ neighbors: 1 }).resample(withFrauds([[3], [4]], [0]));
  const fours = addedValues(result, 0).filter((value) => value === 4);
  expect(fours.length / 298).toBeCloseTo(0.5, 1);
});

test("a category is the most frequent among the neighbours, without the parent's vote", async () => {
  const frauds = ["a", "b", "b", "c"].map((shop, row) => [row, shop]);
  const result = await smote({ neighbors: 3 }).resample(withFrauds(frauds, [9, "a"]));
  const childrenOf = (parent: number) =>
    new Set(addedValues(result, 1).filter((_, i) => result.origins.row[304 + i] === parent));
  expect(childrenOf(0)).toEqual(new Set([1]));
  expect(childrenOf(1)).toEqual(new Set([0, 1, 2]));
});

test.each([
  ["constant numbers", (shop: string) => [14.62, shop]],
  ["no numbers", (shop: string) => [shop, shop]],
])("categories still count with %s", async (_name, rowFor) => {
  const frauds = "abababab".split("").map(rowFor);
  const result = await smote({ neighbors: 3 }).resample(withFrauds(frauds, rowFor("c")));
  const parents = addedRows(result).map((row) => rowOf(result, result.origins.row[row]));
  expect(addedRows(result).map((row) => rowOf(result, row))).toEqual(parents);
});

test("a row's copy is its neighbour, and the row itself is not", async () => {
  const frauds = [[0.123456], [0.123456], [5.654321]];
  const result = await smote({ neighbors: 2 }).resample(withFrauds(frauds, [9]));
  const ofCopy = addedValues(result, 0).filter((_, i) => result.origins.row[303 + i] === 1);
  const unmoved = ofCopy.filter((value) => value === 0.123456).length / ofCopy.length;
  expect(unmoved).toBeGreaterThan(0.35);
  expect(unmoved).toBeLessThan(0.65);
});

test.each([
  [adasyn, /equal shares/],
  [borderlineSmote, /no minority row is on the border/],
])("well-separated classes use every fraud, with a notice", async (create, notice) => {
  const { result, notices } = await withNotices(create(), blobs(400, 20, 100));
  expect(new Set(result.origins.row.subarray(420)).size).toBe(20);
  expect(result.rowCount).toBe(800);
  expect(notices).toMatch(notice);
});

test("variant 2 of Borderline-SMOTE goes at most halfway to a legitimate row", async () => {
  const data = blobs(200, 40);
  const result = await borderlineSmote({ variant: 2 }).resample(data);
  const longest = [0, 0];
  for (const row of addedRows(result)) {
    const parent = result.origins.row[row];
    const partners = nearest(data, parent, rowRange(0, 240), 5);
    const along = partners.map((partner) =>
      stepAlong(rowOf(result, row), rowOf(data, parent), rowOf(data, partner)),
    );
    const rank = along.findIndex((step) => step >= 0);
    const label = data.labels[partners[rank]];
    longest[label] = Math.max(longest[label], along[rank]);
  }
  expect(longest[0]).toBeCloseTo(0.475, 1);
  expect(longest[0]).toBeLessThanOrEqual(0.5);
  expect(longest[1]).toBeGreaterThan(0.9);
});

test.each([
  [smote, { neighbors: 2 }],
  [adasyn, { neighbors: 2 }],
  [borderlineSmote, { neighbors: 2 }],
  [borderlineSmote, { dangerNeighbors: 5 }],
  [borderlineSmote, { variant: 2 }],
  [smoteEnn, { neighbors: 2 }],
  [smoteEnn, { cleaningNeighbors: 5 }],
  [smoteEnn, { rule: "mode" }],
])("each option changes the output (case %#)", async ({ descriptor }, options) => {
  const data = blobs(200, 40);
  const usual = await descriptor.create().resample(data);
  const changed = await descriptor.create(options).resample(data);
  expect(changed.columns[0].values).not.toEqual(usual.columns[0].values);
});

test("random over-sampling copies whole rows, with their gaps and weights", async () => {
  const { columns, labels } = withFrauds(
    [
      [null, "a"],
      [2, null],
    ],
    [9, "c"],
  );
  const weights = Array.from(labels, (_, row) => row + 1);
  const result = await randomOverSampling().resample(createDataset({ columns, labels, weights }));
  for (const row of addedRows(result)) {
    const parent = result.origins.row[row];
    expect(rowOf(result, row)).toEqual(rowOf(result, parent));
    expect(result.weights?.[row]).toBe(parent + 1);
  }
  expect(new Set(result.origins.row.subarray(302))).toEqual(new Set([0, 1]));
});
