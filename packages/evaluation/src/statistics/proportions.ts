import { InputError, parseOptions } from "@fraudkit/core";
import { z } from "zod";
import { normalTail } from "./distributions.ts";
import {
  alternativeOption,
  standardized,
  symmetricPValue,
  type TestResult,
} from "./test-result.ts";

export interface Proportion {
  readonly successes: number;
  readonly trials: number;
}

const proportionOptions = z.object({ alternative: alternativeOption });

/**
 * The pooled z-test for two proportions from independent samples, such as accuracies on different
 * test sets. The effect size is Cohen's h. For two models on the same rows, use `mcNemarTest`.
 */
export function twoProportionTest(
  first: Proportion,
  second: Proportion,
  options?: z.input<typeof proportionOptions>,
): TestResult & { readonly difference: number } {
  const owner = "twoProportionTest";
  const { alternative } = parseOptions(owner, proportionOptions, options);
  const [firstShare, secondShare] = [first, second].map(({ successes, trials }) => {
    if (trials > 0 && trials < Infinity && successes >= 0 && successes <= trials)
      return successes / trials;
    throw new InputError(
      `${owner}: ${successes} successes in ${trials} trials is not a proportion.`,
    );
  });
  const difference = firstShare - secondShare;
  const pooled = (first.successes + second.successes) / (first.trials + second.trials);
  const variance = pooled * (1 - pooled) * (1 / first.trials + 1 / second.trials);
  const statistic = standardized(difference, Math.sqrt(variance));
  return {
    statistic,
    pValue: symmetricPValue(statistic, normalTail, alternative),
    effectSize: 2 * (Math.asin(Math.sqrt(firstShare)) - Math.asin(Math.sqrt(secondShare))),
    difference,
  };
}
