import { datasetFromRows, featuresFromRows, takeRows } from "@fraudkit/core";
import { describe, expect, test } from "vitest";
import { contents } from "../../../../fixtures/data/files.mjs";
import reference from "../../../../fixtures/data/scalers.json" with { type: "json" };
import {
  labelEncoder,
  minMaxScaler,
  oneHotEncoder,
  robustScaler,
  rowsFromSource,
  simulateDataset,
  stackDatasets,
  standardScaler,
} from "../index.ts";

async function applied(transformer, train, later = train) {
  return (await transformer.fit(featuresFromRows(train))).transform(featuresFromRows(later));
}

describe.each([
  ["minMax", minMaxScaler],
  ["standard", standardScaler],
  ["robust", robustScaler],
])("the %s scaler", (name, scaler) => {
  test("matches scikit-learn, and gives plain numbers", async () => {
    const scaled = await applied(scaler(), reference.train, reference.later);
    for (const [at, values] of Object.values(contents(scaled)).entries()) {
      expect(values).toEqual(
        reference[name].map((row) => (row[at] === null ? null : expect.closeTo(row[at], 12))),
      );
      expect([scaled.columns[at].kind, scaled.columns[at].decimals]).toEqual(["number", undefined]);
    }
  });

  test("sends a constant to 0, but does not take tiny values for one", async () => {
    const rows = Array.from({ length: 1000 }, (_, row) => [14.62, row, row * 1e-200, null]);
    const { x1, x2, x3, x4 } = contents(await applied(scaler(), rows));
    expect([new Set(x1), new Set(x4)]).toEqual([new Set([0]), new Set([null])]);
    expect(x3).toEqual(x2.map((value) => expect.closeTo(value, 10)));
  });

  test("leaves categories, and columns that were not chosen", async () => {
    const rows = [
      [1, 10, "a"],
      [3, 30, "b"],
    ];
    expect(contents(await applied(scaler({ columns: ["x1"] }), rows))).toMatchObject({
      x2: [10, 30],
      x3: ["a", "b"],
    });
    await expect(applied(scaler({ columns: ["x3"] }), rows)).rejects.toThrow(
      "does not hold numbers",
    );
  });
});

describe("encoders", () => {
  const train = [
    ["web", 1],
    ["shop", 2],
  ];
  const later = [
    ["web", 1],
    ["app", 2],
    [null, 3],
    ["shop", 4],
  ];

  test.each([
    [labelEncoder(), { x1: [1, null, null, 0] }],
    [labelEncoder({ unknown: "code" }), { x1: [1, 2, 2, 0] }],
    [oneHotEncoder(), { "x1=shop": [0, 0, 0, 1], "x1=web": [1, 0, 0, 0] }],
  ])("treat a new category as a gap, case %#", async (encoder, encoded) => {
    expect(contents(await applied(encoder, train, later))).toEqual({
      ...encoded,
      x2: [1, 2, 3, 4],
    });
  });

  test("learn nothing from categories that only the test rows have", async () => {
    const data = datasetFromRows(later, [0, 1, 0, 1]);
    const encoded = await (await oneHotEncoder().fit(takeRows(data, [0, 3]))).transform(data);
    expect(Object.keys(contents(encoded))).toEqual(["x1=shop", "x1=web", "x2"]);
  });

  test("refuse to expand an id", async () => {
    const ids = Array.from({ length: 5000 }, (_, row) => [`id ${row}`]);
    await expect(applied(oneHotEncoder(), ids)).rejects.toThrow(/"x1" has 5000 categories/);
  });
});

test("stacked rows know their source, and have gaps in the other's columns", () => {
  const stacked = stackDatasets([
    simulateDataset("ulb", { rows: 3 }),
    simulateDataset("amexpert", { rows: 2 }),
  ]);
  expect(stacked.columns).toHaveLength(46);
  expect([...rowsFromSource(stacked, "amexpert")]).toEqual([3, 4]);
  expect(contents(stacked).age.map((age) => age === null)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
