import { randomStream } from "@fraudkit/core";
import { memoryInUse } from "@fraudkit/kernels";
import { describe, expect, test } from "vitest";
import { averagePrecision, rocAuc, thresholdCounts } from "../index.ts";

const shapes = {
  uniform: (random) => random.uniform(),
  "few distinct values": (random) => random.integer(7) / 7,
  "both signs and zeros": (random) =>
    Math.round(random.normal() * 3) * (random.integer(2) ? 1 : -1),
  "every magnitude": (random) => random.normal() * 10 ** (random.integer(600) - 300),
  "adjacent doubles": (random) => 1 - random.integer(3000) * 2 ** -53,
  "nested clusters": (random) => 1 + 2 ** -random.integer(52) + random.integer(2) * 2 ** -52,
};

describe.each(Object.entries(shapes))("scores of %s", (name, draw) => {
  test.each([2, 33, 5000])("are counted as a plain sort counts them, on %i rows", (length) => {
    const random = randomStream(7, name, length);
    const rows = Array.from({ length }, (_, row) => ({
      label: row < 2 ? row : random.integer(2),
      score: draw(random),
      weight: row < 2 ? 1 : random.integer(4),
    }));
    const totals = [0, 0];
    const expected = new Map();
    for (const { label, score, weight } of rows.toSorted((a, b) => b.score - a.score)) {
      totals[label] += weight;
      if (weight > 0) expected.set(score, [...totals]);
    }
    const { thresholds, falsePositives, truePositives } = thresholdCounts(
      rows.map((row) => row.label),
      rows.map((row) => row.score),
      rows.map((row) => row.weight),
    );
    expect(
      Array.from(thresholds, (score, i) => [score, [falsePositives[i], truePositives[i]]]),
    ).toEqual([...expected]);
    expect(memoryInUse()).toBe(0);
  });
});

test("a hand-worked ranking", () => {
  const [labels, scores] = [
    [0, 0, 1, 1],
    [0.1, 0.4, 0.35, 0.8],
  ];
  expect(rocAuc(labels, scores)).toBe(3 / 4);
  expect(averagePrecision(labels.map(Boolean), Float32Array.from(scores))).toBeCloseTo(
    (1 + 2 / 3) / 2,
    15,
  );
});

test("a constant score earns the fraud share, not one half", () => {
  const labels = new Uint8Array(10_000).fill(1, 0, 1);
  const scores = new Float64Array(10_000).fill(0.3);
  expect(averagePrecision(labels, scores)).toBe(0.0001);
  expect(rocAuc(labels, scores)).toBe(0.5);
});

test.each([rocAuc, averagePrecision])("%o refuses what it cannot measure", (metric) => {
  expect(() => metric([0, 0, 0], [0.1, 0.2, 0.3])).toThrow("0 fraud and 3 legitimate");
  expect(() => metric([0, 1], [0.1, 0.2], [0, 1])).toThrow(
    "1 fraud and 0 legitimate rows of positive weight",
  );
  expect(() => metric([0, 1], [0.1, Number.NaN])).toThrow("row 2 has the score NaN");
  expect(() => metric([0, 1], [null, 1])).toThrow("row 1 has the score null");
  expect(() => metric([-1, 1], [0, 1])).toThrow("row 1 has the label -1");
  expect(() => metric(["0", "1"], [0, 1])).toThrow('row 1 has the label "0"');
  expect(() => metric([0, 1], [0, 1], [1, -1])).toThrow("row 2 has the weight -1");
  expect(() => metric([0, 1], [0.5])).toThrow("scores has 1 values for 2 rows");
  expect(() => metric([0, 1], Promise.resolve([0, 1]))).toThrow("Await it first");
  expect(() => metric([], [])).toThrow("no rows");
});
