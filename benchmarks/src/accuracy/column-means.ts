import { mean } from "simple-statistics";

export function columnMeans(rows: readonly number[][]): number[] {
  return rows[0].map((_, column) => mean(rows.map((row) => row[column])));
}
