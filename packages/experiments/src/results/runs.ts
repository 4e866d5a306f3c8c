import { type Series, seriesOf } from "./series.ts";

export type Mode = "leak-free" | "published";

/** `test-natural` and `test-balanced` are the test rows, weighted to another fraud share. */
export type Split = "validation" | "test" | "test-natural" | "test-balanced";

/** One row of `runs.csv`. */
export interface Measurement {
  readonly paper: string;
  readonly mode: Mode;
  readonly dataset: string;
  readonly imputer: string;
  readonly sampler: string;
  readonly ratio?: number;
  readonly model: string;
  readonly seed: number;
  readonly split: Split;
  readonly metric: string;
  readonly value: number;
}

/** The columns of `runs.csv` that say what was measured. */
export const FIELDS = [
  "paper",
  "mode",
  "dataset",
  "imputer",
  "sampler",
  "ratio",
  "model",
  "seed",
  "split",
  "metric",
] as const satisfies (keyof Measurement)[];

export type Field = (typeof FIELDS)[number];

/** For each field, the value to keep, or several. `ratio: undefined` keeps rows without one. */
export type Filter = { readonly [Key in Field]?: Measurement[Key] | readonly Measurement[Key][] };

/** Measurements, in the order of the grid. */
export class Runs {
  readonly rows: readonly Measurement[];

  constructor(rows: readonly Measurement[]) {
    this.rows = rows;
  }

  where(filter: Filter): Runs {
    const wanted = Object.entries(filter).map(([field, values]) => ({
      field: field as Field,
      values: [values].flat() as unknown[],
    }));
    return new Runs(
      this.rows.filter((row) => wanted.every(({ field, values }) => values.includes(row[field]))),
    );
  }

  distinct<Key extends Field>(field: Key): Measurement[Key][] {
    return [...new Set(this.rows.map((row) => row[field]))];
  }

  /** @throws If the filter leaves two values for one seed, which would be averaged by mistake. */
  series(filter: Filter = {}, label: string = Object.values(filter).join(" ").trim()): Series {
    const kept = this.where(filter);
    const series = seriesOf(
      label,
      kept.rows.map(({ seed, value }) => [seed, value]),
    );
    if (series.bySeed.size === kept.rows.length) return series;
    const open = FIELDS.filter((field) => field !== "seed" && kept.distinct(field).length > 1);
    const remedy = open.length > 0 ? `Filter by ${open.join(", ")}.` : "It was recorded twice.";
    throw new Error(`The series "${label}" has several values for one seed. ${remedy}`);
  }
}
