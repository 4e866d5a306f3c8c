import { datasetFromRows, LeakError, rowsBehind } from "@fraudkit/core";
import { randomOverSampling } from "@fraudkit/resampling";
import { expect, test } from "vitest";
import { createRecorder } from "./recorder.ts";

const protocol = { name: "paper", datasets: ["ulb"] };
// Both frauds are flagged, and one of the four legitimate rows.
const rows = datasetFromRows([[0.9], [0.8], [0.7], [0.1], [0.2], [0.3]], [1, 1, 0, 0, 0, 0]);
const model = { fittedOn: {}, score: async ({ columns }) => columns[0].values };

async function precisions(cell, options) {
  const recorder = createRecorder(protocol, { seed: 1, ...cell });
  await recorder.measure(model, rows, options);
  const measured = recorder.measurements.filter(({ metric }) => metric === "precision");
  return Object.fromEntries(measured.map(({ split, value }) => [split, value]));
}

test("test rows are measured as they are, at the dataset's own fraud share, and balanced", async () => {
  const wanted = {
    test: expect.closeTo(2 / 3, 12),
    "test-natural": expect.closeTo(492 / (492 + 284_315 / 4), 12),
    "test-balanced": expect.closeTo(1 / (1 + 1 / 4), 12),
  };
  expect(await precisions({})).toEqual(wanted);
  expect(await precisions({ dataset: "ulb-by-time" })).toEqual(wanted);
  expect(Object.keys(await precisions({ dataset: "merged" }))).toEqual(["test", "test-balanced"]);
  expect(await precisions({}, { split: "validation", threshold: 0.75 })).toEqual({ validation: 1 });
});

test("a measurement takes its labels from the cell, unless it is given others", () => {
  const recorder = createRecorder(protocol, { seed: 4, sampler: "smote", ratio: 0.5, model: "a" });
  recorder.record({ x: 2 }, { model: "b" });
  expect(Object.values(recorder.measurements[0]).join()).toBe(
    "paper,leak-free,ulb,none,smote,0.5,b,4,test,x,2",
  );
});

test.each(["seen", "synthetic"])(
  "%s test rows pass only by name, and only as published",
  async (leak) => {
    const leaky =
      leak === "seen"
        ? [{ ...model, fittedOn: rowsBehind(rows) }, rows]
        : [model, { ...(await randomOverSampling().resample(rows)), shapedBy: {} }];
    const { measure, measurements } = createRecorder(protocol, { seed: 1 });
    await expect(measure(...leaky)).rejects.toThrow(LeakError);
    await expect(measure(...leaky, { mode: "published" })).rejects.toThrow(LeakError);
    await expect(measure(...leaky, { allow: [leak] })).rejects.toThrow(LeakError);
    expect(measurements).toEqual([]);
    await measure(...leaky, { mode: "published", allow: [leak] });
    expect(measurements).toHaveLength(18);
  },
);
