import { classCounts, gather, type RunOptions } from "@fraudkit/core";
import { withArena } from "@fraudkit/kernels";
import { Design, type WeightedRows } from "./design.ts";
import { LogLoss } from "./log-loss.ts";
import { type Limits, type Minimum, minimize } from "./minimize.ts";

/** Each rough fit uses about this share of the rows of the fit that it starts. */
const THINNING = 8;
const LEAST_ROWS_PER_COLUMN = 64;
const ROUGH_TOLERANCE = 1e-3;

/** Evenly spaced rows of each class, weighted up to stand for the rest. A rare class stays whole. */
function thinned({ columns, codes, labels, weights }: WeightedRows): WeightedRows {
  const { legitimate, fraud } = classCounts({ labels });
  const strides = [legitimate, fraud].map((count) =>
    Math.ceil((count * 2 * THINNING) / labels.length),
  );
  const waits = new Int32Array(2);
  const rows = new Int32Array(labels.length);
  const raised = new Float64Array(labels.length);
  let count = 0;
  for (let row = 0; row < labels.length; row++) {
    const weight = weights ? weights[row] : 1;
    if (weight === 0 || waits[labels[row]]-- > 0) continue;
    waits[labels[row]] = strides[labels[row]] - 1;
    rows[count] = row;
    raised[count++] = strides[labels[row]] * weight;
  }
  const kept = rows.subarray(0, count);
  return {
    columns: columns.map((values) => gather(values, kept)),
    codes: codes.map((column) => ({ ...column, values: gather(column.values, kept) })),
    labels: gather(labels, kept),
    weights: raised.subarray(0, count),
  };
}

/** The best model that ignores the columns, and its loss. */
function baseRate({ labels, weights }: WeightedRows): { logOdds: number; loss: number } {
  const totals = new Float64Array(2);
  for (let row = 0; row < labels.length; row++) totals[labels[row]] += weights ? weights[row] : 1;
  const [legitimate, fraud] = totals;
  return {
    logOdds: Math.log(fraud / legitimate),
    loss: fraud * Math.log1p(legitimate / fraud) + legitimate * Math.log1p(fraud / legitimate),
  };
}

/** Fits the centred columns. On many rows, a rough fit of a sample takes the first steps cheaply. */
export async function solve(
  rows: WeightedRows,
  centres: number[],
  settings: Limits & { readonly l2: number },
  run: RunOptions,
): Promise<Minimum & { means: Float64Array; width: number }> {
  const base = baseRate(rows);
  const rough =
    rows.labels.length > THINNING * LEAST_ROWS_PER_COLUMN * (centres.length + rows.codes.length)
      ? await solve(
          thinned(rows),
          centres,
          { ...settings, tolerance: ROUGH_TOLERANCE },
          { signal: run.signal },
        )
      : undefined;
  return withArena(async (arena) => {
    const design = new Design(arena, rows, centres);
    const objective = new LogLoss(arena, design, settings.l2);
    let start = rough && objective.at(rough.position);
    if (!start || !(start.loss < base.loss))
      start = objective.at(new Float64Array(design.size).fill(base.logOdds, 0, 1));
    const minimum = await minimize(objective, start, settings, run);
    return { ...minimum, means: objective.means, width: design.width };
  });
}
