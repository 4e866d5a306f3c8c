import { appendSynthetic, classCounts, datasetFromRows } from "@fraudkit/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rollingFolds, timeSplit } from "./by-time.ts";
import { duplicateGroups } from "./duplicates.ts";
import { stratifiedSample } from "./sample.ts";
import { stratifiedFolds, stratifiedSplit } from "./stratified.ts";

const upTo = (count) => [...Array(count).keys()];
/** Every `every`th row is fraud. */
function dataOf(rows, every, valueOf = (row) => row) {
  return datasetFromRows(
    upTo(rows).map((row) => [valueOf(row)]),
    upTo(rows).map((row) => valueOf(row) % every === 0),
    ["t"],
  );
}
const valuesOf = (data) => [...data.columns[0].values];
const shared = ({ train, test }) =>
  valuesOf(test).filter((value) => valuesOf(train).includes(value));

describe("stratified", () => {
  test("a split has exact class counts, and follows its seed", () => {
    const data = dataOf(1000, 20);
    const split = stratifiedSplit(data, { testFraction: 0.3, seed: 1 });
    expect(classCounts(split.test)).toEqual({ legitimate: 285, fraud: 15 });
    expect([...valuesOf(split.train), ...valuesOf(split.test)].sort((a, b) => a - b)).toEqual(
      upTo(1000),
    );
    expect(stratifiedSplit(data, { testFraction: 0.3, seed: 1 }).testRows).toEqual(split.testRows);
    expect(stratifiedSplit(data, { testFraction: 0.3, seed: 2 }).testRows).not.toEqual(
      split.testRows,
    );
  });

  test.each([0.01, 0.99])(
    "two frauds go to different sides at a fraction of %f",
    (testFraction) => {
      expect(classCounts(stratifiedSplit(dataOf(100, 50), { testFraction }).test).fraud).toBe(1);
    },
  );

  test("folds test on each row once, with frauds shared evenly", () => {
    const folds = stratifiedFolds(dataOf(103, 9), { folds: 5 });
    expect(folds.flatMap(({ testRows }) => [...testRows]).sort((a, b) => a - b)).toEqual(upTo(103));
    expect(folds.map((fold) => classCounts(fold.test).fraud)).toEqual([3, 3, 2, 2, 2]);
    expect(folds.flatMap(shared)).toEqual([]);
  });

  test("too few frauds are refused, with the counts", () => {
    expect(() => stratifiedFolds(dataOf(30, 10))).toThrow(
      /3 fraud rows and 27 legitimate.*at most 3 folds/,
    );
    expect(() => stratifiedSplit(dataOf(30, 10, (row) => row % 10))).toThrow(
      /3 fraud rows \(1 distinct\)/,
    );
  });

  test("duplicates stay on one side unless that is turned off", () => {
    const data = dataOf(300, 5, (row) => row % 100);
    expect([stratifiedSplit(data), ...stratifiedFolds(data)].flatMap(shared)).toEqual([]);
    expect(stratifiedSplit(data).test.rowCount).toBe(60);
    expect(shared(stratifiedSplit(data, { keepDuplicatesTogether: false }))).not.toEqual([]);
  });

  test("duplicates are those that comparing every pair finds", () => {
    const cell = fc.constantFrom(0, -0, 1, -1, 0.1, Number.NaN);
    const property = fc.property(
      fc.array(fc.tuple(cell, cell, fc.boolean()), { minLength: 1, size: "medium" }),
      (rows) => {
        const data = datasetFromRows(
          rows.map((row) => row.slice(0, 2)),
          rows.map((row) => row[2]),
        );
        const keys = rows.map(String);
        expect([...duplicateGroups(data)]).toEqual(keys.map((key) => keys.indexOf(key)));
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test("synthetic rows are tested on only when that is asked for", () => {
    const data = appendSynthetic(dataOf(100, 10), {
      labels: new Uint8Array(50).fill(1),
      fill: (values) => values.set(upTo(50).map((row) => row + 0.5)),
    });
    const tested = (split) => split.test.origins.synthetic.filter(Boolean).length;
    expect([stratifiedSplit(data), ...stratifiedFolds(data)].map(tested)).toEqual([
      0, 0, 0, 0, 0, 0,
    ]);
    expect(tested(stratifiedSplit(data, { allowSyntheticInTest: true }))).toBeGreaterThan(0);
    expect(() => timeSplit(data)).toThrow("Split first");
  });

  test.each([
    [{ fraction: 0.1 }, { legitimate: 95, fraud: 5 }],
    [{ rows: 4 }, { legitimate: 3, fraud: 1 }],
    [{ rows: 5000 }, { legitimate: 950, fraud: 50 }],
    [{ counts: { legitimate: 7, fraud: 50 } }, { legitimate: 7, fraud: 50 }],
  ])("a sample of %j", (options, counts) => {
    const sample = stratifiedSample(dataOf(1000, 20), options);
    expect(classCounts(sample)).toEqual(counts);
    expect(new Set(valuesOf(sample)).size).toBe(sample.rowCount);
  });
});

describe("by time", () => {
  const spans = ({ train, test }) =>
    [train, test].map(valuesOf).flatMap((times) => [times[0], times.at(-1)]);
  const backwards = dataOf(100, 3, (row) => 99 - row);

  test("a split sorts the rows and leaves the gap", () => {
    expect(spans(timeSplit(backwards, { time: "t", gap: 7 }))).toEqual([0, 72, 80, 99]);
    expect(spans(timeSplit(backwards, { time: valuesOf(backwards), window: 10 }))).toEqual([
      70, 79, 80, 99,
    ]);
  });

  test("simultaneous rows stay together", () => {
    const time = upTo(100).map((row) => Math.floor(row / 25));
    expect(spans(timeSplit(dataOf(100, 3), { time }))).toEqual([0, 74, 75, 99]);
  });

  test("folds roll forward, even when the gap is a large part of the span", () => {
    expect(rollingFolds(backwards, { time: "t", folds: 2, gap: 40 }).map(spans)).toEqual([
      [0, 19, 60, 79],
      [0, 39, 80, 99],
    ]);
    expect(rollingFolds(backwards, { time: "t", folds: 2, warmUp: 0.6 }).map(spans)).toEqual([
      [0, 59, 60, 79],
      [0, 79, 80, 99],
    ]);
  });

  test("a period without fraud, or a row without a time, is refused", () => {
    expect(() => rollingFolds(dataOf(60, 20))).toThrow(
      /test period of fold 1 has 0 fraud and 10 legitimate/,
    );
    expect(() => timeSplit(dataOf(3, 2), { time: [1, Number.NaN, 3] })).toThrow(
      "row 2 has no time",
    );
  });
});
