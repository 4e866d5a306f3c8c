// The grower's shortcuts, against trees worked out the long way.
import { randomStream, rowRange } from "@fraudkit/core";
import { expect, test } from "vitest";
import { growBoosting, predictTrees } from "./index.ts";

/** Whole numbers, so that every value has its own bin. */
function wholeColumns(random, rowCount, levels) {
  return levels.map((count, column) => ({
    values: new Float64Array(rowCount).map(() =>
      column % 3 === 1 && random.uniform() < 0.2 ? NaN : random.integer(count),
    ),
  }));
}

/** The greatest fall in squared error, over every column, threshold and side for the gaps. */
function bestGain(columns, targets, { l2, minLeafWeight }) {
  const total = targets.reduce((sum, target) => sum + target, 0);
  let best = 0;
  for (const { values } of columns) {
    for (const last of new Set(values)) {
      for (const gapsGoLeft of [false, true]) {
        const left = targets.filter(
          (_, row) => values[row] <= last || (gapsGoLeft && Number.isNaN(values[row])),
        );
        const sum = left.reduce((all, target) => all + target, 0);
        const right = targets.length - left.length;
        if (Math.min(left.length, right) < minLeafWeight) continue;
        best = Math.max(best, sum ** 2 / (left.length + l2) + (total - sum) ** 2 / (right + l2));
      }
    }
  }
  return best;
}

test.each(Array.from(rowRange(0, 12)))("bounding columns loses no split (%i)", async (seed) => {
  const random = randomStream(seed);
  const columns = wholeColumns(
    random,
    150,
    Array.from({ length: 19 }, () => 2 + random.integer(30)),
  );
  const noise = new Float64Array(150).map(() => random.normal());
  const mean = noise.reduce((sum, value) => sum + value, 0) / noise.length;
  const spread = Math.hypot(...noise.map((value) => value - mean)) / Math.sqrt(noise.length);
  const values = noise.map((value) => (value - mean) / spread);
  const penalties = { l2: [0, 1, 50][seed % 3], minLeafWeight: [1, 20][seed % 2] };
  const settings = { trees: 1, maxDepth: 1, ...penalties };
  const model = await growBoosting({ columns, target: { kind: "number", values } }, settings);
  expect(model.outputs[0].gains[0]).toBeCloseTo(bestGain(columns, values, penalties), 3);
});

test("a tree with hundreds of leaves moves every row, and so leaves the next nothing", async () => {
  const random = randomStream(1);
  const columns = [0, 1].map(() => ({
    values: new Float64Array(9001).map(() => random.integer(24)),
  }));
  const values = columns[0].values.map((a, row) => 24 * a + columns[1].values[row]);
  const settings = { trees: 2, maxDepth: 14, learningRate: 1, l2: 0 };
  const model = await growBoosting({ columns, target: { kind: "number", values } }, settings);
  const [predictions] = predictTrees(model, columns);
  expect([...model.outputs[0].starts]).toEqual([0, 2 * 576 - 1, 2 * 576]);
  expect(predictions.findIndex((value, row) => !(Math.abs(value - values[row]) < 1e-3))).toBe(-1);
});

test("many rows are scored as few are, with any number of thresholds on a column", async () => {
  const random = randomStream(2);
  const columns = wholeColumns(random, 5003, [2, 9, 31, 32, 33, 34, 200]);
  const values = new Float64Array(5003).map(() => random.normal());
  const model = await growBoosting({ columns, target: { kind: "number", values } }, { trees: 60 });
  const [swept] = predictTrees(model, columns);
  const walked = [rowRange(0, 3000), rowRange(3000, 5003)].flatMap((rows) => [
    ...predictTrees(model, columns, rows)[0],
  ]);
  expect([...swept]).toEqual(walked);
});
