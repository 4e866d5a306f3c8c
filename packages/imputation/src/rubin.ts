import { createRequire } from "node:module";
import { InputError, parseOptions } from "@fraudkit/core";
import type tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { mean, sampleVariance } from "simple-statistics";
import { z } from "zod";

/** What an analysis of one completed table gave. */
export interface DrawEstimate {
  readonly estimate: number;
  /** The square of its standard error. */
  readonly variance: number;
}

export interface PooledEstimate extends DrawEstimate {
  /** The mean variance within a draw. */
  readonly within: number;
  /** The variance of the estimates between draws. */
  readonly between: number;
  readonly standardError: number;
  readonly degreesOfFreedom: number;
  /** The share of the information about the estimate that the gaps cost. */
  readonly missingInformation: number;
  /** The ends of a two-sided interval for the estimate. */
  readonly low: number;
  readonly high: number;
}

const options = z.object({
  completeDegreesOfFreedom: z
    .number()
    .positive()
    .optional()
    .describe("The analysis's degrees of freedom without gaps, for the small-sample correction"),
  confidence: z.number().gt(0).lt(1).default(0.95).describe("Coverage of the interval"),
});

/** Here Student's t is the normal distribution to six digits. */
const MOST_DEGREES_OF_FREEDOM = 1e7;

/** Loaded on first use, since it takes longer to load than the rest of the package. */
const studentQuantile = (probability: number, degreesOfFreedom: number): number => {
  const quantile: typeof tQuantile = createRequire(import.meta.url)(
    "@stdlib/stats-base-dists-t-quantile",
  );
  return quantile(probability, degreesOfFreedom);
};

/** Rubin's degrees of freedom, with Barnard and Rubin's correction if `complete` is given. */
function degreesOfFreedomOf(draws: number, gapShare: number, complete?: number): number {
  const largeSample = (draws - 1) / gapShare ** 2;
  if (complete === undefined) return largeSample;
  const observed = ((complete + 1) / (complete + 3)) * complete * (1 - gapShare);
  return 1 / (1 / largeSample + 1 / observed);
}

/**
 * Pools the estimates from several completed tables by Rubin's rules, so that the interval
 * includes the uncertainty of the filled cells.
 *
 * @throws {InputError} With fewer than two draws, or a value that is not finite.
 */
export function poolByRubin(
  draws: readonly DrawEstimate[],
  given?: z.input<typeof options>,
): PooledEstimate {
  const { completeDegreesOfFreedom, confidence } = parseOptions("poolByRubin", options, given);
  if (draws.length < 2) {
    throw new InputError(
      `poolByRubin: at least 2 draws are needed, but there are ${draws.length}.`,
    );
  }
  const bad = draws.findIndex(
    (d) => !(Number.isFinite(d.estimate + d.variance) && d.variance >= 0),
  );
  if (bad >= 0) {
    throw new InputError(
      `poolByRubin: draw ${bad + 1} needs a finite estimate, and a finite variance of 0 or more.`,
    );
  }
  const estimates = draws.map((draw) => draw.estimate);
  const estimate = mean(estimates);
  const within = mean(draws.map((draw) => draw.variance));
  const between = sampleVariance(estimates);
  const added = (1 + 1 / draws.length) * between;
  const variance = within + added;
  const gapShare = added === 0 ? 0 : added / variance;
  const degreesOfFreedom = degreesOfFreedomOf(draws.length, gapShare, completeDegreesOfFreedom);
  const standardError = Math.sqrt(variance);
  const bounded = Math.min(degreesOfFreedom, MOST_DEGREES_OF_FREEDOM);
  const margin =
    bounded > 0 ? studentQuantile((1 + confidence) / 2, bounded) * standardError : Infinity;
  return {
    estimate,
    variance,
    within,
    between,
    standardError,
    degreesOfFreedom,
    missingInformation: gapShare + (2 * (1 - gapShare)) / (degreesOfFreedom + 3),
    low: estimate - margin,
    high: estimate + margin,
  };
}
