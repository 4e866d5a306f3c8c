import { type Column, type Features, type RunOptions, roundToColumn } from "@fraudkit/core";
import { fillGaps, type Totals, totalsOf, withQuantilesInPlace } from "@fraudkit/kernels";
import { medianSorted } from "simple-statistics";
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

/** The most frequent value; of several, the smallest. */
function mode(values: Float64Array, { lowest, highest }: Totals): number {
  // Codes and other small whole numbers are counted by place, which is far quicker than a map.
  const byPlace = new Int32Array(Math.min(values.length, Math.floor(highest - lowest) + 1) + 1);
  const others = new Map<number, { count: number }>();
  const origin = Math.abs(lowest) < 2 ** 30 ? Math.floor(lowest) : Number.NaN;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    const place = (value | 0) - origin;
    if ((value | 0) === value && place < byPlace.length) byPlace[place]++;
    else {
      const tally = others.get(value) ?? { count: 0 };
      if (++tally.count === 1) others.set(value, tally);
    }
  }
  let [best, most] = [Infinity, 0];
  const consider = (value: number, count: number): void => {
    if (count > most || (count === most && value < best)) [best, most] = [value, count];
  };
  byPlace.forEach((count, place) => consider(origin + place, count));
  others.forEach(({ count }, value) => consider(value, count));
  return best;
}

const STATISTICS = {
  mean: (_: Float64Array, { mean }: Totals): number => mean,
  median: (values: Float64Array): number => withQuantilesInPlace(values, [0.5], medianSorted),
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
    const totals = totalsOf(values);
    if (totals.count === 0) {
      emptyColumns.push(name);
      run.onNotice?.(`Column "${name}" has no values, so its gaps are filled with a constant.`);
      return 0;
    }
    // The mean of many copies of a value can miss it by a rounding error.
    if (totals.lowest === totals.highest) return totals.lowest;
    return STATISTICS[kind === "category" ? "mode" : statistic](values, totals);
  });
  return { fills, emptyColumns, round };
}

/** `column` with one value in all its gaps. Otherwise as {@link completeColumn}. */
export function fillColumn(column: Column, fill: number, round: boolean): Column {
  if (column.kind !== "category" && totalsOf(column.values).count === column.values.length)
    return column;
  const gap = { ...column, values: Float64Array.of(Number.NaN) };
  const { values, ...schema } = completeColumn(gap, Float64Array.of(fill), round);
  return { ...schema, values: fillGaps(column.values, values[0]) };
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
