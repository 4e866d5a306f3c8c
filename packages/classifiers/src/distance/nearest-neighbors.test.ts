import { createDataset, datasetFromRows, featuresFromRows } from "@fraudkit/core";
import { expect, test } from "vitest";
import reference from "../../../../fixtures/neighbors/reference.json" with { type: "json" };
import { nearestNeighbors } from "./index.ts";

test.each(["uniform", "distance"] as const)("%s votes match scikit-learn's", async (weighting) => {
  const data = datasetFromRows(reference.rows, reference.labels);
  const model = await nearestNeighbors({ neighbors: 7, weighting }).fit(data);
  const scores = await model.score(featuresFromRows(reference.queries));
  expect([...scores]).toEqual(reference.knn[weighting].map((score) => expect.closeTo(score, 10)));
});

test("exact matches share the whole vote when distance counts", async () => {
  const data = datasetFromRows([[1], [1], [1.1], [1.2]], [1, 0, 0, 0]);
  const model = await nearestNeighbors({ neighbors: 4, weighting: "distance" }).fit(data);
  expect([...(await model.score(featuresFromRows([[1]])))]).toEqual([0.5]);
});

test("weights multiply votes, and a row of weight zero takes no place", async () => {
  const { columns, labels } = datasetFromRows([[0], [1], [2], [3]], [0, 1, 0, 0]);
  const data = createDataset({ columns, labels, weights: [0, 1, 2, 1] });
  const model = await nearestNeighbors({ neighbors: 2, classWeights: { fraud: 6 } }).fit(data);
  expect([...(await model.score(featuresFromRows([[0]])))]).toEqual([0.75]);
});

test("a differing category is as far as it would be one-hot", async () => {
  const data = datasetFromRows(
    [
      [0, "a"],
      [3, "b"],
    ],
    [0, 1],
  );
  const model = await nearestNeighbors({ neighbors: 1 }).fit(data);
  // x² + 2 = (3 − x)² at x = 7/6.
  const scores = await model.score(
    featuresFromRows([
      [1.16, "b"],
      [1.17, "b"],
    ]),
  );
  expect([...scores]).toEqual([0, 1]);
});

test("more neighbours than rows are refused at the fit", async () => {
  const data = datasetFromRows([[0], [1], [2]], [0, 1, 0]);
  await expect(nearestNeighbors().fit(data)).rejects.toThrow(/at most 3, not 5/);
});
