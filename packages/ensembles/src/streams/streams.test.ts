import { gradientBoosting } from "@fraudkit/classifiers";
import {
  datasetFromRows,
  featuresFromRows,
  randomStream,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { averagePrecision, rocAuc } from "@fraudkit/evaluation";
import { describe, expect, test } from "vitest";
import {
  adaptivePool,
  fd,
  frozenModel,
  kSdr,
  periodicRetraining,
  scBoost,
  testThenTrain,
} from "../index.ts";
import { trustInLabels } from "./sc-boost.ts";

/** One row in ten is a fraud, and lies at `placeOf(row)` where the others lie at the origin. */
function stream(count, placeOf, seed = 1) {
  const random = randomStream(seed);
  const labels = Array.from({ length: count }, () => random.uniform() < 0.1);
  const rows = labels.map((fraud, row) =>
    placeOf(row).map((place) => random.normal() + fraud * place),
  );
  return datasetFromRows(rows, labels);
}

const precisionOn = (data, { scores }, start, end) =>
  averagePrecision(data.labels.subarray(start, end), scores.subarray(start, end));

const classifier = gradientBoosting({ trees: 15, maxDepth: 3 });
const pool = adaptivePool({ members: [classifier], size: 3 });
const guesser = fd({ window: 600, classifier: scBoost({ trees: 15 }) });

describe("testThenTrain", () => {
  const data = datasetFromRows([[0], [1], [2], [3], [4], [5]], [1, 0, 0, 1, 0, 0]);

  async function viewsOf(options) {
    const views = [];
    const update = async (view) => {
      const [verified, pending] = [view.verified(), view.pending()];
      expect(Object.keys(pending)).toEqual(["rowCount", "columns"]);
      views.push([verified, pending].map(({ columns }) => columns[0].values.join("")).join("|"));
    };
    return { views, ...(await testThenTrain({ start: () => update }, data, options)) };
  }

  test("shows a label once its delay has passed, and never that of a row still to be scored", async () => {
    const times = [0, 10, 10, 10, 25, 30];
    expect((await viewsOf({ times, chunkRows: 1 })).views).toEqual([
      "0|",
      "01|",
      "012|",
      "0123|",
      "01234|",
    ]);
    const { views, scores } = await viewsOf({ times, delay: 20, chunkRows: 1 });
    expect(views).toEqual(["|0", "|01", "|012", "0|123", "0123|4"]);
    expect([...scores]).toEqual([NaN, 0, 0, 0, 1, 0.5]);
  });

  test("takes a delay for each row", async () => {
    const delay = Float64Array.of(3, 0, Infinity, 0, 0, 0);
    expect((await viewsOf({ delay, chunkRows: 2 })).views).toEqual(["1|0", "103|2"]);
  });

  test("refuses rows out of order, and a stream that is all warm-up", async () => {
    await expect(viewsOf({ times: [0, 2, 1, 3, 4, 5], chunkRows: 2 })).rejects.toThrow("row 3");
    await expect(viewsOf({})).rejects.toThrow("warmUpRows");
  });

  test.each([
    ["retraining", periodicRetraining({ classifier })],
    ["the adaptive pool", pool],
    ["FD", guesser],
  ])("flipping labels that have not arrived changes no score of %s", async (_, learner) => {
    const honest = stream(1200, () => [2, 2]);
    const scoresWithFlipsFrom = async (first) => {
      const labels = honest.labels.map((label, row) => (row >= first ? 1 - label : label));
      return (await testThenTrain(learner, { ...honest, labels }, { chunkRows: 300, delay: 200 }))
        .scores;
    };
    // The last chunk starts at row 900, when the labels up to row 700 have arrived.
    const scores = await scoresWithFlipsFrom(1200);
    expect(await scoresWithFlipsFrom(701)).toEqual(scores);
    expect(await scoresWithFlipsFrom(600)).not.toEqual(scores);
  });
});

test("after an abrupt drift the adaptive learners recover, and a frozen model does not", async () => {
  const data = stream(4800, (row) => (row < 2000 ? [3, 0] : [-1, 3]));
  const run = (learner) => testThenTrain(learner, data, { chunkRows: 400, delay: 100 });
  const frozen = await run(frozenModel({ classifier }));
  expect(precisionOn(data, frozen, 400, 2000)).toBeGreaterThan(0.75);
  expect(precisionOn(data, frozen, 3600, 4800)).toBeLessThan(0.3);
  for (const learner of [pool, guesser, periodicRetraining({ classifier, window: 800 })]) {
    expect(precisionOn(data, await run(learner), 3600, 4800)).toBeGreaterThan(0.75);
  }
});

test("k-SDR compares mean distances to as many rows of each class", async () => {
  const data = datasetFromRows([[0], [1], [2], [3], [10], [14]], [0, 0, 0, 0, 1, 1]);
  const scores = await (await kSdr({ neighbors: 5 }).fit(data)).score(
    featuresFromRows([[4], [11]]),
  );
  expect([...scores]).toEqual(
    [1.5 / (1.5 + 8), 8.5 / (8.5 + 2)].map((score) => expect.closeTo(score, 5)),
  );
});

describe("SCBoost", () => {
  test("damps a label only where the other class owns the cluster, share for share", () => {
    // Cluster 0 has all but one legitimate row and 1 fraud of 20; cluster 1 has the rest.
    const labels = Uint8Array.from({ length: 120 }, (_, row) => (row < 100 ? 0 : 1));
    const clusters = Int32Array.from(labels, (label, row) =>
      row === 0 || (label && row > 100) ? 1 : 0,
    );
    const trust = trustInLabels(labels, clusters, { purity: 0.9, damping: 0.1 });
    expect([...trust.keys()].filter((row) => trust[row] === 0.1)).toEqual([0, 100]);
  });

  test("ranks better than plain boosting when some labels are wrong", async () => {
    const data = stream(4000, () => [2.5, 2.5]);
    const random = randomStream(2);
    const train = takeRows(data, rowRange(0, 1500));
    const noisy = {
      ...train,
      labels: train.labels.map((label) => label ^ (random.uniform() < 0.1)),
    };
    const test = takeRows(data, rowRange(1500, 4000));
    const aucOf = async (method) =>
      rocAuc(test.labels, await (await method.fit(noisy)).score(test));
    const robust = await aucOf(scBoost());
    expect(robust).toBeGreaterThan(0.95);
    expect(robust).toBeGreaterThan(
      await aucOf(gradientBoosting({ trees: 50, maxDepth: 3, learningRate: 0.5 })),
    );
  });
});
