import { expect, test } from "vitest";
import { grounds } from "./wording.ts";

function groundsOf(...comparisons) {
  const evidence = comparisons.map(([label, difference, pValue]) => ({
    label,
    difference,
    pValue,
    low: difference - 1,
    high: difference + 1,
    meansAgree: difference > 0,
    standing: pValue >= 0.05 ? "unclear" : difference > 0 ? "supported" : "refuted",
  }));
  return grounds({ mode: "leak-free", evidence });
}

test("a comparison against the claim is quoted, even where all p-values are 1", () => {
  expect(groundsOf(["a", 0.9, 1], ["b", -0.1, 1], ["c", -0.2, 1], ["d", 2, 0.01])).toBe(
    "Comparisons: 1 for, 0 against, 3 undecided. Means rank as claimed: no (2 of 4). " +
      "Strongest against it: it needs “c”, and the difference is -0.200 " +
      "(95% interval -1.200 to +0.800; p = 1.000).",
  );
});

test("with none against it, the weakest support is the smallest of the least significant", () => {
  expect(groundsOf(["a", 0.9, 1], ["b", 0.2, 1], ["c", 0.1, 0.3])).toContain(
    "Weakest for it: it needs “b”",
  );
});
