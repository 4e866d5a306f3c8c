import { alignColumns, columnNamed, type Features, InputError, parseOptions } from "@fraudkit/core";
import { z } from "zod";
import { library } from "../libraries.ts";
import { chiSquaredTail } from "../statistics/distributions.ts";
import { holm } from "../statistics/holm.ts";
import { alphaOption } from "../statistics/test-result.ts";
import { type ColumnSummary, countCategories, countNumbers } from "./column-summary.ts";

export interface ColumnDrift {
  readonly name: string;
  /** The population stability index. By custom, 0.1 is a moderate shift and 0.25 a large one. */
  readonly stabilityIndex: number;
  /** Of a chi-squared test that both sets of rows have one distribution, Holm-adjusted. */
  readonly pValue: number;
  /** The shift is both large enough and more than chance. */
  readonly drifted: boolean;
}

/** Stands in for an empty bin's share, whose logarithm is infinite. */
const LEAST_SHARE = 1e-4;
/** The chi-squared approximation needs about this many expected rows in a bin. */
const LEAST_EXPECTED = 5;

function stabilityIndex(before: number[], after: number[]): number {
  const { sum } = library("simple-statistics");
  const [expected, actual] = [before, after].map((counts) =>
    counts.map((count) => Math.max(LEAST_SHARE, count / sum(counts))),
  );
  return sum(actual.map((share, bin) => (share - expected[bin]) * Math.log(share / expected[bin])));
}

/** Pools the bins that have fewer than `least` rows, and the next smallest if that is still too few. */
function poolSmallBins(before: number[], after: number[], least: number): number[][] {
  const size = ([a, b]: number[]): number => a + b;
  const bins = before.map((count, bin) => [count, after[bin]]).sort((a, b) => size(b) - size(a));
  let pool = [0, 0];
  while (bins.length > 0 && Math.min(size(pool), size(bins[bins.length - 1])) < least) {
    const [[a, b]] = bins.splice(-1);
    pool = [pool[0] + a, pool[1] + b];
  }
  return [...bins, pool];
}

function homogeneityPValue(before: number[], after: number[]): number {
  const { sum } = library("simple-statistics");
  const [m, n] = [sum(before), sum(after)];
  const bins = poolSmallBins(before, after, (LEAST_EXPECTED * (m + n)) / Math.min(m, n));
  if (bins.length < 2) return 1;
  const statistic = sum(bins.map(([a, b]) => (a * n - b * m) ** 2 / (m * n * (a + b))));
  return chiSquaredTail(statistic, bins.length - 1);
}

const driftOptions = z.object({
  threshold: z
    .number()
    .min(0)
    .default(0.1)
    .describe("The least stability index that counts as drift"),
  alpha: alphaOption,
});

/**
 * How far each summarised column has moved in `features`. The index alone is inflated in small
 * samples, and the test alone finds trifles in large ones, so drift needs both.
 */
export function columnDrift(
  summaries: readonly ColumnSummary[],
  features: Features,
  options?: z.input<typeof driftOptions>,
): ColumnDrift[] {
  const { threshold, alpha } = parseOptions("columnDrift", driftOptions, options);
  if (features.rowCount === 0) throw new InputError("columnDrift: there are no rows.");
  const counts = summaries.map(({ name, kind, edges = [], categories }) =>
    categories
      ? countCategories(columnNamed(features, name), categories)
      : countNumbers(alignColumns(features, [{ name, kind }])[0].values, edges),
  );
  const pValues = holm(summaries.map((summary, i) => homogeneityPValue(summary.counts, counts[i])));
  return summaries.map((summary, i) => {
    const index = stabilityIndex(summary.counts, counts[i]);
    return {
      name: summary.name,
      stabilityIndex: index,
      pValue: pValues[i],
      drifted: index >= threshold && pValues[i] < alpha,
    };
  });
}
