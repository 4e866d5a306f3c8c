import {
  alignColumns,
  type Column,
  type ColumnSchema,
  columnNamed,
  type Features,
  InputError,
} from "@fraudkit/core";
import { sortedKnown } from "@fraudkit/evaluation";

export interface ColumnShape {
  readonly name: string;
  readonly measure: "ks" | "total-variation";
  /** 1 when the two distributions are the same, 0 when they do not overlap. */
  readonly score: number;
}

/** One minus the two-sample Kolmogorov–Smirnov statistic. Gaps are left out. */
export function ksScore(real: ArrayLike<number>, synthetic: ArrayLike<number>): number {
  const a = sortedKnown(real);
  const b = sortedKnown(synthetic);
  if (a.length === 0 || b.length === 0) return a.length === b.length ? 1 : 0;
  let widest = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const value = Math.min(a[i], b[j]);
    while (a[i] === value) i++;
    while (b[j] === value) j++;
    widest = Math.max(widest, Math.abs(i / a.length - j / b.length));
  }
  return 1 - widest;
}

/** The share of each category, followed by that of gaps. */
export function categoryShares({ categories = [], values }: Column): Float64Array {
  const counts = new Float64Array(categories.length + 1);
  for (const code of values) counts[Number.isNaN(code) ? categories.length : code]++;
  return counts.map((count) => count / values.length);
}

/**
 * The columns of `real`, from each table, with one set of category codes for all.
 *
 * @throws {InputError} If a table is empty or lacks a column.
 */
export function matchColumns(real: Features, ...others: Features[]): Column[][] {
  const tables = [real, ...others];
  if (real.columns.length === 0 || tables.some(({ rowCount }) => rowCount === 0)) {
    throw new InputError("Quality cannot be measured on a table without rows or columns.");
  }
  const schema = real.columns.map(({ name, kind }): ColumnSchema => {
    if (kind !== "category") return { name, kind };
    const categories = tables.flatMap((table) => columnNamed(table, name).categories ?? []);
    return { name, kind, categories: [...new Set(categories)] };
  });
  return tables.map((table) => alignColumns(table, schema));
}

function totalVariationScore(real: Column, synthetic: Column): number {
  const shares = categoryShares(synthetic);
  return categoryShares(real).reduce((sum, share, code) => sum + Math.min(share, shares[code]), 0);
}

/** How alike each column is: 1 − KS for numbers, and 1 − total variation for categories. */
export function columnShapes(
  real: Features,
  synthetic: Features,
): { columns: ColumnShape[]; mean: number } {
  const [reals, synthetics] = matchColumns(real, synthetic);
  const columns = reals.map((column, index): ColumnShape => {
    const { name, kind, values } = column;
    return kind === "category"
      ? { name, measure: "total-variation", score: totalVariationScore(column, synthetics[index]) }
      : { name, measure: "ks", score: ksScore(values, synthetics[index].values) };
  });
  return { columns, mean: columns.reduce((sum, { score }) => sum + score, 0) / columns.length };
}
