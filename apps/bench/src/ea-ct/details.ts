import { type ClassCounts, classCounts, columnNamed, type Dataset } from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import { describeValues, principalComponents } from "@fraudkit/evaluation";
import { type Curves, type Histogram, histogram } from "@fraudkit/experiments";
import { quantile } from "simple-statistics";
import type { ModelName } from "./grid.ts";
import { type Origin, originOf, rowsThat } from "./rows.ts";

const DENSITY_COLUMNS = ["Amount", "Time", "V1", "V2"];
const PLOTTED_ROWS = 400;

export interface Trial {
  readonly model: ModelName;
  /** The tuned setting, and the value that was chosen. */
  readonly setting: string;
  readonly value: number;
  readonly curves?: Curves;
}

/** The data before and after the published augmentation. */
export interface Portrait {
  readonly histograms: { panel: string; histogram: Histogram }[];
  readonly scaled: ({ name: string } & ReturnType<typeof describeValues>)[];
  readonly counts: Record<"original" | "balanced" | "augmented" | "kept", ClassCounts>;
  readonly densities: { name: string; panel: string; histogram: Histogram }[];
  readonly projections: { origin: Origin; label: number; x: Float64Array; y: Float64Array }[];
}

export interface Details {
  readonly trials: readonly Trial[];
  readonly portrait?: Portrait;
}

/** All but the 1% at each end, where a few outliers would leave a histogram one bar. */
function bulkOf(values: Float64Array): [number, number] {
  const [low, high] = quantile(Array.from(values), [0.01, 0.99]);
  return [low, high];
}

function densities(sets: Record<string, Dataset>): Portrait["densities"] {
  return DENSITY_COLUMNS.flatMap((panel) => {
    const range = bulkOf(columnNamed(sets.Augmented, panel).values);
    return Object.entries(sets).map(([name, data]) => ({
      name,
      panel,
      histogram: histogram(columnNamed(data, panel).values, { range }),
    }));
  });
}

function projections(augmented: Dataset, balanced: Dataset): Portrait["projections"] {
  const components = principalComponents(balanced);
  return [0, 1].flatMap((label) =>
    (["real", "ctgan"] as const).map((origin) => {
      const rows = rowsThat(
        augmented,
        (row) => augmented.labels[row] === label && originOf(augmented, row) === origin,
      );
      const [x, y] = components.project(stratifiedSample(rows, { rows: PLOTTED_ROWS }));
      return { origin, label, x, y };
    }),
  );
}

export function portraitOf({
  raw,
  scaled,
  augmented,
  kept,
}: Record<"raw" | "scaled" | "augmented" | "kept", Dataset>): Portrait {
  const balanced = rowsThat(augmented, (row) => originOf(augmented, row) !== "ctgan");
  return {
    histograms: raw.columns.map(({ name, values }) => ({
      panel: name,
      histogram: histogram(values, { bins: 30, range: bulkOf(values) }),
    })),
    scaled: ["Time", "Amount"].map((name) => ({
      name,
      ...describeValues(columnNamed(scaled, name).values),
    })),
    counts: {
      original: classCounts(raw),
      balanced: classCounts(balanced),
      augmented: classCounts(augmented),
      kept: classCounts(kept),
    },
    densities: densities({ Original: scaled, "After ADASYN": balanced, Augmented: augmented }),
    projections: projections(augmented, balanced),
  };
}
