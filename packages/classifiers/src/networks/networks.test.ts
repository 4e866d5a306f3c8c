import {
  categoryColumn,
  columnNamed,
  createDataset,
  datasetFromRows,
  featuresFromRows,
  numberColumn,
  randomStream,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { rocAuc } from "@fraudkit/evaluation";
import { describe, expect, test } from "vitest";
import { ann, cnn, gru, lstm, recurrentEnsemble, transactionWindows } from "./index.ts";

function simulated(rowCount, columnCount, seed, isFraud) {
  const random = randomStream(seed);
  const rows = Array.from({ length: rowCount }, () =>
    Array.from({ length: columnCount }, () => random.normal()),
  );
  return datasetFromRows(
    rows,
    rows.map((row, index) => isFraud(row, rows[index - 2], random)),
  );
}

const aucOn = async (model, data) => rocAuc(data.labels, await model.score(data));
const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const FAST = { epochs: 12, learningRate: 0.02 };

test.each([
  ["ann", ann({ ...FAST, hidden: [16, 8] })],
  ["cnn", cnn({ ...FAST, filters: [8, 8], hidden: [16] })],
  ["lstm", lstm({ ...FAST, units: 12 })],
  ["gru", gru({ ...FAST, units: 12 })],
])(
  "%s learns an interaction of the first and last columns, whatever their units",
  async (_, network) => {
    const [train, test] = [1, 2].map((seed) => {
      const data = simulated(700, 5, seed, (row) => row[0] * row[4] > 0.3);
      const columns = data.columns.map((column, index) => ({
        ...column,
        values: column.values.map((value) => 1e9 + value * 100 ** index),
      }));
      return { ...data, columns };
    });
    expect(await aucOn(await network.fit(train), test)).toBeGreaterThan(0.95);
  },
);

test("the default layers have the sizes of the published ones", async () => {
  const data = simulated(8, 46, 1, (row) => row[0] > 0);
  const sizeOf = async (network) =>
    (await network({ epochs: 1 }).fit(data)).state.weights.reduce(
      (sum, { length }) => sum + length,
      0,
    );
  expect(await sizeOf(ann)).toBe(47 * 128 + 129 * 64 + 65 * 32 + 33);
  expect(await sizeOf(lstm)).toBe(4 * 64 * (1 + 64 + 1) + 65);
  // The 46 steps become 44, 22, 20, 10, 8 and 4.
  const dense = (4 * 128 + 1) * 256 + 257 * 128 + 129 * 64 + 65 * 32 + 33 * 16 + 17;
  expect(await sizeOf(cnn)).toBe(4 * 32 + 97 * 64 + 193 * 128 + dense);
});

test("scores stay finite for one column and for extreme values", async () => {
  const model = await cnn({ epochs: 1 }).fit(simulated(20, 1, 1, ([value]) => value > 0));
  const scores = await model.score(featuresFromRows([[3e38], [-3e38], [0]]));
  expect(scores.every((score) => score >= 0 && score <= 1)).toBe(true);
});

describe("early stopping", () => {
  const noise = simulated(200, 10, 1, (_row, _earlier, random) => random.uniform() < 0.5);
  const options = { hidden: [32], learningRate: 0.02, patience: 3 };

  test("it stops after `patience` worse epochs, and keeps the best one's weights", async () => {
    const { state } = await ann(options).fit(noise);
    const { heldOut } = state.losses;
    const bestEpoch = heldOut.indexOf(Math.min(...heldOut)) + 1;
    expect(heldOut).toHaveLength(bestEpoch + 3);
    expect((await ann({ ...options, epochs: bestEpoch }).fit(noise)).state.weights).toEqual(
      state.weights,
    );
  });

  test("every epoch runs when it is off", async () => {
    const { state } = await ann({ ...options, epochs: 9, validationFraction: 0 }).fit(noise);
    expect([state.losses.training.length, state.losses.heldOut.length]).toEqual([9, 0]);
  });

  test("copies of one fraud are too few to hold out, which is reported", async () => {
    const rows = [
      ...Array(60).fill(noise.labels.indexOf(1)),
      ...rowRange(0, 200).filter((row) => !noise.labels[row]),
    ];
    const notices = [];
    await ann({ ...options, epochs: 2 }).fit(takeRows(noise, rows), {
      onNotice: (text) => notices.push(text),
    });
    expect(notices).toEqual([expect.stringMatching(/too small to hold rows out/)]);
  });
});

describe("weights", () => {
  const data = simulated(600, 1, 1, (_row, _earlier, random) => random.uniform() < 0.1);
  const options = { hidden: [], epochs: 5, validationFraction: 0 };

  test("balanced classes move an uninformed score from the fraud share to one half", async () => {
    const meanScore = async (more) =>
      average(await (await ann({ ...options, ...more, learningRate: 0.05 }).fit(data)).score(data));
    expect(await meanScore({})).toBeCloseTo(0.1, 1);
    expect(await meanScore({ classWeights: "balanced" })).toBeCloseTo(0.5, 1);
  });

  test("a weight of zero is the same as no row", async () => {
    const weighted = await ann(options).fit({
      ...data,
      weights: new Float64Array(600).fill(1, 0, 400),
    });
    const shorter = await ann(options).fit(takeRows(data, rowRange(0, 400)));
    expect(await weighted.score(data)).toEqual(await shorter.score(data));
  });
});

describe("windows of transactions", () => {
  test("each row gets the rows before it, oldest first, and keeps its own label", () => {
    const columns = [
      numberColumn("amount", Float64Array.of(5, 6, 7, 8)),
      categoryColumn("shop", ["a", "b", "b", "a"]),
    ];
    const windows = transactionWindows(createDataset({ columns, labels: [0, 0, 1, 0] }), {
      steps: 3,
    });
    expect(windows.columns.map(({ name }) => name)).toEqual([
      "amount[-2]",
      "shop[-2]",
      "amount[-1]",
      "shop[-1]",
      "amount",
      "shop",
    ]);
    expect([...columnNamed(windows, "amount[-2]").values]).toEqual([5, 5, 5, 6]);
    expect([...columnNamed(windows, "shop[-1]").values]).toEqual([0, 0, 1, 1]);
    expect([...windows.labels]).toEqual([0, 0, 1, 0]);
  });

  test.each([lstm, gru, recurrentEnsemble])(
    "a recurrent model finds a cause two rows back (%#)",
    async (network) => {
      const data = simulated(900, 2, 3, (_row, earlier) => earlier?.[1] > 0.8);
      const aucWith = async (steps) => {
        const windows = transactionWindows(data, { steps });
        const model = await network({ ...FAST, epochs: 5, units: 6, steps }).fit(
          takeRows(windows, rowRange(0, 600)),
        );
        return aucOn(model, takeRows(windows, rowRange(600, 900)));
      };
      expect(await aucWith(3)).toBeGreaterThan(0.97);
      expect(await aucWith(2)).toBeLessThan(0.65);
    },
  );

  test("columns that do not divide into the steps are refused", async () => {
    const data = simulated(20, 5, 1, ([value]) => value > 0);
    await expect(gru({ steps: 2 }).fit(data)).rejects.toThrow(/5 columns.*transactionWindows/);
  });
});
