import { type Column, type Features } from "@fraudkit/core";
import { correlationMatrix } from "@fraudkit/evaluation";
import { categoryShares, matchColumns } from "./column-shapes.ts";

/**
 * 1 − mean |Δr| / 2 over the pairs of number columns, with Pearson's r. A column that is constant
 * counts as uncorrelated. NaN with fewer than two number columns.
 */
export function correlationSimilarity(real: Features, synthetic: Features): number {
  const tables = matchColumns(real, synthetic).map((columns) =>
    columns.filter(({ kind }) => kind !== "category"),
  );
  const { length } = tables[0];
  if (length < 2) return Number.NaN;
  const [a, b] = tables.map(
    (columns) => correlationMatrix({ rowCount: columns[0].values.length, columns }).values,
  );
  let difference = 0;
  for (let i = 0; i < length; i++) {
    for (let j = 0; j < i; j++) difference += Math.abs((a[i][j] || 0) - (b[i][j] || 0));
  }
  return 1 - difference / (length * (length - 1));
}

export interface CategoryCoverage {
  readonly columns: { name: string; coverage: number; missing: string[] }[];
  /** NaN for a table without categories. */
  readonly mean: number;
}

function presentCategories(column: Column): string[] {
  const shares = categoryShares(column);
  return (column.categories ?? []).filter((_, code) => shares[code] > 0);
}

/** For each category column, the share of the real rows' categories that the synthetic rows have. */
export function categoryCoverage(real: Features, synthetic: Features): CategoryCoverage {
  const [reals, synthetics] = matchColumns(real, synthetic);
  const columns = reals.flatMap((column, index) => {
    const wanted = column.kind === "category" ? presentCategories(column) : [];
    if (wanted.length === 0) return [];
    const made = new Set(presentCategories(synthetics[index]));
    const missing = wanted.filter((category) => !made.has(category));
    return { name: column.name, coverage: 1 - missing.length / wanted.length, missing };
  });
  return {
    columns,
    mean: columns.reduce((sum, { coverage }) => sum + coverage, 0) / columns.length,
  };
}
