import {
  type Column,
  type Features,
  type RunOptions,
  roundToColumn,
  withoutGaps,
} from "@fraudkit/core";
import { mean, median } from "simple-statistics";
import { z } from "zod";

export const roundOption = z
  .boolean()
  .default(false)
  .describe("Round filled values to what their column holds: whole numbers, or its decimals");

export interface GapRows {
  readonly known: Int32Array;
  readonly missing: Int32Array;
}

/** The rows of a column that have a value, and those that do not. */
export function splitByGaps(values: Float64Array): GapRows {
  const known = new Int32Array(values.length);
  const missing = new Int32Array(values.length);
  let gaps = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) missing[gaps++] = row;
    else known[row - gaps] = row;
  }
  return { known: known.slice(0, values.length - gaps), missing: missing.slice(0, gaps) };
}

/** simple-statistics takes typed arrays, although its types say otherwise. */
export function asNumbers(values: Float64Array): number[] {
  return values as unknown as number[];
}

/** Exact, so that a column of tiny but different values is never taken for a constant. */
export function isConstant(values: ArrayLike<number>): boolean {
  for (let i = 1; i < values.length; i++) if (values[i] !== values[0]) return false;
  return true;
}

/** The most frequent value; of several, the smallest. */
function mode(known: Float64Array): number {
  const counts = new Map<number, { count: number }>();
  let [best, most] = [Infinity, 0];
  for (let i = 0; i < known.length; i++) {
    const value = known[i];
    const tally = counts.get(value) ?? { count: 0 };
    if (++tally.count === 1) counts.set(value, tally);
    if (tally.count < most || (tally.count === most && value > best)) continue;
    best = value;
    most = tally.count;
  }
  return best;
}

const STATISTICS = {
  mean: (known: Float64Array): number => mean(asNumbers(known)),
  median: (known: Float64Array): number => median(asNumbers(known)),
  mode,
};
export type Statistic = keyof typeof STATISTICS;

/** What every imputer learns, and falls back on. */
export interface Baseline {
  /** For each column, its statistic; for a category column, always its mode. */
  readonly fills: Float64Array;
  /** Columns that had no value at all in training. They keep their place, and are filled with 0. */
  readonly emptyColumns: readonly string[];
  readonly round: boolean;
}

export function fitBaseline(
  { columns }: Features,
  statistic: Statistic,
  round: boolean,
  run: RunOptions,
): Baseline {
  const emptyColumns: string[] = [];
  const fills = Float64Array.from(columns, ({ name, kind, values }) => {
    const known = withoutGaps(values);
    if (known.length === 0) {
      emptyColumns.push(name);
      run.onNotice?.(`Column "${name}" has no values, so its gaps are filled with a constant.`);
      return 0;
    }
    // The mean of many copies of a value can miss it by a rounding error.
    if (isConstant(known)) return known[0];
    return STATISTICS[kind === "category" ? "mode" : statistic](known);
  });
  return { fills, emptyColumns, round };
}

/** A copy of `values` with `fill` in each gap. */
export function fillWith(values: Float64Array, fill: number): Float64Array {
  const filled = values.slice();
  for (let row = 0; row < filled.length; row++) if (Number.isNaN(filled[row])) filled[row] = fill;
  return filled;
}

/**
 * `column` with its gaps taken from `estimates`, which it takes over. If those have more decimals
 * than the column had, it becomes a plain number column, so that later steps do not round it.
 */
export function completeColumn(column: Column, estimates: Float64Array, round: boolean): Column {
  const { name, kind, categories, values } = column;
  if (kind === "category") {
    return {
      ...column,
      categories: categories?.length ? categories : ["missing"],
      values: estimates,
    };
  }
  if (kind === "number" && column.decimals === undefined) return { ...column, values: estimates };
  const rounded = roundToColumn(estimates.slice(), column);
  let fits = true;
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) continue;
    if (round) estimates[row] = rounded[row];
    else if (estimates[row] !== rounded[row]) fits = false;
  }
  return fits ? { ...column, values: estimates } : { name, kind: "number", values: estimates };
}
