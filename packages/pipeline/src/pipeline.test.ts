import { gradientBoosting, logisticRegression, nearestNeighbors } from "@fraudkit/classifiers";
import {
  createDataset,
  LeakError,
  numberColumn,
  randomStream,
  rowsWhere,
  takeRows,
  toSpec,
} from "@fraudkit/core";
import { exampleData } from "@fraudkit/core/contracts";
import { standardScaler, stratifiedFolds, stratifiedSplit } from "@fraudkit/data";
import { medianImputer } from "@fraudkit/imputation";
import { smote } from "@fraudkit/resampling";
import { expect, test } from "vitest";
import { crossValidate, forwardSelection, pipeline, rawSampler, tune } from "./index.ts";

function simulated(rowCount, makers, labelOf) {
  const random = randomStream(3);
  const columns = Object.entries(makers).map(([name, make]) =>
    numberColumn(
      name,
      Float64Array.from({ length: rowCount }, () => make(random)),
    ),
  );
  const rowAt = (row) => Object.fromEntries(columns.map(({ name, values }) => [name, values[row]]));
  return createDataset({
    columns,
    labels: Array.from({ length: rowCount }, (_, row) => labelOf(rowAt(row), random)),
  });
}
const normal = (random) => random.normal();

test("a pipeline equals its steps, and samples in training only", async () => {
  const { train, test } = stratifiedSplit(exampleData(), { seed: 1 });
  const scaler = await standardScaler().fit(train);
  const byHand = await logisticRegression().fit(
    await smote().resample(await scaler.transform(train)),
  );
  const composed = await pipeline({
    steps: [standardScaler(), smote()],
    classifier: logisticRegression(),
  }).fit(train);
  expect(await composed.score(test)).toEqual(await byHand.score(await scaler.transform(test)));
});

test("changing test rows changes nothing that is fitted", async () => {
  const data = exampleData();
  const { trainRows, testRows } = stratifiedSplit(data, { seed: 1 });
  const altered = {
    ...data,
    columns: data.columns.map((column) => ({
      ...column,
      values: column.values.map((value, row) => (testRows.includes(row) ? 2 : value)),
    })),
  };
  const method = pipeline({
    steps: [medianImputer(), standardScaler(), smote()],
    classifier: gradientBoosting({ trees: 5 }),
  });
  const fit = async (rows) => toSpec(await method.fit(takeRows(rows, trainRows)));
  expect(await fit(altered)).toEqual(await fit(data));
});

test("cross-validation refits the sampler in each fold, so noise stays noise", async () => {
  const noise = simulated(
    600,
    { a: normal, b: normal, c: normal, d: normal },
    (_, random) => random.uniform() < 0.1,
  );
  const method = pipeline({ steps: [smote()], classifier: nearestNeighbors({ neighbors: 1 }) });
  const recall = (results) => {
    const caught = results.flatMap(({ labels, scores }) =>
      [...scores].filter((_, row) => labels[row]),
    );
    return caught.reduce((sum, score) => sum + score) / caught.length;
  };
  expect(recall(await crossValidate(method, stratifiedFolds(noise)))).toBeLessThan(0.4);

  const leaky = stratifiedFolds(await smote().resample(noise), { allowSyntheticInTest: true });
  const knn = nearestNeighbors({ neighbors: 1 });
  await expect(crossValidate(knn, leaky)).rejects.toThrow(LeakError);
  expect(
    recall(await crossValidate(knn, leaky, { allow: ["synthetic-rows", "fitted-rows"] })),
  ).toBeGreaterThan(0.85);
});

test("too few frauds for a sampler inside a fold is named as such", async () => {
  const data = simulated(100, { a: normal }, ({ a }) => a > 1.5);
  const method = pipeline({ steps: [smote({ neighbors: rowsWhere(data.labels, 1).length - 1 })] });
  await expect(crossValidate(method, stratifiedFolds(data, { folds: 2 }))).rejects.toThrow(
    /smote.*fraud/,
  );
});

test("tuning finds the depth that an interaction needs", async () => {
  const data = simulated(500, { a: normal, b: normal }, ({ a, b }) => a * b > 0.3);
  const { best, trials } = await tune({
    space: { maxDepth: { kind: "choice", values: [1, 4] } },
    build: (settings) => gradientBoosting({ ...settings, trees: 20 }),
    splits: stratifiedFolds(data, { folds: 3 }),
  });
  expect(best).toEqual({ maxDepth: 4 });
  expect(trials[1].value - trials[0].value).toBeGreaterThan(0.3);
});

test("forward selection finds planted columns among noise", async () => {
  const makers = Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`x${index}`, normal]),
  );
  const data = simulated(1200, makers, ({ x2, x7, x9 }) => x2 + x7 - x9 > 1.8);
  const small = gradientBoosting({ trees: 25, maxDepth: 3 });
  const { state } = await forwardSelection({ ranker: small, classifier: small, folds: 3 }).fit(
    data,
  );
  expect(state.selected.slice(0, 3).toSorted()).toEqual(["x2", "x7", "x9"]);
  expect(state.selected.length).toBeLessThan(6);
});

test("a raw sampler's rows do not depend on a column's units, and real rows keep their gaps", async () => {
  const data = exampleData();
  const inUnits = (factor) => ({
    ...data,
    columns: data.columns.with(1, {
      ...data.columns[1],
      values: data.columns[1].values.map((value, row) => (row === 2 ? Number.NaN : value * factor)),
    }),
  });
  const [small, large] = await Promise.all(
    [1, 1024].map((factor) => rawSampler().resample(inUnits(factor))),
  );
  expect(large.columns[0].values).toEqual(small.columns[0].values);
  expect(large.columns[1].values).toEqual(small.columns[1].values.map((value) => value * 1024));
  expect(large.columns[1].values.filter(Number.isNaN)).toHaveLength(1);
});
