import { randomStream, rowRange } from "@fraudkit/core";
import { setThreadCount } from "@fraudkit/kernels";
import { describe, expect, it } from "vitest";
import { columns, gappyColumns, largestError, reference } from "../../../fixtures/trees/inputs.mjs";
import { binColumns, columnImportances, growForest, growTree, predictTrees } from "./index.ts";

const weights = Float64Array.from(reference.weights);
const labels = { kind: "binary", values: reference.labels };
const amounts = { kind: "number", values: reference.amounts };
const classes = { kind: "class", values: reference.classes, classCount: 4 };
const column = (values) => ({ values: Float64Array.from(values) });
const binary = (values) => ({ kind: "binary", values });

describe("one tree, against scikit-learn", () => {
  it("has the same scores and importances", async () => {
    const settings = { maxDepth: 3, minLeafWeight: 10 };
    const model = await growTree({ columns, target: labels, weights }, settings);
    expect(largestError(predictTrees(model, columns)[0], reference.cart.scores)).toBeLessThan(1e-6);
    expect(largestError(columnImportances(model), reference.cart.importances)).toBeLessThan(1e-6);
  });

  it("sends gaps the same way", async () => {
    const set = { columns: gappyColumns, target: labels, weights };
    const [scores] = predictTrees(await growTree(set, { maxDepth: 3 }), gappyColumns);
    expect(largestError(scores, reference.gappyCart)).toBeLessThan(1e-6);
  });

  it("predicts the same numbers", async () => {
    const model = await growTree({ columns, target: amounts, weights }, { maxDepth: 4 });
    const [predictions] = predictTrees(model, columns);
    expect(largestError(predictions, reference.regressionCart)).toBeLessThan(1e-3);
  });

  it("gives four classes the same probabilities", async () => {
    const model = await growTree({ columns, target: classes, weights }, { maxDepth: 3 });
    const shares = predictTrees(model, columns).flatMap((output) => [...output]);
    expect(largestError(shares, reference.classCart)).toBeLessThan(1e-6);
  });
});

describe("one tree", () => {
  it("solves exclusive or, where the first split gains nothing", async () => {
    const inputs = [column([0, 0, 1, 1]), column([0, 1, 0, 1])];
    const model = await growTree({ columns: inputs, target: binary([0, 1, 1, 0]) });
    expect([...predictTrees(model, inputs)[0]]).toEqual([0, 1, 1, 0]);
  });

  it("makes a leaf of rows that are equal", async () => {
    const inputs = [column([0, 0, 0, 0, 1]), column([2, 2, 2, 2, 2])];
    const model = await growTree({ columns: inputs, target: binary([1, 0, 0, 0, 1]) });
    expect([...predictTrees(model, inputs)[0]]).toEqual([0.25, 0.25, 0.25, 0.25, 1]);
  });

  it("parts gaps from all values, and sends an unforeseen gap with most rows", async () => {
    const target = binary([0, 0, 0, 1, 1]);
    const withGaps = await growTree({ columns: [column([1, 2, 3, NaN, NaN])], target });
    expect([...predictTrees(withGaps, [column([-1e30, 1e30, NaN])])[0]]).toEqual([0, 0, 1]);
    const without = await growTree({ columns: [column([1, 2, 3, 4, 5])], target });
    expect([...predictTrees(without, [column([NaN, 3.4, 3.6])])[0]]).toEqual([0, 0, 1]);
  });

  it("treats two classes as it treats a binary target, gaps included", async () => {
    const set = { columns: gappyColumns, weights };
    const target = { ...labels, kind: "class", classCount: 2 };
    const [, scores] = predictTrees(
      await growTree({ ...set, target }, { maxDepth: 3 }),
      gappyColumns,
    );
    expect(largestError(scores, reference.gappyCart)).toBeLessThan(1e-6);
  });

  it("keeps small differences between large targets", async () => {
    const inputs = [column([1, 2, 3])];
    const values = [1e12, 1e12 + 1, 1e12 + 3];
    const model = await growTree({ columns: inputs, target: { kind: "number", values } });
    expect(largestError(predictTrees(model, inputs)[0], values)).toBeLessThan(1e-3);
  });

  it("finds twenty frauds at the far end of 60,000 values", async () => {
    const inputs = [column(randomStream(1).shuffle(rowRange(0, 60_000)))];
    const target = binary(inputs[0].values.map((value) => Number(value < 20)));
    const model = await growTree({ columns: inputs, target });
    expect([...predictTrees(model, [column([5, 40])])[0]]).toEqual([1, 0]);
  });
});

