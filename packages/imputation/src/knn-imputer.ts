import { type Column, type ColumnMapper, defineTransformer } from "@fraudkit/core";
import { fillGaps, momentsOf, totalsOf } from "@fraudkit/kernels";
import { z } from "zod";
import { type Donors, type DonorTable, donorSearch } from "./donor-search.ts";
import { type Baseline, completeColumn, fitBaseline, roundOption } from "./gaps.ts";

export interface KnnImputerState extends Baseline, DonorTable {
  readonly neighbors: number;
  readonly weights: "uniform" | "distance";
}

function spreadOf({ kind, values }: Column): number {
  const totals = totalsOf(values);
  // Exact, so that a column of tiny but different values is never taken for a constant.
  const varies = kind !== "category" && totals.lowest < totals.highest;
  return (varies && momentsOf(values, totals).deviation) || 1;
}

/** Writes the weights of one gap's donors, and returns how many donors it has. */
function weighDonors(
  { rows, distances }: Donors,
  start: number,
  byDistance: boolean,
  weights: Float64Array,
): number {
  let count = 0;
  for (; count < weights.length && rows[start + count] >= 0; count++) {
    const distance = distances[start + count];
    if (!byDistance) weights[count] = 1;
    else if (distances[start] === 0) weights[count] = distance === 0 ? 1 : 0;
    else weights[count] = 1 / Math.sqrt(distance);
  }
  return count;
}

/** Measured from the first value, so that donors who agree give exactly their value. */
function weightedMean(values: Float64Array, weights: Float64Array, count: number): number {
  let sum = 0;
  let total = 0;
  for (let i = 0; i < count; i++) {
    sum += weights[i] * (values[i] - values[0]);
    total += weights[i];
  }
  return values[0] + sum / total;
}

/** Of categories with equal weight, the one with the nearest donor wins. */
function weightedMode(codes: Float64Array, weights: Float64Array, count: number): number {
  let winner = 0;
  let most = 0;
  for (let i = 0; i < count; i++) {
    let total = 0;
    for (let j = i; j < count; j++) if (codes[j] === codes[i]) total += weights[j];
    if (total > most) [winner, most] = [codes[i], total];
  }
  return winner;
}

function knnMapper(state: KnnImputerState): ColumnMapper {
  const search = donorSearch(state, state.neighbors);
  const byDistance = state.weights === "distance";
  return async ({ columns }, run) => {
    const estimates = columns.map(({ values }, index) => fillGaps(values, state.fills[index]));
    const weights = new Float64Array(state.neighbors);
    const offered = new Float64Array(state.neighbors);
    await search(
      columns.map(({ values }) => values),
      (row, column, donors, start) => {
        const count = weighDonors(donors, start, byDistance, weights);
        if (count === 0) return;
        for (let i = 0; i < count; i++) offered[i] = state.columns[column][donors.rows[start + i]];
        const combine = state.isCategory[column] ? weightedMode : weightedMean;
        estimates[column][row] = combine(offered, weights, count);
      },
      run,
    );
    return columns.map((column, index) => completeColumn(column, estimates[index], state.round));
  };
}

/**
 * Fills each gap from the nearest training rows that have a value there: their mean, or their most
 * frequent category. Rows are compared on the columns that both have, and a row that shares none
 * with any donor gets the column's mean. On numbers it equals scikit-learn's `KNNImputer`.
 */
export const knnImputer = defineTransformer({
  name: "knn-imputer",
  role: "imputer",
  summary: "Fills each gap from the nearest rows that have a value there",
  options: z.object({
    neighbors: z.int().min(1).max(10_000).default(5).describe("Donors for each gap"),
    weights: z
      .enum(["uniform", "distance"])
      .default("uniform")
      .describe("Count donors equally, or by the inverse of their distance"),
    scale: z
      .enum(["none", "standard"])
      .default("none")
      .describe("Compare columns as they are, or in units of their standard deviation"),
    round: roundOption,
  }),
  traits: { gaps: true, keepsRows: true },
  fit: (data, { neighbors, weights, scale, round }, run): KnnImputerState => ({
    ...fitBaseline(data, "mean", round, run),
    columns: data.columns.map(({ values }) => values),
    scales: Float64Array.from(data.columns, scale === "standard" ? spreadOf : () => 1),
    isCategory: Uint8Array.from(data.columns, ({ kind }) => (kind === "category" ? 1 : 0)),
    neighbors: Math.min(neighbors, data.rowCount),
    weights,
  }),
  mapper: knnMapper,
});
