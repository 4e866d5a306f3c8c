import { randomStream } from "@fraudkit/core";
import { expect, it } from "vitest";
import { columnImportances, growBoosting, growForest, growTree, predictTrees } from "./index.ts";

const category = (codes) => ({ kind: "category", values: Float64Array.from(codes) });
const binary = (values) => ({ kind: "binary", values });

it("parts any set of categories from the rest in one split", async () => {
  const columns = [category([0, 1, 2, 3, 4, 5])];
  const model = await growTree({ columns, target: binary([1, 0, 1, 0, 0, 1]) }, { maxDepth: 1 });
  expect([...predictTrees(model, columns)[0]]).toEqual([1, 0, 1, 0, 0, 1]);
});

it("treats a category without training rows as a gap", async () => {
  const set = { columns: [category([0, 0, 2, 2, NaN])], target: binary([0, 0, 0, 0, 1]) };
  const [scores] = predictTrees(await growTree(set), [category([0, 1, 2, 3, NaN])]);
  expect([...scores]).toEqual([0, 1, 0, 1, 1]);
});

function shops(risk) {
  const random = randomStream(3);
  const draw = (value) => Float64Array.from({ length: 3000 }, value);
  const codes = draw(() => random.integer(500));
  const signal = draw(() => random.normal());
  const values = draw((_, row) =>
    Number(signal[row] + risk(codes[row]) + 0.5 * random.normal() > 1),
  );
  return { columns: [category(codes), { values: signal }], target: binary(values) };
}

it("gives a column of 500 meaningless categories no more weight than noise", async () => {
  const model = await growBoosting(
    shops(() => 0),
    { trees: 10, maxDepth: 3 },
  );
  expect(columnImportances(model)[0]).toBeLessThan(0.03);
});

it("learns which of 500 categories are risky", async () => {
  const model = await growForest(
    shops((code) => (code % 2 ? 3 : 0)),
    { trees: 20 },
  );
  const codes = Array.from({ length: 500 }, (_, code) => code);
  const [scores] = predictTrees(model, [category(codes), { values: new Float64Array(500) }]);
  expect(codes.filter((code) => scores[code] > 0.5 === (code % 2 === 1)).length).toBeGreaterThan(
    430,
  );
});

it("does not let copies of a row vouch for its category", async () => {
  const { columns, target } = shops(() => 0);
  const families = Int32Array.from({ length: 3000 }, (_, row) => row % 500);
  const copied = (values) => Float64Array.from(families, (row) => values[row]);
  const set = {
    columns: [category(families), { values: copied(columns[1].values) }],
    target: binary(copied(target.values)),
  };
  expect(columnImportances(await growTree(set))[0]).toBeGreaterThan(0.9);
  expect(columnImportances(await growTree({ ...set, families }))[0]).toBe(0);
});
