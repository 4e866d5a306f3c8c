import { expect, it } from "vitest";
import { largestError, mixedColumns, reference } from "../../../fixtures/trees/inputs.mjs";
import { explainTrees, growBoosting, growForest, growTree, predictTrees } from "./index.ts";

const labels = { kind: "binary", values: reference.labels };
const amounts = { kind: "number", values: reference.amounts };
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** The model's expected output when only the columns in the bit set `known` are given. */
function expectation(model, row, known) {
  const { starts, inputs, thresholds, gapsGoLeft, lefts, covers, values, base } = model.outputs[0];
  function visit(root, node) {
    if (inputs[node] < 0) return values[node];
    const { column, table } = model.inputs[inputs[node]];
    const [left, right] = [root + lefts[node], root + lefts[node] + 1];
    if (!(known & (1 << column))) {
      const sum = covers[left] * visit(root, left) + covers[right] * visit(root, right);
      return sum / (covers[left] + covers[right]);
    }
    const given = mixedColumns[column].values[row];
    const value = Math.fround(table ? table[given] : given);
    const goesLeft = Number.isNaN(value) ? gapsGoLeft[node] : value < thresholds[node];
    return visit(root, goesLeft ? left : right);
  }
  const sum = starts.subarray(0, -1).reduce((total, root) => total + visit(root, root), base);
  return model.offset + sum / model.divisor;
}

function shapleyByDefinition(model, row) {
  const count = mixedColumns.length;
  const worths = Array.from({ length: 2 ** count }, (_, known) => expectation(model, row, known));
  return mixedColumns.map((_, column) =>
    worths.reduce((sum, worth, known) => {
      if (known & (1 << column)) return sum;
      const size = known.toString(2).replaceAll("0", "").length;
      const share = (factorial(size) * factorial(count - size - 1)) / factorial(count);
      return sum + share * (worths[known | (1 << column)] - worth);
    }, 0),
  );
}

it.each([
  ["a full-depth tree", growTree, labels, {}],
  ["a stump", growTree, labels, { maxDepth: 1 }],
  ["extra trees of numbers", growForest, amounts, { trees: 3, thresholds: "random" }],
  ["boosting", growBoosting, labels, { trees: 5 }],
])("equals the sum over all coalitions for %s", async (_, grow, target, settings) => {
  const model = await grow({ columns: mixedColumns, target }, settings);
  const [{ baseline, values }] = await explainTrees(model, mixedColumns);
  expect(baseline).toBeCloseTo(expectation(model, 0, 0), 9);
  const scale = target === amounts ? 100 : 1;
  for (const row of [0, 31, 32, 101, 239]) {
    const ours = values.map((column) => column[row]);
    expect(largestError(ours, shapleyByDefinition(model, row))).toBeLessThan(1e-6 * scale);
  }
});

it("adds up to every row's score, across batches and for an odd number of rows", async () => {
  const model = await growForest({ columns: mixedColumns, target: labels }, { trees: 5 });
  const many = mixedColumns.map((column) => ({
    ...column,
    values: Float64Array.from({ length: 4999 }, (_, row) => column.values[row % 240]),
  }));
  const [{ baseline, values }] = await explainTrees(model, many);
  const sums = values[0].map((_, row) =>
    values.reduce((sum, column) => sum + column[row], baseline),
  );
  expect(largestError(sums, predictTrees(model, many)[0])).toBeLessThan(1e-6);
});
