import { type Dataset, rowRange, takeRows } from "@fraudkit/core";
import { minMaxScaler, robustScaler } from "@fraudkit/data";

export const ORIGINS = ["real", "adasyn", "ctgan"] as const;
export type Origin = (typeof ORIGINS)[number];

/** An interpolated row points at the row it was made from, and a generated one at none. */
export function originOf({ origins }: Dataset, row: number): Origin {
  if (!origins.synthetic[row]) return "real";
  return origins.row[row] < 0 ? "ctgan" : "adasyn";
}

export function rowsThat(data: Dataset, keep: (row: number) => boolean): Dataset {
  return takeRows(data, rowRange(0, data.rowCount).filter(keep));
}

/** Min-max for Time and robust scaling for Amount, both learned from `data`. */
export async function fitScaling(data: Dataset): Promise<(rows: Dataset) => Promise<Dataset>> {
  const time = await minMaxScaler({ columns: ["Time"] }).fit(data);
  const amount = await robustScaler({ columns: ["Amount"] }).fit(data);
  return async (rows) => amount.transform(await time.transform(rows));
}
