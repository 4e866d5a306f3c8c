import { describe, expect, test } from "vitest";
import { Runs } from "../results/runs.ts";
import { seriesOf } from "../results/series.ts";
import { above, below, best, equivalent, observed, tested } from "./checks.ts";
import { judgeClaim } from "./verdict.ts";

// Five values with an SD of 0.01. With a fifth of the rows tested on, the corrected standard error
// is 0.01 × √(1/5 + 1/4) = 0.006708, and t(0.975, 4) = 2.7764 makes the interval ± 0.018625.
const around = (mean, sd = 0.01) =>
  seriesOf(
    `${mean}`,
    [-1, -1, 0, 1, 1].map((z, seed) => [seed, mean + z * sd]),
  );
const zero = around(0, 0);

function judge(checks, study = {}) {
  const claim = { text: "", source: "", test: (_, mode) => checks[mode] ?? checks };
  const defaults = {
    runs: new Runs([]),
    modes: ["leak-free"],
    testFraction: 0.2,
    simulated: false,
  };
  return judgeClaim(claim, { ...defaults, ...study });
}
const verdict = (...checks) => judge(checks.flat()).verdict;

describe("one comparison", () => {
  test("uses the corrected interval, where a plain paired t-test would be convinced", () => {
    const [evidence] = judge([above(around(0.018), zero)]).findings[0].evidence;
    expect(evidence).toMatchObject({ standing: "unclear", meansAgree: true });
    expect(evidence.high - evidence.difference).toBeCloseTo(0.018625, 6);
  });

  test.each([
    [above(around(0.019), zero), "holds"],
    [above(around(0.519), 0.5), "holds"],
    [below(around(0.019), zero), "does not hold"],
    [below(around(-0.019), zero), "holds"],
    [above(zero, zero), "inconclusive"],
    // Equivalence needs |difference| + t(0.95, 4) × 0.006708 = |difference| + 0.0143 under 0.02.
    [equivalent(around(0.005), zero), "holds"],
    [equivalent(around(0.006), zero), "inconclusive"],
    [equivalent(around(-0.038), zero), "inconclusive"],
    [equivalent(around(-0.039), zero), "does not hold"],
    [tested({ label: "", effect: 1, pValue: 0.02 }), "holds"],
    [tested({ label: "", effect: 1, pValue: 0.02, alpha: 0.01 }), "inconclusive"],
    [tested({ label: "", effect: -1, pValue: 0.02 }), "does not hold"],
    [observed("", true), "holds"],
    [observed("", false), "does not hold"],
    [observed("", undefined), "inconclusive"],
  ])("case %#", (check, wanted) => expect(verdict(check)).toBe(wanted));

  test("cannot be decided from one seed, a missing seed or an undefined value", () => {
    expect(verdict(above(seriesOf("", [[1, 9]]), 0))).toBe("inconclusive");
    expect(verdict(above(seriesOf("", [...around(9).bySeed].slice(1)), zero))).toBe("inconclusive");
    expect(verdict(above(seriesOf("", [...around(9).bySeed, [7, Number.NaN]]), 0))).toBe(
      "inconclusive",
    );
    expect(verdict(above(seriesOf("", []), 0))).toBe("inconclusive");
    expect(verdict()).toBe("inconclusive");
  });
});

describe("several comparisons", () => {
  const barely = around(0.02); // p = 0.041

  test("support needs all of them, and Holm's correction only to name a best", () => {
    expect(verdict(above(barely, zero), above(barely, zero))).toBe("holds");
    expect(verdict(above(barely, zero), above(around(0.001), zero))).toBe("inconclusive");
    expect(verdict(best(barely, [zero, zero]))).toBe("inconclusive");
    expect(verdict(best(around(0.03), [zero, zero]))).toBe("holds");
  });

  test("one refutes only if it survives Holm's correction", () => {
    const unclear = above(around(0.001), zero);
    expect(verdict(below(barely, zero), unclear)).toBe("inconclusive");
    expect(verdict(below(around(0.03), zero), unclear)).toBe("does not hold");
  });
});

test.each([
  [true, false, "holds"],
  [false, true, "holds only as published"],
  [false, undefined, "does not hold"],
  [undefined, true, "inconclusive"],
])("leak-free %s and published %s: %s", (leakFree, published, wanted) => {
  const checks = { "leak-free": [observed("", leakFree)], published: [observed("", published)] };
  const judged = judge(checks, { modes: ["published", "leak-free"] });
  expect(judged.verdict).toBe(wanted);
  expect(judged.findings[0].mode).toBe("leak-free");
});

test("simulated data gets no verdict", () => {
  expect(judge([observed("", true)], { simulated: true })).toMatchObject({
    verdict: "no verdict",
    findings: [],
  });
});
