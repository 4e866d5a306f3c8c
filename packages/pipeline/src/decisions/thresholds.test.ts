import { flagScores } from "@fraudkit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  alertCountThreshold,
  bestF1Threshold,
  lowestCostThreshold,
  minPrecisionThreshold,
} from "./thresholds.ts";

const labels = [1, 0, 1, 1, 0, 0, 0, 1];
const scores = [0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.2, 0.1];

test("hand-worked thresholds", () => {
  expect(bestF1Threshold(labels, scores)).toBeCloseTo(0.5);
  expect(minPrecisionThreshold(labels, scores, 0.8)).toBeCloseTo(0.85);
  expect(minPrecisionThreshold(labels, scores, 0.6)).toBeCloseTo(0.5);
  expect(alertCountThreshold(labels, scores, 2.5)).toBeCloseTo(0.75);
  expect(
    lowestCostThreshold(labels, scores, { missCost: [5, 0, 1, 1, 0, 0, 0, 100], reviewCost: 2 }),
  ).toBe(0.1);
  expect(lowestCostThreshold(labels, scores, { missCost: 1, reviewCost: 2 })).toBeGreaterThan(1);
});

test("a precision that cannot be had is refused, with the best there is", () => {
  expect(() => minPrecisionThreshold([0, 1, 0], [0.9, 0.5, 0.1], 0.9)).toThrow(/highest is 0.500/);
});

test("no threshold does better on F1 or cost, with ties and weights", () => {
  const row = fc.record({
    label: fc.nat(1),
    score: fc.nat(6).map((n) => n / 6),
    weight: fc.integer({ min: 1, max: 4 }),
  });
  const both = (rows) => new Set(rows.map(({ label }) => label)).size === 2;
  fc.assert(
    fc.property(fc.array(row, { maxLength: 25 }).filter(both), (rows) => {
      const [ys, ss, ws] = ["label", "score", "weight"].map((key) => rows.map((r) => r[key]));
      const total = (threshold, label, flag) =>
        flagScores(ss, threshold).reduce(
          (sum, f, i) => sum + (f === flag && ys[i] === label ? ws[i] : 0),
          0,
        );
      const f1 = (t) =>
        (2 * total(t, 1, 1)) / (2 * total(t, 1, 1) + total(t, 0, 1) + total(t, 1, 0));
      const cost = (t) => 3 * total(t, 1, 0) + total(t, 1, 1) + total(t, 0, 1);
      expect(f1(bestF1Threshold(ys, ss, ws))).toBeCloseTo(Math.max(...ss.map(f1)), 12);
      expect(cost(lowestCostThreshold(ys, ss, { missCost: 3, reviewCost: 1 }, ws))).toBe(
        Math.min(...[2, ...ss].map(cost)),
      );
    }),
    { seed: 1 },
  );
});
