import { type ClassCounts, classCounts, columnNamed, type Dataset } from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import { describeValues, principalComponents } from "@fraudkit/evaluation";
import {
  type Cloud,
  type Curves,
  cloudsOf,
  type Histogram,
  histogram,
} from "@fraudkit/experiments";
import { bulkOf, type ColumnSummary } from "../common/describe-data.ts";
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
  readonly scaled: ColumnSummary[];
  readonly counts: Record<"original" | "balanced" | "augmented" | "kept", ClassCounts>;
  readonly densities: { name: string; panel: string; histogram: Histogram }[];
  readonly projections: { origin: Origin; label: number; cloud: Cloud }[];
}

export interface Details {
  readonly trials: readonly Trial[];
  readonly portrait?: Portrait;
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
  const sets = [0, 1].flatMap((label) =>
    (["real", "ctgan"] as const).map((origin) => {
      const rows = rowsThat(
        augmented,
        (row) => augmented.labels[row] === label && originOf(augmented, row) === origin,
      );
      const points = components.project(stratifiedSample(rows, { rows: PLOTTED_ROWS }));
      return { origin, label, points };
    }),
  );
  const clouds = cloudsOf(sets.map(({ points }) => points));
  return sets.map(({ origin, label }, index) => ({ origin, label, cloud: clouds[index] }));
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
