import type { ClassCounts } from "@fraudkit/core";
import type { describeValues } from "@fraudkit/evaluation";
import { barChart, type Figure, type Table, table } from "@fraudkit/experiments";
import { quantile } from "simple-statistics";
import { CLASS_NAMES } from "./names.ts";

export type ColumnSummary = { readonly name: string } & ReturnType<typeof describeValues>;

/** All but the 1% at each end, where a few outliers would leave a histogram one bar. */
export function bulkOf(values: Float64Array): [number, number] {
  const [low, high] = quantile(Array.from(values), [0.01, 0.99]);
  return [low, high];
}

const STATISTICS = {
  Mean: "mean",
  SD: "sd",
  Minimum: "min",
  "25%": "lowerQuartile",
  Median: "median",
  "75%": "upperQuartile",
  Maximum: "max",
} as const;

export function summaryTable(
  look: Pick<Table, "name" | "title" | "digits">,
  columns: readonly ColumnSummary[],
): Table {
  return table({
    ...look,
    columns: ["Feature", ...Object.keys(STATISTICS)],
    rows: columns.map((column) => [
      column.name,
      ...Object.values(STATISTICS).map((key) => column[key]),
    ]),
  });
}

export function classCountChart(
  title: string,
  sets: readonly (readonly [panel: string, counts: ClassCounts])[],
): Figure {
  return barChart({
    title,
    value: "Rows",
    bars: sets.flatMap(([panel, { legitimate, fraud }]) =>
      [legitimate, fraud].map((value, label) => {
        const name = CLASS_NAMES[label];
        return { panel, name, label: name, value };
      }),
    ),
  });
}
