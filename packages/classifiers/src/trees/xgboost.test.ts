import { createDataset, featuresFromRecords, InputError, takeRows } from "@fraudkit/core";
import { describe, expect, it } from "vitest";
import {
  largestError,
  mixedColumns,
  readFixture,
  reference,
} from "../../../../fixtures/trees/inputs.mjs";
import {
  fromXgboostJson,
  gradientBoosting,
  randomForest,
  toXgboostJson,
  treeShap,
} from "./index.ts";

const data = createDataset({ columns: mixedColumns, labels: reference.labels });
const theirs = readFixture("xgboost-model.json");

function changed(change) {
  const saved = JSON.parse(theirs.replaceAll("NaN", "null"));
  change(saved.learner, saved.learner.gradient_booster.model.trees[0]);
  return JSON.stringify(saved);
}

describe.each([
  ["a model that XGBoost saved", "xgboost-model.json", reference.imported],
  ["a model that we exported", "exported-model.json", reference.exported],
])("%s", (_, file, answers) => {
  const model = fromXgboostJson(readFixture(file));

  it("scores as XGBoost does, with gaps, categories and dates", async () => {
    expect(largestError(await model.score(data), answers.scores)).toBeLessThan(1e-6);
  });

  it("has XGBoost's contributions", async () => {
    const { baseline, scale, contributions } = await treeShap(model, data);
    const ours = contributions.flatMap(({ values }) => [...values.subarray(0, 20)]);
    expect(scale).toBe("log-odds");
    expect(largestError(ours, answers.contributions.slice(0, -1).flat())).toBeLessThan(1e-6);
    expect(baseline).toBeCloseTo(answers.contributions.at(-1)[0], 6);
  });

  it("survives another export", async () => {
    const again = fromXgboostJson(toXgboostJson(model));
    expect(largestError(await again.score(data), answers.scores)).toBeLessThan(1e-6);
  });
});

describe("export", () => {
  it("writes the file that XGBoost loaded, and that it scored as the model does", async () => {
    const model = await gradientBoosting({ trees: 8, maxDepth: 4 }).fit(data);
    expect(toXgboostJson(model)).toBe(readFixture("exported-model.json"));
    expect(largestError(await model.score(data), reference.exported.scores)).toBeLessThan(1e-6);
  });

  it("keeps a category without training rows a gap", async () => {
    const rows = [...reference.shops.keys()].filter((row) => reference.shops[row] !== "web");
    const model = await gradientBoosting({ trees: 20 }).fit(takeRows(data, rows));
    const scores = await fromXgboostJson(toXgboostJson(model)).score(data);
    expect(largestError(scores, await model.score(data))).toBeLessThan(1e-6);
  });

  it("refuses a forest", async () => {
    const forest = await randomForest({ trees: 1 }).fit(data);
    expect(() => toXgboostJson(forest)).toThrow(/gradient-boosting/);
  });
});

describe("import", () => {
  it("takes codes, under the caller's names, when the file names nothing", async () => {
    const text = changed((learner) => {
      learner.feature_names = [];
      learner.gradient_booster.model.cats = undefined;
    });
    const model = fromXgboostJson(text, { columns: ["u", "v", "w", "x", "y", "z"] });
    const records = reference.labels.map((_, row) =>
      Object.fromEntries(mixedColumns.map(({ values }, i) => ["uvwxyz"[i], values[row]])),
    );
    const scores = await model.score(featuresFromRecords(records));
    expect(largestError(scores, reference.imported.scores)).toBeLessThan(1e-6);
  });

  it.each([
    [theirs.slice(0, 500), /not JSON/],
    ["[]", /save_model/],
    [
      changed((learner) => Object.assign(learner.objective, { name: "multi:softprob" })),
      /two-class/,
    ],
    [changed((learner) => Object.assign(learner.gradient_booster, { name: "dart" })), /gbtree/],
    [changed((_, tree) => tree.left_children.fill(0, 1, 2)), /do not form a tree/],
    [changed((_, tree) => tree.right_children.fill(9999, 0, 1)), /do not form a tree/],
    [changed((_, tree) => tree.split_indices.fill(6)), /feature 6/],
    [changed((_, tree) => tree.sum_hessian.pop()), /differ in length/],
  ])("refuses a damaged or foreign file: %#", (text, message) => {
    expect(() => fromXgboostJson(text)).toThrow(InputError);
    expect(() => fromXgboostJson(text)).toThrow(message);
  });
});
