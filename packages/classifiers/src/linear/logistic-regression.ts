import {
  classCounts,
  classWeightsOption,
  type Dataset,
  defineClassifier,
  gather,
  type RunOptions,
  type Scorer,
  trainingWeights,
} from "@fraudkit/core";
import { withArena } from "@fraudkit/kernels";
import { z } from "zod";
import { Design, roughMedian, type WeightedRows } from "./design.ts";
import { LogLoss } from "./log-loss.ts";
import { type Minimum, minimize } from "./minimize.ts";

const options = z.object({
  l2: z
    .number()
    .min(0)
    .default(1)
    .describe("Penalty on the squared coefficients: scikit-learn's 1 / C"),
  classWeights: classWeightsOption,
  maxIterations: z.int().min(1).default(1000).describe("The most steps to take"),
  tolerance: z
    .number()
    .min(1e-14)
    .max(0.1)
    .default(1e-9)
    .describe("Stop when a step would lower the loss by less than this share"),
});

type Settings = z.output<typeof options>;

export interface LogisticState {
  /** One for each coefficient. A category column gives a `column=category` for each category. */
  readonly names: string[];
  /** The change in the log-odds of fraud for one unit of each column. */
  readonly coefficients: Float64Array;
  readonly intercept: number;
  /** Weighted training means: coefficient × (value − mean) is a column's part in a row's log-odds. */
  readonly means: Float64Array;
  readonly iterations: number;
  readonly converged: boolean;
}

/** Each rough fit uses about this share of the rows of the fit that it starts. */
const THINNING = 8;
const LEAST_ROWS_PER_COLUMN = 64;
const ROUGH_TOLERANCE = 1e-3;

/** Evenly spaced rows of each class, weighted up to stand for the rest. A rare class stays whole. */
function thinned({ columns, labels, weights }: WeightedRows): WeightedRows {
  const { legitimate, fraud } = classCounts({ labels });
  const strides = [legitimate, fraud].map((count) =>
    Math.ceil((count * 2 * THINNING) / labels.length),
  );
  const waits = [0, 0];
  const rows: number[] = [];
  for (let row = 0; row < labels.length; row++) {
    if (weights?.[row] === 0 || waits[labels[row]]-- > 0) continue;
    waits[labels[row]] = strides[labels[row]] - 1;
    rows.push(row);
  }
  const kept = Int32Array.from(rows);
  return {
    columns: columns.map((values) => gather(values, kept)),
    labels: gather(labels, kept),
    weights: new Float64Array(kept).map(
      (row) => strides[labels[row]] * (weights ? weights[row] : 1),
    ),
  };
}

/** The best model that ignores the columns, and its loss. */
function baseRate({ labels, weights }: WeightedRows): { logOdds: number; loss: number } {
  const totals = [0, 0];
  for (let row = 0; row < labels.length; row++) totals[labels[row]] += weights ? weights[row] : 1;
  const [legitimate, fraud] = totals;
  return {
    logOdds: Math.log(fraud / legitimate),
    loss: fraud * Math.log1p(legitimate / fraud) + legitimate * Math.log1p(fraud / legitimate),
  };
}

/** Fits the centred columns. On many rows, a rough fit of a sample takes the first steps cheaply. */
async function solve(
  rows: WeightedRows,
  centres: number[],
  settings: Settings,
  run: RunOptions,
): Promise<Minimum & { means: Float64Array }> {
  const base = baseRate(rows);
  const rough =
    rows.labels.length > THINNING * LEAST_ROWS_PER_COLUMN * centres.length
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
      start = objective.at(new Float64Array(design.width).fill(base.logOdds, 0, 1));
    return { ...(await minimize(objective, start, settings, run)), means: objective.means };
  });
}

async function fit(data: Dataset, settings: Settings, run: RunOptions): Promise<LogisticState> {
  const columns = data.columns.map(({ values }) => values);
  const centres = columns.map(roughMedian);
  const weights = trainingWeights(data, settings.classWeights);
  const { position, means, iterations, converged } = await solve(
    { columns, labels: data.labels, weights },
    centres,
    settings,
    run,
  );
  if (!converged) {
    run.onNotice?.(
      `logistic-regression: not converged after ${iterations} steps. Raise maxIterations, tolerance or l2.`,
    );
  }
  const coefficients = position.slice(1, columns.length + 1);
  return {
    names: data.columns.map(({ name }) => name),
    coefficients,
    intercept: coefficients.reduce(
      (sum, coefficient, i) => sum - coefficient * centres[i],
      position[0],
    ),
    means: Float64Array.from(centres, (centre, i) => centre + means[i + 1]),
    iterations,
    converged,
  };
}

function scorer({ coefficients, intercept }: LogisticState): Scorer {
  return ({ rowCount, columns }) => {
    const scores = new Float64Array(rowCount).fill(intercept);
    for (const [index, { values }] of columns.entries()) {
      const coefficient = coefficients[index];
      for (let row = 0; row < rowCount; row++) scores[row] += coefficient * values[row];
    }
    for (let row = 0; row < rowCount; row++) scores[row] = 1 / (1 + Math.exp(-scores[row]));
    return scores;
  };
}

/**
 * Logistic regression with scikit-learn's objective and default penalty, solved to convergence
 * whatever the columns' units. The coefficients are in `model.state`.
 */
export const logisticRegression = defineClassifier({
  name: "logistic-regression",
  summary: "A linear model of the log-odds, with an L2 penalty",
  options,
  traits: { gaps: false, weights: true },
  categories: "one-hot",
  fit,
  scorer,
});
