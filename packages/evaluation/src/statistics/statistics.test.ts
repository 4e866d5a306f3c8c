import { describe, expect, test } from "vitest";
import { expectClose, reference } from "../../../../fixtures/evaluation/reference.mjs";
import {
  bootstrapInterval,
  bootstrapTest,
  correctedPairedTest,
  deLongTest,
  equivalenceTest,
  friedmanTest,
  holm,
  mcNemarFromCounts,
  mcNemarTest,
  rocAuc,
  twoProportionTest,
  wilcoxonTest,
} from "../index.ts";
import { normalRangeTail, normalTail } from "./distributions.ts";

const cases = reference("statistics");
const testToTrain = 0.25;

describe("against SciPy and statsmodels", () => {
  test.each(cases.paired)(
    "corrected t and equivalence %#",
    ({ a, b, alternative, expected, equivalence }) => {
      expectClose(correctedPairedTest(a, b, { testToTrain, alternative }), expected);
      const { pValue, equivalent, low, high } = equivalenceTest(a, b, { testToTrain });
      expectClose(pValue, equivalence);
      expect(equivalent).toBe(low > -0.02 && high < 0.02);
    },
  );

  test("Holm", () => {
    expectClose(holm(cases.holm.given), cases.holm.adjusted);
  });

  test.each(cases.proportions)(
    "two proportions %#",
    ({ counts: [a, m, b, n], alternative, expected }) => {
      expectClose(
        twoProportionTest(
          { successes: a, trials: m },
          { successes: b, trials: n },
          { alternative },
        ),
        expected,
      );
    },
  );

  test.each(cases.mcNemar)("McNemar $counts", ({ counts, exact, chiSquared, greater }) => {
    expectClose(mcNemarFromCounts(...counts), exact);
    expectClose(mcNemarFromCounts(...counts, { method: "chi-squared" }), chiSquared);
    expectClose(mcNemarFromCounts(...counts, { alternative: "greater" }).pValue, greater);
  });

  test.each(cases.wilcoxon)("Wilcoxon %#", ({ a, b, alternative, expected }) => {
    expectClose(wilcoxonTest(a, b, { alternative }), expected);
  });

  test.each(cases.friedman)("Friedman and Nemenyi %#", ({ blocks, expected, againstFirst }) => {
    const result = friedmanTest(blocks);
    expectClose(result, expected);
    // SciPy subtracts from 1 here, so its own tail is only good in absolute terms.
    expect(result.pairwisePValues[0]).toEqual(
      againstFirst.map((pValue) => expect.closeTo(pValue, 10)),
    );
  });

  const { labels, a, b, deLong, bootstrap } = cases.ranks;

  test("DeLong", () => {
    expectClose(deLongTest(labels, a, b), deLong);
  });

  test("the bootstrap, to its sampling error", () => {
    const { low, high, standardError } = bootstrapInterval(labels, a, rocAuc, { resamples: 2000 });
    expectClose([low, high], [bootstrap.low, bootstrap.high], 0.005);
    expectClose(standardError, bootstrap.standardError, 0.05);
    const compared = bootstrapTest(labels, a, b, rocAuc);
    expectClose(compared.statistic, deLong.statistic, 0.07);
    expect(compared.pValue).toBeLessThan(0.01);
    expect(bootstrapTest(labels, a, b, rocAuc, { alternative: "less", resamples: 99 }).pValue).toBe(
      1,
    );
  });
});

test.each([0.5, 4, 30])(
  "the range of two normal values exceeds %d as their difference does",
  (range) => {
    expectClose(normalRangeTail(range, 2), 2 * normalTail(range / Math.SQRT2));
  },
);

test("the diagram's bars join methods within the critical difference", () => {
  // Mean ranks 4, 1, 3, 2; Demšar's table gives 2.569 × √(20 / 60) = 1.48.
  const result = friedmanTest(Array.from({ length: 10 }, () => [1, 4, 2, 3]));
  expect(result.criticalDifference).toBeCloseTo(1.483, 3);
  expect(result.groups).toEqual([
    [1, 3],
    [3, 2],
    [2, 0],
  ]);
  expect(result.effectSize).toBe(1);
});

test("McNemar counts only the rows on which the models disagree", () => {
  const result = mcNemarTest([1, 1, 0, 0, 1, 0], [1, 1, 0, 0, 0, 1], [1, 0, 1, 1, 1, 1]);
  expect(result).toMatchObject({ onlyFirstRight: 3, onlySecondRight: 1, effectSize: 0.25 });
  expect(result.pValue).toBeCloseTo(10 / 16, 12);
});

test.each([1, 7, 8, 9, 2003])("McNemar counts every one of %i rows, and no more", (length) => {
  const bits = (shift) => Buffer.from(Array.from({ length }, (_, row) => ((row + 5) >> shift) & 1));
  const [labels, first, second] = [0, 1, 2].map(bits);
  const wins = (a, b) => labels.filter((label, row) => a[row] === label && b[row] !== label).length;
  expect(mcNemarTest(labels, first, second)).toMatchObject({
    onlyFirstRight: wins(first, second),
    onlySecondRight: wins(second, first),
  });
  second[length - 1] = 2;
  expect(() => mcNemarTest(labels, first, second)).toThrow(`row ${length} has the flag 2`);
});

test("identical results show no difference, and never NaN", () => {
  const [labels, values] = [
    [0, 1, 0, 1],
    [0.2, 0.4, 0.6, 0.8],
  ];
  const perfect = { successes: 9, trials: 9 };
  const results = [
    correctedPairedTest(values, values, { testToTrain }),
    twoProportionTest(perfect, perfect),
    mcNemarTest(labels, labels, labels),
    deLongTest(labels, values, values),
    wilcoxonTest(values, values),
    friedmanTest([
      [1, 1],
      [2, 2],
    ]),
    bootstrapTest(labels, values, values, rocAuc, { resamples: 20 }),
  ];
  for (const result of results)
    expect(result).toMatchObject({ statistic: 0, pValue: 1, effectSize: 0 });
  expect(equivalenceTest(values, values, { testToTrain }).equivalent).toBe(true);
});

test("an undefined metric is refused, and never averaged in", () => {
  expect(() => correctedPairedTest([1, Number.NaN], [1, 2], { testToTrain })).toThrow(
    "row 2 has the value NaN",
  );
  expect(() => correctedPairedTest([1], [2], { testToTrain })).toThrow("at least 2 splits");
  expect(() => correctedPairedTest([1, 2], [2, 4], {})).toThrow("testToTrain");
  expect(() => bootstrapInterval([0, 1], [0, 1], () => Number.NaN)).toThrow(
    "undefined in 1000 of 1000",
  );
  expect(() => friedmanTest([[1, 2], [1]])).toThrow("block 2");
  expect(() => holm([0.1, Number.NaN])).toThrow("p-value 2");
});
