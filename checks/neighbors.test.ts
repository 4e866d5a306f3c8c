import { svm, svmDecisionValues } from "@fraudkit/classifiers";
import { classCounts, type Dataset, rowRange, rowsWhere } from "@fraudkit/core";
import { loadDataset, standardScaler, stratifiedSplit } from "@fraudkit/data";
import { meanImputer } from "@fraudkit/imputation";
import { findBorderRows, findNeighborsWithin } from "@fraudkit/neighbors";
import { smote } from "@fraudkit/resampling";
import { expect, test } from "vitest";

const source = { folder: process.env.FRAUDKIT_DATA ?? "data", download: false };
const { data: ulb } = await loadDataset("ulb", source);
const standardised = await (await standardScaler().fit(ulb)).transform(ulb);

function bruteForce({ columns, rowCount }: Dataset, query: number, count: number) {
  const squares = new Float64Array(rowCount);
  for (const { values } of columns) {
    for (let row = 0; row < rowCount; row++) squares[row] += (values[row] - values[query]) ** 2;
  }
  squares[query] = Infinity;
  return Array.from({ length: count }, () => {
    let nearest = 0;
    for (let row = 1; row < rowCount; row++) if (squares[row] < squares[nearest]) nearest = row;
    squares[nearest] = Infinity;
    return nearest;
  });
}

test.each([
  ["raw", ulb],
  ["standardised", standardised],
])("the search on %s ULB rows is exact, for outlying frauds too", async (_name, data) => {
  const { indices } = await findNeighborsWithin(data, { neighbors: 3 });
  const listOf = (row: number) => [...indices.subarray(3 * row, 3 * row + 3)];
  const everyRow = rowRange(0, data.rowCount);
  const checked = [...rowsWhere(data.labels, 1), ...everyRow.filter((row) => row % 200 === 0)];
  expect(checked.map(listOf)).toEqual(checked.map((row) => bruteForce(data, row, 3)));
  const { rows } = await findBorderRows(data, { neighbors: 3 });
  const isMixed = (row: number) =>
    listOf(row).some((other) => data.labels[other] !== data.labels[row]);
  expect(rows).toEqual(everyRow.filter(isMixed));
});

test("SMOTE on AmExpert's mixed table keeps to the values that defaulters have", async () => {
  const { data: withGaps } = await loadDataset("amexpert", source);
  const data = await (await meanImputer().fit(withGaps)).transform(withGaps);
  const result = await smote({ seed: 5 }).resample(data);
  expect(classCounts(result).fraud).toBe(classCounts(data).legitimate);
  data.columns.forEach(({ name, kind, values }, column) => {
    const real = values.filter((_, row) => data.labels[row] === 1).sort();
    const made = result.columns[column].values.subarray(data.rowCount);
    const seen = new Set(real);
    const fits = (value: number) =>
      kind === "category"
        ? seen.has(value)
        : value >= real[0] &&
          value <= real[real.length - 1] &&
          (kind === "number" || Number.isInteger(value));
    expect(made.every(fits), name).toBe(true);
  });
});

test("the SVM on ULB meets the optimality conditions", async () => {
  const { train } = stratifiedSplit(standardised, { seed: 5 });
  const model = await svm().fit(train);
  const margins = (await svmDecisionValues(model, train)).map(
    (value, row) => value * (2 * train.labels[row] - 1),
  );
  const { coefficients } = model.state;
  const inside = margins.filter((margin) => margin < 1 - 2e-3).length;
  const notOutside = margins.filter((margin) => margin < 1 + 2e-3).length;
  expect(inside).toBeLessThanOrEqual(coefficients.filter((value) => Math.abs(value) === 1).length);
  expect(notOutside).toBeGreaterThanOrEqual(coefficients.length);
});
