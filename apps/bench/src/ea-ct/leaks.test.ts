import { type Dataset, type Model, toSpec } from "@fraudkit/core";
import { simulateDataset, stratifiedSplit } from "@fraudkit/data";
import { expect, test } from "vitest";
import type { Bench } from "../protocol.ts";
import { createRecorder } from "../recorder.ts";
import { type Arm, arms, TEST_FRACTION } from "./grid.ts";
import protocol from "./index.ts";

const seed = 3;
const plan = { seeds: [seed], quick: true, backend: "wasm" } as const;
const data = simulateDataset("ulb", { rows: 400, fraudShare: 0.1, seed });

/** The same rows, except that those which the leak-free mode tests on have other values. */
const { testRows } = stratifiedSplit(data, { testFraction: TEST_FRACTION, seed });
const altered = {
  ...data,
  columns: data.columns.map((column) => ({
    ...column,
    values: column.values.map((value, row) => (testRows.includes(row) ? 3 * value + 7 : value)),
  })),
};

/** Runs an arm, and returns all that it fitted or chose, and what it measured on test rows. */
async function outcomeOf(arm: Arm, dataset: Dataset) {
  const recorder = createRecorder(protocol, arm);
  const fitted: unknown[] = [];
  const bench: Bench = {
    ...plan,
    ...recorder,
    simulated: true,
    load: async () => dataset,
    shared: async (_, compute) => compute(),
    measure(model: Model, rows, options) {
      fitted.push({ model: toSpec(model), threshold: options?.threshold });
      return recorder.measure(model, rows, options);
    },
  };
  await protocol.run({ ...arm, illustrates: false }, bench);
  const aucs = recorder.measurements.filter(({ metric }) => metric === "roc-auc");
  return { fitted, aucs: aucs.map(({ value }) => value) };
}

// The other samplers are handed their rows by the same code as EA-CT.
const fitting = arms(plan).filter(({ sampler }) => ["none", "adasyn", "ea-ct"].includes(sampler));

test.each(fitting.filter(({ mode }) => mode === "leak-free"))(
  "leak-free, changing test rows changes nothing fitted: $sampler, $task",
  async (arm) => {
    const [before, after] = [await outcomeOf(arm, data), await outcomeOf(arm, altered)];
    expect(before.fitted).toHaveLength(arm.task === "rival" ? 1 : 6);
    expect(after.fitted).toEqual(before.fitted);
    expect(after.aucs).not.toEqual(before.aucs);
  },
);

test("as published, the same change reaches the models", async () => {
  const [arm] = fitting.filter(({ mode }) => mode === "published");
  expect((await outcomeOf(arm, altered)).fitted).not.toEqual((await outcomeOf(arm, data)).fitted);
});
