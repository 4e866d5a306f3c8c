import { expect, test } from "vitest";
import {
  alignColumns,
  appendSynthetic,
  concatenateDatasets,
  countRowsIn,
  datasetFromRecords,
  datasetFromRows,
  featuresFromRecords,
  InputError,
  roundToColumn,
  rowsBehind,
  schemaOf,
  takeRows,
  trainingWeights,
} from "../index.ts";

const payments = () =>
  datasetFromRows(
    [
      [1.25, 3, "web", 0.123456],
      [9.5, null, "shop", 1],
      [4, 1, undefined, 2],
      [0.07, 2, "web", 3],
    ],
    [0, 1, 0, 0],
    ["amount", "tries", "channel", "risk"],
  );

test("kinds, decimals, categories and gaps are read from plain values", () => {
  const data = payments();
  expect(schemaOf(data)).toEqual([
    { name: "amount", kind: "number", decimals: 2 },
    { name: "tries", kind: "integer" },
    { name: "channel", kind: "category", categories: ["shop", "web"] },
    { name: "risk", kind: "number" },
  ]);
  expect([...data.columns[1].values]).toEqual([3, Number.NaN, 1, 2]);
  expect([...data.columns[2].values]).toEqual([1, 0, Number.NaN, 1]);
});

test("a column may be called __proto__ or constructor", () => {
  const records = JSON.parse(
    '[{"__proto__": 1, "constructor": 5, "y": 0}, {"__proto__": 2, "y": 1}]',
  );
  const { columns } = datasetFromRecords(records, { label: "y" });
  expect(columns.map(({ name, values }) => [name, ...values])).toEqual([
    ["__proto__", 1, 2],
    ["constructor", 5, Number.NaN],
  ]);
});

test.each([
  [() => datasetFromRows([[1], [2, 3]], [0, 1]), /Row 2 has 2 values/],
  [() => datasetFromRows([[1], [2]], [0, 2]), /Row 2 has the label 2/],
  [() => datasetFromRows([[1], [2]], [0]), /2 values for 1 rows/],
  [() => datasetFromRows([[1], ["a"]], [0, 1]), /Row 1 of "x1"/],
  [() => datasetFromRows([[1, 2]], [0], ["a", "a"]), /Two columns are named "a"/],
  [() => datasetFromRecords([{ fraud: 1 }], { label: "frad" }), /Did you mean "fraud"/],
  [() => takeRows(payments(), [4]), /no row index 4/],
])("bad input is refused: %#", (make, message) => {
  expect(make).toThrow(InputError);
  expect(make).toThrow(message);
});

test("rows are recognised in another copy of the same data, but not in other data", () => {
  const seen = rowsBehind(takeRows(payments(), [3, 1]));
  expect(countRowsIn(seen, payments().origins)).toBe(2);
  expect(countRowsIn(seen, takeRows(payments(), [0, 2]).origins)).toBe(0);
  expect(countRowsIn(seen, datasetFromRows([[1], [2], [3], [4]], [0, 1, 0, 0]).origins)).toBe(0);
});

test("a synthetic row carries its parent into whatever is fitted on it", () => {
  const data = payments();
  const added = {
    labels: Uint8Array.of(1),
    parents: Int32Array.of(1),
    fill: (values) => values.fill(0),
  };
  const synthetic = takeRows(appendSynthetic(data, added), [4]);
  expect([...synthetic.origins.synthetic, ...synthetic.origins.row]).toEqual([1, 1]);
  expect(countRowsIn(rowsBehind(synthetic), data.origins)).toBe(1);
});

test("stacking matches columns by name, merges categories and keeps sources", () => {
  const other = datasetFromRows([["app", 7.125, 5]], [1], ["channel", "amount", "age"]);
  const { columns, origins } = concatenateDatasets([takeRows(payments(), [3]), other]);
  const [amount, tries, channel, , age] = columns;
  expect([amount.decimals, ...amount.values]).toEqual([3, 0.07, 7.125]);
  expect([...tries.values, ...age.values]).toEqual([2, Number.NaN, Number.NaN, 5]);
  expect([...channel.values].map((code) => channel.categories[code])).toEqual(["web", "app"]);
  expect([...origins.source, ...origins.row]).toEqual([0, 1, 3, 0]);
});

test("new input gets the category codes of training, and a new category is a gap", () => {
  const fresh = featuresFromRecords([{ channel: "web" }, { channel: "app" }]);
  const [channel] = alignColumns(fresh, [schemaOf(payments())[2]]);
  expect([...channel.values]).toEqual([1, Number.NaN]);
});

test("rounding goes to the nearest value that the column can hold", () => {
  expect([...roundToColumn(Float64Array.of(3.9, -0.2), { kind: "integer" })]).toEqual([4, 0]);
  expect([...roundToColumn(Float64Array.of(1.236), { kind: "number", decimals: 2 })]).toEqual([
    1.24,
  ]);
});

test("balanced class weights give both classes half of the total", () => {
  expect([...trainingWeights(payments(), "balanced")]).toEqual([2 / 3, 2, 2 / 3, 2 / 3]);
});
