import { countBelow, gather, InputError, parseOptions, rowsWhere } from "@fraudkit/core";
import { z } from "zod";
import { type Labels, type Numbers, scoredRows } from "../inputs.ts";
import { library } from "../libraries.ts";
import { withCounts } from "../metrics/ranking.ts";
import { normalQuantile, normalTail } from "./distributions.ts";
import {
  alternativeOption,
  confidenceOption,
  standardized,
  symmetricPValue,
  type TestResult,
} from "./test-result.ts";

const OWNER = "deLongTest";

const deLongOptions = z.object({ alternative: alternativeOption, confidence: confidenceOption });

export interface DeLongResult extends TestResult {
  readonly firstAuc: number;
  readonly secondAuc: number;
  readonly standardError: number;
  /** The ends of a two-sided interval for the difference in AUC. */
  readonly low: number;
  readonly high: number;
}

/** For each class, and each of its rows, the share of the other class that the row outscores. */
function placements(given: Labels, givenScores: Numbers): Float64Array[] {
  const scored = scoredRows(OWNER, given, givenScores);
  const { labels, scores } = scored;
  const classes = [rowsWhere(labels, 0), rowsWhere(labels, 1)];
  if (classes.some((rows) => rows.length < 2)) {
    throw new InputError(
      `${OWNER}: each class needs at least 2 rows, but there are ${classes[1].length} fraud and ` +
        `${classes[0].length} legitimate rows.`,
    );
  }
  const [legitimate, fraud] = classes.map((rows) => gather(scores, rows));
  return withCounts(OWNER, scored, ({ thresholds, truePositives, falsePositives }) => {
    const ascending = thresholds.toReversed();
    const outscored = (own: Float64Array, others: Float64Array, total: number): Float64Array => {
      const shares = new Float64Array(own.length);
      for (let i = 0; i < own.length; i++) {
        const at = ascending.length - 1 - countBelow(ascending, own[i]);
        // Of the others, those at this score count half.
        shares[i] = 1 - (others[at] + (at > 0 ? others[at - 1] : 0)) / (2 * total);
      }
      return shares;
    };
    return [
      outscored(legitimate, truePositives, fraud.length),
      outscored(fraud, falsePositives, legitimate.length),
    ];
  });
}

/**
 * DeLong's test of whether two models' scores for the same rows differ in ROC-AUC, in
 * O(n log n). The effect size is the first AUC less the second.
 */
export function deLongTest(
  labels: Labels,
  firstScores: Numbers,
  secondScores: Numbers,
  options?: z.input<typeof deLongOptions>,
): DeLongResult {
  const { alternative, confidence } = parseOptions(OWNER, deLongOptions, options);
  const { mean, sampleVariance } = library("simple-statistics");
  const first = placements(labels, firstScores);
  const second = placements(labels, secondScores);
  const [legitimateVariance, fraudVariance] = first.map(
    (shares, label) =>
      sampleVariance(Array.from(shares.map((share, i) => share - second[label][i]))) /
      shares.length,
  );
  const standardError = Math.sqrt(legitimateVariance + fraudVariance);
  const [firstAuc, secondAuc] = [first, second].map(([, frauds]) => mean(Array.from(frauds)));
  const difference = firstAuc - secondAuc;
  const statistic = standardized(difference, standardError);
  const reach = standardError * normalQuantile((1 + confidence) / 2);
  return {
    statistic,
    pValue: symmetricPValue(statistic, normalTail, alternative),
    effectSize: difference,
    firstAuc,
    secondAuc,
    standardError,
    low: difference - reach,
    high: difference + reach,
  };
}
