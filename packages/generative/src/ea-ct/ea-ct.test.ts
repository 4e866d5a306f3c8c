import {
  classCounts,
  createDataset,
  numberColumn,
  randomStream,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { adasyn, smote } from "@fraudkit/resampling";
import { expect, test } from "vitest";
import { ctgan } from "../ctgan/ctgan.ts";
import { eaCt } from "./ea-ct.ts";
import { eaCtEnsemble } from "./ensemble.ts";

const random = randomStream(1);
const labels = Array.from({ length: 330 }, (_, row) => row < 30);
const column = (name: string) =>
  numberColumn(
    name,
    Float64Array.from(labels, (fraud) => random.normal() + (fraud ? 3 : 0)),
  );
const data = createDataset({ columns: [column("x"), column("y")], labels });
const generator = ctgan({
  epochs: 1,
  minEpochSteps: 300,
  batchSize: 50,
  packSize: 1,
  noiseSize: 4,
  generatorHidden: [16],
  criticHidden: [32],
  learningRate: 3e-3,
});

function meanOfGenerated({ columns, labels: classes, origins }: typeof data, label: number) {
  const values = columns[0].values.filter(
    (_, row) => origins.row[row] < 0 && classes[row] === label,
  );
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

test("EA-CT keeps ADASYN's rows and doubles each class with rows that resemble it", async () => {
  const both = await eaCt({ ratio: 0.5, generator, seed: 2 }).resample(data);
  expect(classCounts(both)).toEqual({ legitimate: 600, fraud: 300 });
  const balanced = await adasyn({ ratio: 0.5, seed: 2 }).resample(data);
  expect(takeRows(both, rowRange(0, 450)).columns).toEqual(balanced.columns);
  expect(meanOfGenerated(both, 1) - meanOfGenerated(both, 0)).toBeGreaterThan(1);

  const frauds = await eaCt({ ratio: 0.5, generator, generate: "frauds", seed: 2 }).resample(data);
  expect(frauds.columns).toEqual(takeRows(both, rowRange(0, 600)).columns);
});

test("the ensemble adds generated frauds alone, exactly up to the ratio", async () => {
  const result = await eaCtEnsemble({ ratio: 0.77, subsets: 2, generator }).resample(data);
  expect(classCounts(result)).toEqual({ legitimate: 300, fraud: 231 });
  expect(new Set(result.origins.row.subarray(data.rowCount))).toEqual(new Set([-1]));
  expect(meanOfGenerated(result, 1)).toBeGreaterThan(1.5);
});

test("a sampler that cannot learn both classes is no generator for EA-CT", () => {
  expect(() => eaCt({ generator: smote() as never })).toThrow(/such as ctgan/);
});
