import { expect, test } from "vitest";
import { cbpm } from "./index.ts";

test("scores, ranks and the Pareto front of a hand-worked table", () => {
  const ranked = cbpm(
    [
      { benefit: 90, cost: 1 },
      { benefit: 98, cost: 3 },
      { benefit: 100, cost: 11 },
      { benefit: 95, cost: 6 },
    ],
    { epsilon: 0 },
  );
  expect(ranked.map(({ score }) => score)).toEqual([0, expect.closeTo(0.64, 12), 0, 0.25]);
  expect(ranked.map(({ rank }) => rank)).toEqual([3, 1, 3, 2]);
  expect(ranked.map(({ onParetoFront }) => onParetoFront)).toEqual([true, true, true, false]);
});

test("a measure with no range leaves the decision to the other", () => {
  const ranked = cbpm([
    { benefit: 1, cost: 5 },
    { benefit: 1, cost: 2 },
  ]);
  expect(ranked).toMatchObject([
    { benefitScore: 1.01, rank: 2, onParetoFront: false },
    { benefitScore: 1.01, rank: 1, onParetoFront: true },
  ]);
  expect(() => cbpm([{ benefit: 1, cost: Number.NaN }])).toThrow("the cost NaN");
});

test("the merge-imputation paper's six models, by the formula", () => {
  const accuracies = [99.85, 100, 99.85, 99.42, 99.85, 99.71];
  const seconds = [29.03, 72.51, 13.12, 9.99, 34.57, 10.68];
  const ranked = cbpm(accuracies.map((benefit, i) => ({ benefit, cost: seconds[i] })));
  const expected = [0.53, 0.01, 0.721, 0.01, 0.463, 0.509];
  expect(ranked.map(({ score }) => score)).toEqual(
    expected.map((score) => expect.closeTo(score, 3)),
  );
});
