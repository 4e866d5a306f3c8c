import { expect, test } from "vitest";
import {
  agreementOf,
  disagreement,
  doubleFault,
  meanDiversity,
  selectByAccuracyAndDiversity,
  yuleQ,
} from "../index.ts";

const labels = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0];
/** Scores that are right but for the given rows. `margin` is how boldly they are wrong. */
const wrongOn = (rows, margin = 0.1) =>
  labels.map((label, row) => 0.5 + (2 * label - 1) * (rows.includes(row) ? -margin : 0.2));

test("pairwise measures count correctness, not the predicted label", () => {
  const agreement = agreementOf(labels, wrongOn([0, 1, 5]), wrongOn([0, 6, 7, 8]));
  expect(agreement).toEqual({ bothRight: 4, onlyFirstRight: 3, onlySecondRight: 2, bothWrong: 1 });
  expect([yuleQ, disagreement, doubleFault].map((measure) => measure(agreement))).toEqual([
    -0.2, 0.5, 0.1,
  ]);
});

test("Q is 0 against a member that is never wrong, and is averaged over pairs", () => {
  expect(yuleQ(agreementOf(labels, labels, wrongOn([2])))).toBe(0);
  expect(meanDiversity(yuleQ, labels, [wrongOn([0]), wrongOn([0]), wrongOn([1])])).toBe(-1 / 3);
  expect(() => agreementOf(labels, [1], labels)).toThrow("one length");
});

test("SAD takes the best, then the most different of the shortlist", () => {
  const scores = [
    wrongOn([2, 3, 4, 7, 8, 9], 0.4),
    wrongOn([0, 5], 0.15),
    wrongOn([0]),
    wrongOn([1, 6], 0.3),
  ];
  expect(selectByAccuracyAndDiversity(labels, scores, { size: 2 })).toEqual([2, 3]);
  expect(selectByAccuracyAndDiversity(labels, scores, { size: 2, shortlist: 2 })).toEqual([2, 1]);
  expect(selectByAccuracyAndDiversity(labels, scores, { size: 9 })).toHaveLength(4);
});
