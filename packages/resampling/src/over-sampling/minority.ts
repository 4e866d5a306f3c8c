import {
  type Dataset,
  gather,
  InputError,
  type RunOptions,
  rowsWhere,
  seedOption,
  takeRows,
} from "@fraudkit/core";
import { findNeighborsWithin, type Neighbors } from "@fraudkit/neighbors";
import { z } from "zod";
import { mismatchOf, neighborsRange } from "../neighborhood.ts";
import { CLASS_NAMES, type Label, ratioOption } from "../ratio.ts";

/** The options that every interpolating sampler has. */
export const interpolationOptions = z.object({
  ratio: ratioOption,
  neighbors: neighborsRange.default(5).describe("Nearest rows that a row may be blended with"),
  seed: seedOption,
});

/** The class being enlarged. Every index is a row of the whole dataset. */
export interface Minority {
  readonly label: Label;
  readonly rows: Int32Array;
  readonly neighbors: number;
  /** For each of `rows`, its `neighbors` nearest within the class. */
  readonly nearest: Int32Array;
  readonly mismatch: number;
}

/** @throws {InputError} If the class has too few rows for that many neighbours. */
export async function studyMinority(
  name: string,
  data: Dataset,
  { label, neighbors }: Pick<Minority, "label" | "neighbors">,
  run: RunOptions,
): Promise<Minority> {
  const rows = rowsWhere(data.labels, label);
  if (rows.length <= neighbors) {
    const problem =
      rows.length === 1
        ? "1 row, and one row cannot be interpolated. Use"
        : `${rows.length} rows, so "neighbors" can be at most ${rows.length - 1}, not ${neighbors}. Lower it, or use`;
    throw new InputError(
      `${name}: the ${CLASS_NAMES[label]} class has ${problem} random-over-sampling.`,
    );
  }
  const mismatch = mismatchOf(data);
  const { indices } = await findNeighborsWithin(takeRows(data, rows), { neighbors, mismatch }, run);
  return { label, rows, neighbors, nearest: gather(rows, indices), mismatch };
}

/** For each minority row, how many of the neighbours found for it belong to the majority. */
export function countMajority(
  { labels }: Dataset,
  minority: Minority,
  found: Pick<Neighbors, "neighbors" | "indices">,
): Int32Array {
  const counts = new Int32Array(minority.rows.length);
  found.indices.forEach((row, place) => {
    counts[Math.floor(place / found.neighbors)] += labels[row] ^ minority.label;
  });
  return counts;
}
