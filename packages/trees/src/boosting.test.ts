import { randomStream, rowRange } from "@fraudkit/core";
import { setThreadCount } from "@fraudkit/kernels";
import { describe, expect, it } from "vitest";
import {
  columns,
  gappyColumns,
  largestError,
  mixedColumns,
  reference,
} from "../../../fixtures/trees/inputs.mjs";
import { columnImportances, GBDT_PRESET, growBoosting, predictTrees } from "./index.ts";

const weights = Float64Array.from(reference.weights);
const target = { kind: "binary", values: reference.labels };
const unlimited = { maxStep: 1e30 };

/** Rare frauds, which depend on the first two of twenty columns. */
function simulate(rowCount, seed) {
  const random = randomStream(seed);
  const draw = () => ({ values: new Float64Array(rowCount).map(() => random.normal()) });
  const inputs = Array.from({ length: 20 }, draw);
  const chances = inputs[0].values.map(
    (a, row) => 1 / (1 + Math.exp(9 - 3 * a - inputs[1].values[row])),
  );
  const values = chances.map((chance) => Number(random.uniform() < chance));
  return { columns: inputs, target: { kind: "binary", values }, chances };
}

describe("against XGBoost", () => {
  it.each([
    ["xgboost", columns, {}],
    ["gappyXgboost", gappyColumns, {}],
    ["penalisedXgboost", columns, { l2: 5, l1: 0.5, minGain: 1.5, minLeafWeight: 4 }],
  ])("grows the same trees: %s", async (name, inputs, penalties) => {
    const settings = { trees: 8, maxDepth: 3, ...unlimited, ...penalties };
    const model = await growBoosting({ columns: inputs, target, weights }, settings);
    expect(largestError(predictTrees(model, inputs)[0], reference[name].scores)).toBeLessThan(1e-6);
    expect(largestError(columnImportances(model), reference[name].importances)).toBeLessThan(1e-5);
  });
});

describe("against scikit-learn's gradient boosting", () => {
  const settings = { ...GBDT_PRESET, trees: 10 };

  it("classifies alike", async () => {
    const model = await growBoosting({ columns, target, weights }, { ...settings, ...unlimited });
    expect(largestError(predictTrees(model, columns)[0], reference.gbdt)).toBeLessThan(1e-6);
  });

  it("predicts the same numbers", async () => {
    const amounts = { kind: "number", values: reference.amounts };
    const model = await growBoosting({ columns, target: amounts, weights }, settings);
    const [predictions] = predictTrees(model, columns);
    expect(largestError(predictions, reference.regressionGbdt)).toBeLessThan(1e-3);
  });
});

describe("boosting", () => {
  it("limits a leaf's step", async () => {
    const inputs = [{ values: Float64Array.from(rowRange(0, 200)) }];
    const rare = { kind: "binary", values: inputs[0].values.map((value) => Number(value < 2)) };
    const settings = { trees: 1, l2: 0, minLeafWeight: 0, learningRate: 0.5 };
    const largest = async (more) => {
      const model = await growBoosting({ columns: inputs, target: rare }, { ...settings, ...more });
      return Math.max(...model.outputs[0].values);
    };
    // A leaf of frauds alone has the Newton step 1 / p.
    expect(await largest(unlimited)).toBeCloseTo(0.5 * 100, 3);
    expect(await largest({ maxStep: 3 })).toBe(1.5);
  });

  it("gives each tree its share of the rows", async () => {
    const amounts = { kind: "number", values: reference.amounts };
    const model = await growBoosting({ columns, target: amounts }, { rowFraction: 0.25 });
    const { starts, covers } = model.outputs[0];
    const sizes = [...starts.subarray(0, -1)].map((root) => covers[root]);
    expect(new Set(sizes).size).toBeGreaterThan(10);
    expect(sizes.reduce((sum, size) => sum + size) / (100 * 240)).toBeCloseTo(0.25, 1.7);
  });

  it("draws columns for each tree, or for each split", async () => {
    const columnsOfTrees = async (settings) => {
      const [{ starts, inputs }] = (
        await growBoosting({ columns, target }, { trees: 10, ...settings })
      ).outputs;
      return Array.from({ length: 10 }, (_, tree) => {
        return new Set(
          inputs.subarray(starts[tree], starts[tree + 1]).filter((input) => input >= 0),
        ).size;
      });
    };
    expect(Math.max(...(await columnsOfTrees({ columnFraction: 0.5 })))).toBe(2);
    expect(Math.max(...(await columnsOfTrees({ splitColumnFraction: 0.25 })))).toBe(4);
  });

  it("keeps to maxBins", async () => {
    const [{ inputs, thresholds }] = (await growBoosting({ columns, target }, { maxBins: 4 }))
      .outputs;
    expect(new Set(thresholds.filter((_, node) => inputs[node] === 0)).size).toBe(3);
  });

  it("learns several classes, with probabilities that sum to 1", async () => {
    const classes = { kind: "class", values: reference.classes, classCount: 4 };
    const model = await growBoosting({ columns, target: classes }, { minLeafWeight: 0, trees: 40 });
    const shares = predictTrees(model, columns);
    for (const [row, label] of reference.classes.entries()) {
      expect(shares[label][row]).toBeGreaterThan(0.5);
      expect(shares.reduce((sum, output) => sum + output[row], 0)).toBeCloseTo(1, 12);
    }
  });

  it("scores a row alone exactly as it does in a batch", async () => {
    const model = await growBoosting(
      { columns: mixedColumns, target },
      { maxDepth: 12, minLeafWeight: 0 },
    );
    const alone = reference.labels.map(
      (_, row) => predictTrees(model, mixedColumns, Int32Array.of(row))[0][0],
    );
    expect(alone).toEqual([...predictTrees(model, mixedColumns)[0]]);
  });

  it.each([1, 4, 9])(
    "scores a large batch exactly as a small one, at depth %d",
    async (maxDepth) => {
      const model = await growBoosting(
        { columns: mixedColumns, target },
        { maxDepth, minLeafWeight: 0 },
      );
      const rows = rowRange(0, 20_001).map((row) => row % 240);
      const [few] = predictTrees(model, mixedColumns);
      const [many] = predictTrees(model, mixedColumns, rows);
      expect(
        largestError(
          many,
          Array.from(rows, (row) => few[row]),
        ),
      ).toBe(0);
    },
  );
});

describe("on a large table", () => {
  const train = simulate(40_000, 1);
  const settings = { trees: 30, maxDepth: 3 };

  it("is the same on any number of threads", async () => {
    const models = [];
    for (const threads of [3, 1]) {
      setThreadCount(threads);
      models.push(await growBoosting(train, { ...settings, trees: 8, rowFraction: 0.8 }));
    }
    expect(models[0]).toEqual(models[1]);
  });

  it("comes as near the true chances with thinning as without", async () => {
    const test = simulate(20_000, 2);
    const errorWith = async (thinning) => {
      const model = await growBoosting(train, { ...settings, thinning });
      const [scores] = predictTrees(model, test.columns);
      return scores.reduce((sum, score, row) => sum + Math.abs(score - test.chances[row]), 0);
    };
    const [thinned, exact] = [await errorWith(0.1), await errorWith(0)];
    expect(thinned).not.toBe(exact);
    expect(thinned).toBeLessThan(1.1 * exact);
    const mean = test.chances.reduce((sum, chance) => sum + chance) / 20_000;
    const ofConstant = test.chances.reduce((sum, chance) => sum + Math.abs(chance - mean), 0);
    expect(exact).toBeLessThan(ofConstant / 2);
  });
});
