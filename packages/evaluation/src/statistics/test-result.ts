import { z } from "zod";
import { checkLengths, type Numbers, toFinite } from "../inputs.ts";

export interface TestResult {
  readonly statistic: number;
  readonly pValue: number;
  /** Positive when the first argument is the larger or better. Each test names its measure. */
  readonly effectSize: number;
}

export const alternativeOption = z
  .enum(["two-sided", "greater", "less"])
  .default("two-sided")
  .describe("How the first argument differs from the second, if the null hypothesis is false");

export type Alternative = z.output<typeof alternativeOption>;

export const confidenceOption = z
  .number()
  .gt(0)
  .lt(1)
  .default(0.95)
  .describe("Coverage of the interval");

export const alphaOption = z
  .number()
  .min(1e-12)
  .lt(0.5)
  .default(0.05)
  .describe("Significance level");

/** The p-value of a statistic whose null distribution is symmetric about zero. */
export function symmetricPValue(
  statistic: number,
  upperTail: (value: number) => number,
  alternative: Alternative,
): number {
  if (alternative === "two-sided") return Math.min(1, 2 * upperTail(Math.abs(statistic)));
  return upperTail(alternative === "greater" ? statistic : -statistic);
}

/** A difference in units of its spread. No difference is 0 even when there is no spread. */
export function standardized(difference: number, spread: number): number {
  return difference === 0 ? 0 : difference / spread;
}

/** @throws {InputError} If the lengths differ, or a value is undefined: it must not count as 0. */
export function pairedDifferences(owner: string, first: Numbers, second: Numbers): number[] {
  checkLengths(owner, first.length, { "the second series": second });
  const subtracted = toFinite(owner, second, "value");
  return Array.from(toFinite(owner, first, "value"), (value, i) => value - subtracted[i]);
}
