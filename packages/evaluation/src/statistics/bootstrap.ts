import { InputError, parseOptions, randomStream, rowsWhere, seedOption } from "@fraudkit/core";
import { z } from "zod";
import { sortedKnown } from "../description/describe.ts";
import {
  countBothClasses,
  type Labels,
  type Numbers,
  type ScoredRows,
  scoredRows,
  weightsOption,
} from "../inputs.ts";
import { library } from "../libraries.ts";
import {
  alternativeOption,
  confidenceOption,
  standardized,
  type TestResult,
} from "./test-result.ts";

/** Such as `averagePrecision`. It must use the weights: they say how often each row was drawn. */
export type WeightedMetric = (
  labels: Uint8Array,
  scores: Float64Array,
  weights: Float64Array,
) => number;

const intervalOptions = z.object({
  resamples: z.int().min(2).max(1e6).default(1000).describe("Resamples to draw"),
  confidence: confidenceOption,
  weights: weightsOption,
  seed: seedOption,
});

const testOptions = intervalOptions.extend({ alternative: alternativeOption });

export interface BootstrapInterval {
  /** The value on the rows as given. */
  readonly estimate: number;
  readonly standardError: number;
  readonly low: number;
  readonly high: number;
}

/** Draws within each class, so that no resample of a rare class is left without it. */
function resample(
  owner: string,
  rows: ScoredRows,
  statistic: (weights: Float64Array) => number,
  { resamples, confidence, seed }: z.output<typeof intervalOptions>,
): { interval: BootstrapInterval; draws: number[] } {
  countBothClasses(owner, rows);
  const given = rows.weights ?? new Float64Array(rows.labels.length).fill(1);
  const classes = [0, 1].map((label) =>
    rowsWhere(rows.labels, label).filter((row) => given[row] > 0),
  );
  const random = randomStream(seed, "bootstrap");
  const draws = sortedKnown(
    Array.from({ length: resamples }, () => {
      const weights = new Float64Array(given.length);
      for (const members of classes) {
        for (let draw = 0; draw < members.length; draw++) {
          const row = members[random.integer(members.length)];
          weights[row] += given[row];
        }
      }
      return statistic(weights);
    }),
  );
  if (draws.length < resamples) {
    throw new InputError(
      `${owner}: the metric is undefined in ${resamples - draws.length} of ${resamples} ` +
        "resamples. Use more rows, or another metric.",
    );
  }
  const { quantileSorted, sampleStandardDeviation } = library("simple-statistics");
  const interval = {
    estimate: statistic(given),
    standardError: sampleStandardDeviation(draws),
    low: quantileSorted(draws, (1 - confidence) / 2),
    high: quantileSorted(draws, (1 + confidence) / 2),
  };
  return { interval, draws };
}

/** A percentile interval for a metric, from resamples of the test rows within each class. */
export function bootstrapInterval(
  labels: Labels,
  scores: Numbers,
  metric: WeightedMetric,
  options?: z.input<typeof intervalOptions>,
): BootstrapInterval {
  const owner = "bootstrapInterval";
  const settings = parseOptions(owner, intervalOptions, options);
  const rows = scoredRows(owner, labels, scores, settings.weights);
  return resample(owner, rows, (weights) => metric(rows.labels, rows.scores, weights), settings)
    .interval;
}

/**
 * Compares two models' scores for the same rows by any metric, on shared resamples. The estimate
 * and the effect size are the first's value less the second's, and the statistic is that over its
 * standard error. The p-value counts the resamples that do not show the difference.
 */
export function bootstrapTest(
  labels: Labels,
  firstScores: Numbers,
  secondScores: Numbers,
  metric: WeightedMetric,
  options?: z.input<typeof testOptions>,
): BootstrapInterval & TestResult {
  const owner = "bootstrapTest";
  const { alternative, ...settings } = parseOptions(owner, testOptions, options);
  const first = scoredRows(owner, labels, firstScores, settings.weights);
  const second = scoredRows(owner, labels, secondScores);
  const difference = (weights: Float64Array): number =>
    metric(first.labels, first.scores, weights) - metric(first.labels, second.scores, weights);
  const { interval, draws } = resample(owner, first, difference, settings);
  const [greater, less] = [1, -1].map(
    (sign) => (draws.filter((draw) => sign * draw <= 0).length + 1) / (draws.length + 1),
  );
  return {
    statistic: standardized(interval.estimate, interval.standardError),
    pValue: { greater, less, "two-sided": Math.min(1, 2 * greater, 2 * less) }[alternative],
    effectSize: interval.estimate,
    ...interval,
  };
}
