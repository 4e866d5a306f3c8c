import { InputError, parseOptions } from "@fraudkit/core";
import { z } from "zod";
import type { Numbers } from "../inputs.ts";
import { normalTail } from "./distributions.ts";
import { midranks } from "./ranks.ts";
import {
  alternativeOption,
  pairedDifferences,
  standardized,
  symmetricPValue,
  type TestResult,
} from "./test-result.ts";

const wilcoxonOptions = z.object({ alternative: alternativeOption });

const MOST_EXACT_PAIRS = 50;

/** The chance, over all choices of sign, that the signed ranks sum to `lead` or more. */
function exactTail(ranks: Float64Array, total: number, lead: number): number {
  // Indexed by twice the sum of the positive ranks, since tied ranks can end in a half.
  const ways = new Float64Array(2 * total + 1);
  ways[0] = 1;
  for (const rank of ranks) {
    for (let sum = 2 * total; sum >= 2 * rank; sum--) ways[sum] += ways[sum - 2 * rank];
  }
  return ways.subarray(total + lead).reduce((sum, count) => sum + count, 0) / 2 ** ranks.length;
}

/**
 * Wilcoxon's signed-rank test for paired values, with equal pairs left out. It is exact for up to
 * 50 pairs, ties included, and normal beyond. The statistic is the smaller rank sum (one-sided, the
 * positive one), and the effect size the rank-biserial correlation.
 */
export function wilcoxonTest(
  first: Numbers,
  second: Numbers,
  options?: z.input<typeof wilcoxonOptions>,
): TestResult {
  const owner = "wilcoxonTest";
  const { alternative } = parseOptions(owner, wilcoxonOptions, options);
  if (first.length === 0) throw new InputError(`${owner}: there are no pairs.`);
  const differences = pairedDifferences(owner, first, second).filter(
    (difference) => difference !== 0,
  );
  const ranks = midranks(differences.map(Math.abs));
  const total = (ranks.length * (ranks.length + 1)) / 2;
  const lead = ranks.reduce((sum, rank, i) => sum + rank * Math.sign(differences[i]), 0);
  const sd = Math.sqrt(ranks.reduce((sum, rank) => sum + rank * rank, 0));
  const tail = (value: number): number =>
    ranks.length <= MOST_EXACT_PAIRS ? exactTail(ranks, total, value) : normalTail(value / sd);
  return {
    statistic: (total + (alternative === "two-sided" ? -Math.abs(lead) : lead)) / 2,
    pValue: symmetricPValue(lead, tail, alternative),
    effectSize: standardized(lead, total),
  };
}
