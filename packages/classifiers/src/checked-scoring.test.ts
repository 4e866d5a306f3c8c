// These models check values as they read them, a stretch at a time, rather than beforehand.
import { createFeatures, rowRange, takeRows } from "@fraudkit/core";
import { exampleData } from "@fraudkit/core/contracts";
import { describe, expect, test } from "vitest";
import { decisionTree, gradientBoosting, logisticRegression } from "./index.ts";

const data = exampleData(200);

function repeated(rowCount) {
  return takeRows(
    data,
    rowRange(0, rowCount).map((row) => row % data.rowCount),
  );
}

function withValue(rowCount, row, value) {
  return createFeatures(
    repeated(rowCount).columns.map((column) =>
      column.name === "trust" ? { ...column, values: column.values.with(row, value) } : column,
    ),
  );
}

describe.each(
  [logisticRegression, decisionTree, gradientBoosting].map((f) => [f.descriptor.name, f]),
)("%s", (_name, factory) => {
  const fitting = factory().fit(data);

  test.each([1, 1001, 70_003])("refuses a value too large, among %i rows", async (rowCount) => {
    const model = await fitting;
    for (const row of [0, rowCount - 1]) {
      for (const value of [Infinity, -3.401e38, 1e300]) {
        await expect(model.score(withValue(rowCount, row, value))).rejects.toThrow(
          `row ${row + 1} of "trust" is ${value}`,
        );
      }
      const scores = await model.score(withValue(rowCount, row, -3.4e38));
      expect(scores.every((score) => score >= 0 && score <= 1)).toBe(true);
    }
  });

  test("scores a row alike wherever it stands", async () => {
    const model = await fitting;
    const few = await model.score(data);
    const many = await model.score(repeated(70_003));
    expect(many.findIndex((score, row) => score !== few[row % few.length])).toBe(-1);
  });
});

test.each([0, 8192, 20_002])("a linear model refuses a gap in row index %i", async (row) => {
  const model = await logisticRegression().fit(data);
  await expect(model.score(withValue(20_003, row, NaN))).rejects.toThrow(
    `row ${row + 1} of "trust" is missing`,
  );
});
