import { createDataset, datasetFromRows, randomStream } from "@fraudkit/core";
import { describe, expect, it } from "vitest";
import { columns, largestError, reference } from "../../../../fixtures/trees/inputs.mjs";
import {
  decisionTree,
  extraTrees,
  featureImportances,
  gradientBoosting,
  mlCart,
  mlRandomForest,
  randomForest,
  treeShap,
} from "./index.ts";

const tiny = (values, labels) =>
  createDataset({
    columns: [{ name: "x", kind: "number", values: Float64Array.from(values) }],
    labels,
  });

describe.each(
  [decisionTree, randomForest, extraTrees, gradientBoosting].map((factory) => [
    factory.descriptor.name,
    factory,
  ]),
)("%s", (_, factory) => {
  it("scores inseparable rows at their weighted fraud share", async () => {
    const data = tiny(
      Array(400).fill(1),
      Array.from({ length: 400 }, (_, row) => row < 100),
    );
    for (const [classWeights, share] of [
      [undefined, 0.25],
      ["balanced", 0.5],
      [{ fraud: 9 }, 0.75],
    ]) {
      const model = await factory({ classWeights }).fit(data);
      expect((await model.score(data))[0]).toBeCloseTo(share, 1.7);
      expect(featureImportances(model)).toEqual([{ name: "x", importance: 0 }]);
    }
  });

  it("credits the column that decides the label", async () => {
    const data = createDataset({
      columns,
      labels: columns[2].values.map((value) => Number(value > 0.5)),
    });
    const model = await factory().fit(data);
    expect(featureImportances(model).find(({ importance }) => importance > 0.6)?.name).toBe("c");
    const { contributions } = await treeShap(model, { ...data, columns: columns.toReversed() });
    const { values } = contributions.find(({ name }) => name === "c");
    expect(
      values.filter((value, row) => value > 0 === (data.labels[row] === 1)).length,
    ).toBeGreaterThan(228);
  });
});

it("takes row weights as scikit-learn does", async () => {
  const data = createDataset({ columns, labels: reference.labels, weights: reference.weights });
  const model = await decisionTree({ maxDepth: 3, minLeafWeight: 10 }).fit(data);
  expect(largestError(await model.score(data), reference.cart.scores)).toBeLessThan(1e-6);
});

describe("the mljs adapters", () => {
  it("split when frauds are rare", async () => {
    const values = Array.from({ length: 1000 }, (_, row) => row);
    const model = await mlCart().fit(
      tiny(
        values,
        values.map((value) => value >= 998),
      ),
    );
    expect([...(await model.score(tiny([0, 999], [0, 1])))]).toEqual([0, 1]);
    expect(() => featureImportances(model)).toThrow(/no trees to read/);
  });

  it("count every tree's vote", async () => {
    const labels = Array.from({ length: 40 }, (_, row) => row % 2);
    const model = await mlRandomForest({ trees: 4 }).fit(tiny(labels, labels));
    expect([...(await model.score(tiny([0, 1], [0, 1])))]).toEqual([0, 1]);
  });

  it("train on two rows with every seed", async () => {
    const data = tiny([0, 1], [0, 1]);
    for (let seed = 0; seed < 10; seed++) {
      const [low, high] = await (await mlRandomForest({ seed, trees: 20 }).fit(data)).score(data);
      expect(low).toBeLessThan(high);
    }
  });

  it("train on counts that are mostly zero", async () => {
    const random = randomStream(5);
    const rows = Array.from({ length: 40 }, () => [0, Number(random.uniform() < 0.1), 0]);
    const data = datasetFromRows(
      rows,
      rows.map((_, row) => row % 2),
    );
    for (const factory of [mlCart, mlRandomForest]) {
      const scores = await (await factory().fit(data)).score(data);
      expect(scores.every((score) => score >= 0 && score <= 1)).toBe(true);
    }
  });

  it("refuse too many rows, and name the model to use", async () => {
    const labels = Array.from({ length: 5001 }, (_, row) => row % 2);
    await expect(mlCart().fit(tiny(labels, labels))).rejects.toThrow(/5000.*decision-tree/);
    await expect(mlRandomForest().fit(tiny(labels, labels))).rejects.toThrow(/Use random-forest/);
  });
});
