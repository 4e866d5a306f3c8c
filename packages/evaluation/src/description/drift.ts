import {
  alignColumns,
  type Column,
  type ColumnKind,
  columnNamed,
  type Features,
  InputError,
  parseOptions,
} from "@fraudkit/core";
import { z } from "zod";
import { library } from "../libraries.ts";
import { chiSquaredTail } from "../statistics/distributions.ts";
import { holm } from "../statistics/holm.ts";
import { countBelow } from "../statistics/ranks.ts";
import { alphaOption } from "../statistics/test-result.ts";
import { sortedKnown } from "./describe.ts";

/** A column's distribution as plain JSON, small enough for a model file. */
export interface ColumnSummary {
  readonly name: string;
  readonly kind: ColumnKind;
  /** For numbers: the distinct deciles. There is a bin below, at and above each. */
  readonly edges?: number[];
  /** For categories: the commonest, with a bin each. One more bin holds the rest. */
  readonly categories?: string[];
  /** Rows in each bin. The last holds the gaps. */
  readonly counts: number[];
}

export interface ColumnDrift {
  readonly name: string;
  /** The population stability index. By custom, 0.1 is a moderate shift and 0.25 a large one. */
  readonly stabilityIndex: number;
  /** Of a chi-squared test that both sets of rows have one distribution, Holm-adjusted. */
  readonly pValue: number;
  /** The shift is both large enough and more than chance. */
  readonly drifted: boolean;
}

const DECILES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const MOST_CATEGORIES = 30;

function tally(values: Float64Array, binCount: number, binOf: (value: number) => number): number[] {
  const counts = Array.from({ length: binCount + 1 }, () => 0);
  for (const value of values) counts[Number.isNaN(value) ? binCount : binOf(value)]++;
  return counts;
}

/** A value that is itself an edge has its own bin, so that flags and spikes at zero are seen. */
function countNumbers(values: Float64Array, edges: number[]): number[] {
  return tally(values, 2 * edges.length + 1, (value) => {
    const below = countBelow(edges, value);
    return 2 * below + (edges[below] === value ? 1 : 0);
  });
}

function countCategories(
  { values, categories: own }: Column,
  categories: readonly string[],
): number[] {
  const bins = new Map(categories.map((category, bin) => [category, bin]));
  return tally(
    values,
    bins.size + 1,
    (value) => bins.get(own?.[value] ?? String(value)) ?? bins.size,
  );
}

function summarize(column: Column): ColumnSummary {
  const { name, kind, values, categories: all = [] } = column;
  if (kind === "category") {
    const counts = countCategories(column, all);
    const commonest = [...all.keys()]
      .filter((code) => counts[code] > 0)
      .sort((a, b) => counts[b] - counts[a]);
    const categories = commonest.slice(0, MOST_CATEGORIES).map((code) => all[code]);
    return { name, kind, categories, counts: countCategories(column, categories) };
  }
  const sorted = sortedKnown(values);
  const deciles = DECILES.map((share) => sorted[Math.floor(share * sorted.length)]);
  const edges = [...new Set(deciles)].filter(Number.isFinite);
  return { name, kind, edges, counts: countNumbers(values, edges) };
}

/** What {@link columnDrift} needs to know about the training rows. */
export function summarizeColumns(features: Features): ColumnSummary[] {
  if (features.rowCount === 0) throw new InputError("summarizeColumns: there are no rows.");
  return features.columns.map(summarize);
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
