import { describe, expect, test } from "vitest";
import { expectClose, reference } from "../../../../fixtures/evaluation/reference.mjs";
import {
  brierScore,
  cardPrecisionAtK,
  confusionMatrix,
  measure,
  precisionAtK,
  precisionRecallCurve,
  rocCurve,
  thinCurve,
  weightsForFraudShare,
} from "../index.ts";

describe.each(reference("metrics"))("against scikit-learn, case %#", (expected) => {
  const { labels, scores } = expected;
  const weights = expected.weights ?? undefined;

  test("metrics", () => {
    expectClose(measure(labels, scores, { weights }).metrics, expected.metrics, 1e-12);
    expectClose(brierScore(labels, scores, weights), expected.brier, 1e-12);
  });

  test("curves", () => {
    expectClose(rocCurve(labels, scores, weights), expected.roc, 1e-12);
    expectClose(precisionRecallCurve(labels, scores, weights), expected.precisionRecall, 1e-12);
  });
});

test("precision is undefined, not 0, when nothing is flagged", () => {
  const { metrics } = measure([0, 0, 1], [0.1, 0.2, 0.3]);
  expect(metrics).toMatchObject({ precision: Number.NaN, recall: 0, f1: 0, mcc: 0, "roc-auc": 1 });
});

test("scores are not mistaken for decisions", () => {
  expect(() => confusionMatrix([0, 1], [0.2, 0.9])).toThrow("row 1 has the flag 0.2");
  expect(() => brierScore([0, 1], [0.2, 3])).toThrow("Use a probability");
});

test("weighting to a fraud share equals repeating the legitimate rows", () => {
  expect([...weightsForFraudShare([1, 0, 0], 1 / 5)]).toEqual([1, 2, 2]);
  expectClose(
    measure([1, 0, 0], [0.6, 0.7, 0.1], { fraudShare: 1 / 5 }),
    measure([1, 0, 0, 0, 0], [0.6, 0.7, 0.1, 0.7, 0.1]),
  );
  expect(() => weightsForFraudShare([1, 0], 17)).toThrow("between 0 and 1");
});

test("a thinned curve keeps its ends and a short steep start", () => {
  const x = Array.from({ length: 10_001 }, (_, i) => i / 10_000);
  const thinned = thinCurve(
    x,
    x.map((value) => Math.min(1, value * 100)),
    50,
  );
  expect(thinned.x.length).toBeLessThanOrEqual(50);
  expect([thinned.x[0], thinned.x.at(-1)]).toEqual([0, 1]);
  expect(thinned.y.filter((value) => value < 1).length).toBeGreaterThan(20);
});

test("precision at k shares the last places among ties", () => {
  const [labels, scores] = [
    [1, 1, 0, 0, 0, 1],
    [0.9, 0.5, 0.5, 0.5, 0.5, 0.1],
  ];
  expect([1, 3, 5, 100].map((k) => precisionAtK(labels, scores, k))).toEqual([
    1,
    1.5 / 3,
    2 / 5,
    3 / 6,
  ]);
  expect(() => precisionAtK(labels, scores, 0)).toThrow("1 or more");
});

test("card precision counts a card once a day, and blocks those it finds", () => {
  const rows = [
    [2, "a", 0.99, 1],
    [2, "b", 0.8, 0],
    [2, "c", 0.7, 1],
    [2, "d", 0.1, 1],
    [1, "a", 0.9, 0],
    [1, "a", 0.85, 1],
    [1, "b", 0.8, 0],
    [1, "c", 0.2, 1],
    [3, "a", 0.9, 1],
    [3, "c", 0.9, 1],
    [3, "b", 0.3, 0],
  ];
  const [days, cards, scores, labels] = [0, 1, 2, 3].map((field) => rows.map((row) => row[field]));
  expect(cardPrecisionAtK({ days, cards, scores, labels }, 2)).toEqual({
    mean: 1 / 3,
    daily: [
      { day: 1, precision: 0.5 },
      { day: 2, precision: 0.5 },
      { day: 3, precision: 0 },
    ],
  });
});