describe("a forest", () => {
  it("trains on two to four rows with every seed", async () => {
    for (let seed = 0; seed < 30; seed++) {
      const inputs = [column([1, 2, 3, 4].slice(0, 2 + (seed % 3)))];
      const target = binary(inputs[0].values.map((value) => Number(value > 1)));
      const model = await growForest({ columns: inputs, target }, { seed, trees: 30 });
      const [scores] = predictTrees(model, inputs);
      expect(scores[0]).toBeLessThan(scores[1]);
    }
  });

  it("stays finite when some weights vanish in single precision", async () => {
    const set = { columns: [column([1, 2, 3])], target: binary([0, 0, 1]) };
    const model = await growForest({ ...set, weights: Float64Array.of(1e-60, 1e-60, 1) });
    expect([...predictTrees(model, set.columns)[0]]).toEqual([1, 1, 1]);
  });

  it("draws columns for each split, not for each tree", async () => {
    const settings = { trees: 1, splitColumnFraction: 0.25 };
    const model = await growForest({ columns, target: labels }, settings);
    expect(columnImportances(model).every((share) => share > 0)).toBe(true);
  });

  it("leaves about 1/e of the rows out of each tree", async () => {
    const inputs = [column(rowRange(0, 200))];
    const target = { kind: "number", values: inputs[0].values };
    const { outputs } = await growForest({ columns: inputs, target });
    const leaves = outputs[0].inputs.filter((input) => input < 0).length;
    expect(leaves / (100 * 200)).toBeCloseTo(1 - (1 - 1 / 200) ** 200, 1.7);
  });

  it("draws random thresholds evenly over the values, not over their ranks", async () => {
    const set = { columns: [column([0, 1, 10])], target: binary([0, 1, 1]) };
    const settings = { trees: 1000, maxDepth: 1, bootstrap: false, thresholds: "random" };
    const [scores] = predictTrees(await growForest(set, settings), [column([0])]);
    // Nine times in ten, the first row shares its leaf with the second.
    expect(scores[0]).toBeCloseTo(0.9 * 0.5, 1.3);
  });

  it.each([[[]], [[NaN]]])(
    "scores a large batch exactly when it uses every bin: %#",
    async (gaps) => {
      const inputs = [column([...rowRange(0, 255), ...gaps])];
      const target = { kind: "number", values: inputs[0].values.map((_, row) => row) };
      const settings = { trees: 400, maxDepth: 4, bootstrap: false, thresholds: "random" };
      const model = await growForest({ columns: inputs, target }, settings);
      const queries = [column([...rowRange(-1, 256), NaN])];
      const rows = rowRange(0, 4100).map((row) => row % 258);
      const [few] = predictTrees(model, queries);
      expect(
        largestError(
          predictTrees(model, queries, rows)[0],
          Array.from(rows, (row) => few[row]),
        ),
      ).toBe(0);
    },
  );

  it("is the same on any number of threads", async () => {
    const models = [];
    for (const threads of [3, 1]) {
      setThreadCount(threads);
      models.push(await growForest({ columns: gappyColumns, target: classes }, { trees: 20 }));
    }
    expect(models[0]).toEqual(models[1]);
  });
});

describe("a training set", () => {
  it("gives the same trees with bins made beforehand", async () => {
    const fit = (given) => growForest({ columns: given, target: amounts }, { trees: 3 });
    expect(await fit(binColumns(gappyColumns))).toEqual(await fit(gappyColumns));
  });

  it.each([columns, binColumns(columns)].map((given) => [given]))(
    "learns only from the chosen rows",
    async (given) => {
      const rows = rowRange(100, 200);
      const values = reference.amounts.map((value, row) => (rows.includes(row) ? value : NaN));
      const model = await growTree({ columns: given, target: { kind: "number", values }, rows });
      const [predictions] = predictTrees(model, given, rows);
      expect(largestError(predictions, values.slice(100, 200))).toBeLessThan(1e-3);
    },
  );

  it.each([
    [{ target: binary([0, 2]) }, /row 2 has the target 2/],
    [{ target: { kind: "number", values: [NaN, 1] } }, /row 1 has the target NaN/],
    [{ target: binary([0, 1, 1]) }, /3 targets/],
    [{ weights: Float64Array.of(2, -1) }, /not be negative/],
    [{ weights: Float64Array.of(0, 0) }, /no rows/],
    [{ rows: Int32Array.of(0, 2) }, /row 3/],
    [{ columns: [column([1, Infinity])] }, /Column 1 .* infinite/],
    [{ columns: [] }, /no columns/],
  ])("is refused with a reason: %#", async (change, message) => {
    const set = { columns: [column([1, 2])], target: binary([0, 1]), ...change };
    await expect(growTree(set)).rejects.toThrow(message);
  });
});

describe("thresholds inside a bin", () => {
  const random = randomStream(11, "sharp rules");
  const draw = (gapShare) =>
    column(
      Array.from({ length: 8000 }, () =>
        random.uniform() < gapShare ? Number.NaN : random.uniform(),
      ),
    );

  it.each([0.0007, 0.31416, 0.5, 0.9993])("finds a rule at %f to the row", async (cut) => {
    const x = draw(0.05);
    const target = binary(x.values.map((value) => Number(value > cut)));
    const model = await growTree({ columns: [x], target }, { maxDepth: 1 });
    expect(predictTrees(model, [x])[0]).toEqual(target.values);
  });

  it("scores each training row in the leaf that it was grown into", async () => {
    const table = [draw(0.1), draw(0), draw(0.02)];
    const target = binary(
      table[1].values.map((value) => Number(random.uniform() < (value > 0.4 ? 0.8 : 0.1))),
    );
    const model = await growTree({ columns: table, target }, { minLeafWeight: 20 });
    const sizes = new Map();
    const frauds = new Map();
    for (const [row, score] of predictTrees(model, table)[0].entries()) {
      sizes.set(score, (sizes.get(score) ?? 0) + 1);
      frauds.set(score, (frauds.get(score) ?? 0) + target.values[row]);
    }
    for (const [score, size] of sizes) {
      expect(size).toBeGreaterThanOrEqual(20);
      expect(frauds.get(score) / size).toBeCloseTo(score, 6);
    }
  });
});
