import { datasetFromRecords, randomStream, rowRange, takeRows } from "@fraudkit/core";
import { expect, test } from "vitest";
import { seenShare, sketchRows } from "./row-sketch.ts";
import { screenColumns } from "./screening.ts";

const random = randomStream(2);
const records = Array.from({ length: 2000 }, (_, row) => {
  const fraud = random.uniform() < 0.05;
  return {
    fraud,
    reference: `R${random.integer(1e9)}`,
    line: row + 1,
    account: 1e9 + random.integer(8e9),
    shopId: random.integer(50),
    paid: random.integer(50),
    country: `c${random.integer(30)}`,
    cents: random.integer(1e7),
    day: Math.floor(row / 20),
    strong: random.normal() + (fraud ? 3 : 0),
    scenario: fraud ? 1 + random.integer(3) : 0,
    refund: fraud ? random.uniform() : null,
    outcome: fraud ? "chargeback" : ["settled", "pending"][random.integer(2)],
  };
});
const data = datasetFromRecords(records, { label: "fraud" });

test("ids, clocks and leaks are found, and honest columns are left alone", async () => {
  const findings = await screenColumns(
    data,
    Float64Array.from(records, (_, row) => row * 60),
  );
  expect(Object.fromEntries(findings.map(({ column, kind }) => [column, kind]))).toEqual({
    reference: "id",
    line: "id",
    account: "id",
    shopId: "id",
    day: "clock",
    scenario: "leak",
    refund: "leak",
    outcome: "leak",
  });
});

test("a sketch tells how many rows were in training", () => {
  const sketch = sketchRows(takeRows(data, rowRange(0, 1000)));
  expect(seenShare(sketch, takeRows(data, rowRange(1000, 2000)))).toBe(0);
  expect(seenShare(sketch, takeRows(data, rowRange(750, 1750)))).toBeCloseTo(0.25, 2);
});

test("rows that coincide because they have few values are not taken for training rows", () => {
  const coarse = {
    rowCount: data.rowCount,
    columns: data.columns.filter(({ name }) => ["paid", "country"].includes(name)),
  };
  expect(
    seenShare(
      sketchRows(takeRows(coarse, rowRange(0, 1000))),
      takeRows(coarse, rowRange(1000, 2000)),
    ),
  ).toBe(0);
});
