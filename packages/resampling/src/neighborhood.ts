import { type Dataset, type Features, gather, InputError, rowsWhere } from "@fraudkit/core";
import { median, standardDeviation } from "simple-statistics";
import { z } from "zod";
import { imbalanceOf } from "./ratio.ts";

export const neighborsRange = z.int().min(1).max(1000);

function hasCategories({ columns }: Features): boolean {
  return columns.some(({ kind }) => kind === "category");
}

/**
 * The distance of one differing category, by SMOTE-NC's rule: the median standard deviation of
 * the minority's number columns. Where that is zero, categories would vanish from the distance,
 * so the columns that do vary decide, and failing those it is 1.
 */
export function mismatchOf(data: Dataset): number {
  if (!hasCategories(data)) return 1;
  const rows = rowsWhere(data.labels, imbalanceOf(data).label);
  const deviations = data.columns
    .filter(({ kind }) => kind !== "category")
    .map(({ values }) => Array.from(gather(values, rows)))
    // Rounding gives a constant column a deviation just above zero.
    .map((values) =>
      values.every((value) => value === values[0]) ? 0 : standardDeviation(values),
    );
  const positive = deviations.filter((deviation) => deviation > 0);
  return positive.length === 0 ? 1 : median(deviations) || median(positive);
}

/** @throws {InputError} Unless every row has `neighbors` others. */
export function checkRowCount(
  name: string,
  option: string,
  neighbors: number,
  data: Features,
): void {
  if (neighbors < data.rowCount) return;
  throw new InputError(
    `${name}: the data has ${data.rowCount} rows, so "${option}" can be at most ` +
      `${data.rowCount - 1}, not ${neighbors}.`,
  );
}
