import { InputError, parseOptions } from "@fraudkit/core";
import { z } from "zod";
import type { Numbers } from "../inputs.ts";
import { library } from "../libraries.ts";
import { studentQuantile, studentTail } from "./distributions.ts";
import {
  alphaOption,
  alternativeOption,
  confidenceOption,
  pairedDifferences,
  standardized,
  symmetricPValue,
  type TestResult,
} from "./test-result.ts";

const testToTrain = z
  .number()
  .min(0)
  .describe("Test rows ÷ training rows in one split; 0 for independent samples");

const pairedOptions = z.object({
  testToTrain,
  confidence: confidenceOption,
  alternative: alternativeOption,
});

const equivalenceOptions = z.object({
  testToTrain,
  margin: z
    .number()
    .positive()
    .default(0.02)
    .describe("The largest difference that does not matter"),
  alpha: alphaOption,
});

export interface PairedResult extends TestResult {
  /** The mean of first minus second. */
  readonly difference: number;
  readonly standardError: number;
  readonly degreesOfFreedom: number;
  /** The ends of a two-sided interval for the difference. */
  readonly low: number;
  readonly high: number;
}

function correctedInterval(
  owner: string,
  first: Numbers,
  second: Numbers,
  overlap: number,
  confidence: number,
): Omit<PairedResult, "statistic" | "pValue"> {
  const differences = pairedDifferences(owner, first, second);
  const count = differences.length;
  if (count < 2)
    throw new InputError(`${owner}: at least 2 splits are needed, but there are ${count}.`);
  const { mean, sampleStandardDeviation } = library("simple-statistics");
  const difference = mean(differences);
  const sd = sampleStandardDeviation(differences);
  const standardError = sd * Math.sqrt(1 / count + overlap);
  const reach = standardError * studentQuantile((1 + confidence) / 2, count - 1);
  return {
    effectSize: standardized(difference, sd),
    difference,
    standardError,
    degreesOfFreedom: count - 1,
    low: difference - reach,
    high: difference + reach,
  };
}

/**
 * Nadeau and Bengio's corrected resampled t-test, for one metric of two methods over the same
 * repeated splits. The splits share rows, so the plain paired test rejects far too often; this one
 * widens the variance from s²/n to s²(1/n + test ÷ train). The effect size is Cohen's d for pairs.
 *
 * @throws {InputError} With fewer than two pairs, or a value that is NaN.
 */
export function correctedPairedTest(
  first: Numbers,
  second: Numbers,
  options: z.input<typeof pairedOptions>,
): PairedResult {
  const owner = "correctedPairedTest";
  const { testToTrain, confidence, alternative } = parseOptions(owner, pairedOptions, options);
  const interval = correctedInterval(owner, first, second, testToTrain, confidence);
  const statistic = standardized(interval.difference, interval.standardError);
  const tail = (t: number): number => studentTail(t, interval.degreesOfFreedom);
  return { statistic, pValue: symmetricPValue(statistic, tail, alternative), ...interval };
}

/**
 * Two one-sided tests that the mean difference lies within ±margin, with the variance of
 * {@link correctedPairedTest}. The statistic is that of the nearer margin, and the interval covers
 * 1 − 2α, so it lies within the margins exactly when `equivalent` is true.
 */
export function equivalenceTest(
  first: Numbers,
  second: Numbers,
  options: z.input<typeof equivalenceOptions>,
): PairedResult & { readonly equivalent: boolean } {
  const owner = "equivalenceTest";
  const { testToTrain, margin, alpha } = parseOptions(owner, equivalenceOptions, options);
  const interval = correctedInterval(owner, first, second, testToTrain, 1 - 2 * alpha);
  const statistic = standardized(margin - Math.abs(interval.difference), interval.standardError);
  const pValue = studentTail(statistic, interval.degreesOfFreedom);
  return { statistic, pValue, ...interval, equivalent: pValue < alpha };
}
