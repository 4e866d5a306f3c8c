import {
  type Column,
  type ColumnKind,
  evenSample,
  type Features,
  InputError,
  withoutGaps,
} from "@fraudkit/core";
import { inStretches, kernels, totalsOf, withArena } from "@fraudkit/kernels";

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

const DECILES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const MOST_CATEGORIES = 30;
/** The edges need only be near the deciles, since every row is counted between them. */
const MOST_SORTED = 10_000;

/** A value that is itself an edge has its own bin, so that flags and spikes at zero are seen. */
export function countNumbers(values: Float64Array, edges: number[]): number[] {
  return withArena((arena) => {
    const loaded = arena.copy(Float64Array.from(edges)).byteOffset;
    const passed = arena.zeros(Int32Array, 2 * edges.length + 1);
    inStretches(values, (address, length) =>
      kernels().columnsCountUpTo(address, length, loaded, edges.length, passed.byteOffset),
    );
    const upTo = [...passed, values.length];
    return upTo.map((count, bin) => count - (upTo[bin - 1] ?? 0));
  });
}

export function countCategories(
  { values, categories: own }: Column,
  categories: readonly string[],
): number[] {
  const bins = new Map(categories.map((category, bin) => [category, bin]));
  const counts = Array.from({ length: bins.size + 2 }, () => 0);
  const binOfCode = own?.map((category) => bins.get(category) ?? bins.size);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) counts[bins.size + 1]++;
    else counts[binOfCode?.[value] ?? bins.get(String(value)) ?? bins.size]++;
  }
  return counts;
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
  const { count } = totalsOf(values);
  const sorted = evenSample(count < values.length ? withoutGaps(values) : values, MOST_SORTED);
  const deciles = DECILES.map((share) => sorted[Math.floor(share * sorted.length)]);
  const edges = [...new Set(deciles)].filter(Number.isFinite);
  return { name, kind, edges, counts: countNumbers(values, edges) };
}

/** What `columnDrift` needs to know about the training rows. */
export function summarizeColumns(features: Features): ColumnSummary[] {
  if (features.rowCount === 0) throw new InputError("summarizeColumns: there are no rows.");
  return features.columns.map(summarize);
}
