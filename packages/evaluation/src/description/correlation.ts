import type { Column, Features } from "@fraudkit/core";

export interface CorrelationMatrix {
  readonly names: string[];
  readonly values: number[][];
}

/** Category codes have no order, so only the other columns have moments. */
export function numericColumns({ columns }: Features): Column[] {
  return columns.filter(({ kind }) => kind !== "category");
}

/** The mean, and each value less the mean. A constant column gives exact zeros. */
export function centre(values: Float64Array): { mean: number; deviations: Float64Array } {
  let sum = 0;
  for (let row = 0; row < values.length; row++) sum += values[row] - values[0];
  const mean = values[0] + sum / values.length;
  const deviations = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) deviations[row] = values[row] - mean;
  return { mean, deviations };
}

function sumOfProducts(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let row = 0; row < first.length; row++) sum += first[row] * second[row];
  return sum;
}

/** The sum of products of every pair of columns. */
export function crossProducts(columns: readonly Float64Array[]): number[][] {
  const lower = columns.map((first, i) =>
    columns.slice(0, i + 1).map((second) => sumOfProducts(first, second)),
  );
  return lower.map((_, i) => lower.map((_, j) => lower[Math.max(i, j)][Math.min(i, j)]));
}

function correlations(columns: readonly Float64Array[]): number[][] {
  const products = crossProducts(columns.map((values) => centre(values).deviations));
  const norms = products.map((row, i) => Math.sqrt(row[i]));
  return products.map((row, i) =>
    row.map((product, j) => Math.max(-1, Math.min(1, product / (norms[i] * norms[j])))),
  );
}

function correlationOfSharedRows(first: Float64Array, second: Float64Array): number {
  const isShared = (_: number, row: number): boolean => !Number.isNaN(first[row] + second[row]);
  return correlations([first.filter(isShared), second.filter(isShared)])[0][1];
}

/**
 * Pearson's correlation between the numeric columns, each pair over the rows where both are
 * present. A constant column's is NaN.
 */
export function correlationMatrix(features: Features): CorrelationMatrix {
  const columns = numericColumns(features);
  const values = correlations(columns.map((column) => column.values));
  const hasGaps = columns.map((column) => column.values.some(Number.isNaN));
  for (let i = 0; i < columns.length; i++) {
    for (let j = 0; j <= i; j++) {
      if (!hasGaps[i] && !hasGaps[j]) continue;
      values[i][j] = correlationOfSharedRows(columns[i].values, columns[j].values);
      values[j][i] = values[i][j];
    }
  }
  return { names: columns.map(({ name }) => name), values };
}
