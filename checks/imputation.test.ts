import { rowRange, takeRows } from "@fraudkit/core";
import { loadDataset } from "@fraudkit/data";
import {
  cartImputer,
  gradientBoostingImputer,
  knnImputer,
  randomForestImputer,
} from "@fraudkit/imputation";
import { expect, test } from "vitest";
import scikitLearn from "../fixtures/imputation/amexpert.json" with { type: "json" };

const { data } = await loadDataset("amexpert", {
  folder: process.env.FRAUDKIT_DATA ?? "data",
  download: false,
});
const truth = takeRows(
  data,
  rowRange(0, data.rowCount).filter((row) => row % 10 === 0),
);

// The same fifth of the cells as in the fixture's script.
let state = 1;
const columns = truth.columns.map((column) => ({
  ...column,
  values: column.values.map((value) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % 5 === 0 ? NaN : value;
  }),
}));

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function accuracyOf(filled) {
  const errors = [];
  const right = [];
  truth.columns.forEach(({ kind, values }, column) => {
    const hidden = [...values.keys()].filter(
      (row) => Number.isNaN(columns[column].values[row]) && !Number.isNaN(values[row]),
    );
    const misses = hidden.map((row) => Math.abs(filled.columns[column].values[row] - values[row]));
    const known = values.filter((value) => !Number.isNaN(value));
    const centre = mean(known);
    if (kind === "category") right.push(mean(misses.map((miss) => Number(miss === 0))));
    else errors.push(mean(misses) / Math.sqrt(mean(known.map((value) => (value - centre) ** 2))));
  });
  return { numberError: mean(errors), categoryAccuracy: mean(right) };
}

test.each(
  [knnImputer(), cartImputer(), gradientBoostingImputer(), randomForestImputer()].map((imputer) => [
    imputer.descriptor.name,
    imputer,
  ]),
)("%s recovers hidden cells of AmExpert as well as scikit-learn", async (name, imputer) => {
  const hidden = { ...truth, columns };
  const ours = accuracyOf(await (await imputer.fit(hidden)).transform(hidden));
  console.log(name, ours, "scikit-learn", scikitLearn[name]);
  expect(ours.numberError).toBeLessThan(1.02 * scikitLearn[name].numberError);
  expect(ours.categoryAccuracy).toBeGreaterThan(scikitLearn[name].categoryAccuracy);
});
