import { InputError, parseOptions } from "@fraudkit/core";
import { callKernel, withArena } from "@fraudkit/kernels";
import { z } from "zod";
import { checkLengths, type Labels, toBinary } from "../inputs.ts";
import { fairCoinTail, normalTail } from "./distributions.ts";
import {
  alternativeOption,
  standardized,
  symmetricPValue,
  type TestResult,
} from "./test-result.ts";

const mcNemarOptions = z.object({
  alternative: alternativeOption,
  method: z
    .enum(["exact", "chi-squared"])
    .default("exact")
    .describe("The binomial test, or its continuity-corrected approximation"),
});

export interface McNemarResult extends TestResult {
  readonly onlyFirstRight: number;
  readonly onlySecondRight: number;
}

/** {@link mcNemarTest} from the numbers of rows that only one of the models gets right. */
export function mcNemarFromCounts(
  onlyFirstRight: number,
  onlySecondRight: number,
  options?: z.input<typeof mcNemarOptions>,
): McNemarResult {
  const { alternative, method } = parseOptions("mcNemarTest", mcNemarOptions, options);
  if (![onlyFirstRight, onlySecondRight].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new InputError(
      `mcNemarTest: ${onlyFirstRight} and ${onlySecondRight} must both be counts of rows.`,
    );
  }
  const disagreements = onlyFirstRight + onlySecondRight;
  const lead = onlyFirstRight - onlySecondRight;
  const counts = {
    effectSize: standardized(lead, 2 * disagreements),
    onlyFirstRight,
    onlySecondRight,
  };
  if (method === "exact" || disagreements === 0) {
    const tail = (margin: number): number =>
      fairCoinTail((disagreements + margin) / 2, disagreements);
    return {
      statistic: Math.min(onlyFirstRight, onlySecondRight),
      pValue: symmetricPValue(lead, tail, alternative),
      ...counts,
    };
  }
  const tail = (margin: number): number => normalTail((margin - 1) / Math.sqrt(disagreements));
  return {
    statistic: Math.max(0, Math.abs(lead) - 1) ** 2 / disagreements,
    pValue: symmetricPValue(lead, tail, alternative),
    ...counts,
  };
}

/**
 * McNemar's test of whether two models' decisions on the same rows differ in accuracy. The effect
 * size is Cohen's g: the share of disagreements that the first wins, less one half.
 */
export function mcNemarTest(
  labels: Labels,
  firstFlags: Labels,
  secondFlags: Labels,
  options?: z.input<typeof mcNemarOptions>,
): McNemarResult {
  const owner = "mcNemarTest";
  checkLengths(owner, labels.length, { firstFlags, secondFlags });
  const given = [
    toBinary(owner, labels),
    toBinary(owner, firstFlags, "flag"),
    toBinary(owner, secondFlags, "flag"),
  ];
  return withArena((arena) => {
    const [actual, first, second] = given.map((bytes) => arena.copy(bytes));
    return mcNemarFromCounts(
      callKernel("columnsCountWins", actual, first, second, actual.length),
      callKernel("columnsCountWins", actual, second, first, actual.length),
      options,
    );
  });
}
