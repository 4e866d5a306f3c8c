import { appendSynthetic, datasetFromRows, LeakError, rowsBehind, takeRows } from "@fraudkit/core";
import { expect, test } from "vitest";
import { evaluate } from "./index.ts";

const data = datasetFromRows([[0.1], [0.9], [0.2], [0.8], [0.6], [0.3]], [0, 1, 0, 1, 0, 1]);
const [train, held] = [takeRows(data, [0, 1]), takeRows(data, [2, 3, 4, 5])];
const model = { fittedOn: rowsBehind(train), score: async ({ columns }) => columns[0].values };

test("measures held-out rows, with their weights", async () => {
  const { confusion, metrics } = await evaluate(model, {
    ...held,
    weights: Float64Array.of(1, 2, 3, 4),
  });
  expect(confusion).toEqual({
    trueNegatives: 1,
    truePositives: 2,
    falsePositives: 3,
    falseNegatives: 4,
  });
  expect(metrics.accuracy).toBe(0.3);
  expect((await evaluate(model, held, { threshold: 0.3 })).metrics.recall).toBe(1);
});

const withSynthetic = appendSynthetic(held, {
  labels: Uint8Array.of(1),
  fill: (values) => values.fill(0.7),
});

test.each([
  ["the model's training rows", data, "fitted-rows", "synthetic-rows", "2 of the 6"],
  [
    "rows that an earlier step saw",
    { ...held, shapedBy: rowsBehind(data) },
    "fitted-rows",
    "synthetic-rows",
    "4 of the 4",
  ],
  ["synthetic rows", withSynthetic, "synthetic-rows", "fitted-rows", "1 of the 5"],
])("refuses %s unless that leak is named", async (_, rows, leak, otherLeak, counts) => {
  await expect(evaluate(model, rows)).rejects.toThrow(LeakError);
  await expect(evaluate(model, rows, { allow: [otherLeak] })).rejects.toThrow(counts);
  expect((await evaluate(model, rows, { allow: [leak] })).scores).toHaveLength(rows.rowCount);
});

test("refuses a fold that lacks a class, with the counts", async () => {
  await expect(evaluate(model, takeRows(data, [2, 4]))).rejects.toThrow("0 fraud and 2 legitimate");
});
