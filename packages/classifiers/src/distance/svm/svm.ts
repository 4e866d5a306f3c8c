import {
  alignColumns,
  checkpoint,
  checkValues,
  classCounts,
  classWeightsOption,
  type Dataset,
  defineClassifier,
  type Features,
  gather,
  InputError,
  type Model,
  oneHotColumns,
  type RunOptions,
  randomStream,
  rowRange,
  type Scorer,
  seedOption,
  sigmoid,
  trainingWeights,
} from "@fraudkit/core";
import { resident, withArena } from "@fraudkit/kernels";
import { z } from "zod";
import { evaluateExpansion, expansionOf, loadExpansion } from "./expansion.ts";
import { decisionValueAt, heldOutValues } from "./held-out.ts";
import { fitPlatt, type Platt } from "./platt.ts";
import { chooseEmbedding, type Embedding, embed } from "./points.ts";
import { dualProblem, standingOf } from "./problem.ts";
import { Solver } from "./solver.ts";

/** Two parameters fitted to every row are not moved by errors this small in the values. */
const FOLD_TOLERANCE = 0.01;

const options = z.object({
  kernel: z.enum(["rbf", "linear"]).default("rbf").describe("The kernel"),
  cost: z.number().min(1e-12).max(1e12).default(1).describe("C, the price of a margin violation"),
  gamma: z
    .union([z.literal("scale"), z.number().positive()])
    .default("scale")
    .describe('γ of the RBF kernel; "scale" is 1 / (columns × the variance of all values)'),
  tolerance: z
    .number()
    .min(1e-6)
    .max(0.5)
    .default(1e-3)
    .describe("Violation at which the solver stops"),
  maxIterations: z.int().min(1).default(10_000_000).describe("Solver steps before a fit fails"),
  maxRows: z.int().min(2).default(250_000).describe("Most training rows that are accepted"),
  folds: z
    .int()
    .min(2)
    .max(20)
    .default(5)
    .describe("Folds whose held-out values fit the probabilities"),
  classWeights: classWeightsOption,
  seed: seedOption,
});

type Options = z.output<typeof options>;

/** The decision value is Σ coefficient × K(vector, row) + `bias`, and the score its sigmoid. */
export interface SvmState {
  /** The embedded support vectors, row-major. A linear model has one: its weights. */
  readonly vectors: Float32Array;
  readonly coefficients: Float64Array;
  readonly embedding: Embedding;
  readonly bias: number;
  readonly platt: Platt;
}

async function fit(data: Dataset, settings: Options, run: RunOptions): Promise<SvmState> {
  const { cost, tolerance, folds, maxRows } = settings;
  const given =
    trainingWeights(data, settings.classWeights) ?? new Float64Array(data.rowCount).fill(1);
  const rows = rowRange(0, data.rowCount).filter((row) => given[row] > 0);
  if (rows.length > maxRows) {
    throw new InputError(
      `svm: the data has ${rows.length} rows, and the limit is ${maxRows}, because fitting time ` +
        'can grow with their square. Train on a sample, or raise "maxRows".',
    );
  }
  // Any stretch of rows is then a fair sample, which shrinking and the folds rely on.
  randomStream(settings.seed, "svm").shuffle(rows);
  const labels = gather(data.labels, rows);
  const weights = gather(given, rows);
  const embedding = chooseEmbedding(data.columns, rows, settings);
  return withArena(async (arena) => {
    const points = embed(arena, data.columns, rows, embedding);
    const solver = new Solver(arena, points, settings.maxIterations, run);
    const problem = dualProblem(arena, labels, weights, cost);
    await solver.solve([problem], tolerance);
    await checkpoint(run, { stage: "fits", done: 1, total: 1 + folds });
    const { bias } = standingOf(problem);
    const canHoldOut = Math.min(...Object.values(classCounts({ labels }))) > 1;
    if (!canHoldOut) {
      run.onNotice?.("svm: a class has one row, so probabilities are fitted without holding out.");
    }
    const folding = { folds, tolerance: Math.max(tolerance, FOLD_TOLERANCE) };
    const values = canHoldOut
      ? await heldOutValues(solver, problem, labels, folding)
      : Float64Array.from(labels, (label, row) => decisionValueAt(problem, row, label, bias));
    const platt = fitPlatt(values, labels, weights);
    await checkpoint(run, { stage: "fits", done: 1 + folds, total: 1 + folds });
    const { vectors, outputs } = expansionOf(points, problem.rows, [problem.coefficients]);
    return { vectors, coefficients: outputs[0], embedding, bias, platt };
  });
}

type Decider = (features: Features, run: RunOptions) => Promise<Float64Array>;

function decider({ vectors, coefficients, embedding, bias }: SvmState): Decider {
  const withExpansion = resident((arena) =>
    loadExpansion(arena, { vectors, outputs: [coefficients] }, embedding.centres.length),
  );
  return async ({ rowCount, columns }, run) => {
    const rows = rowRange(0, rowCount);
    const [sums] = await withExpansion((expansion) =>
      withArena((arena) =>
        evaluateExpansion(arena, expansion, embed(arena, columns, rows, embedding), rows, run),
      ),
    );
    return sums.map((sum) => sum + bias);
  };
}

function scorer(state: SvmState): Scorer {
  const { slope, intercept } = state.platt;
  const decide = decider(state);
  return async (features, run) =>
    (await decide(features, run)).map((value) => sigmoid(slope * value + intercept));
}

/**
 * A support vector machine, solved as LIBSVM solves it. Scores are Platt probabilities, fitted on
 * held-out decision values. Columns are used as given, so scale them first.
 */
export const svm = defineClassifier({
  name: "svm",
  summary: "Support vector machine with an RBF or linear kernel",
  options,
  traits: { gaps: false, weights: true, keepsRows: true },
  categories: "one-hot",
  fit,
  scorer,
});

/**
 * The signed decision values behind an SVM's scores: positive on the fraud side, and ±1 on the margins.
 *
 * @throws {InputError} If the model is not an SVM, or the features do not fit it.
 */
export async function svmDecisionValues(
  model: Model,
  features: Features,
  run: RunOptions = {},
): Promise<Float64Array> {
  if (model.descriptor.name !== svm.descriptor.name) {
    throw new InputError(`svmDecisionValues: the model is a ${model.descriptor.name}, not an svm.`);
  }
  const aligned = alignColumns(features, model.schema);
  checkValues(svm.descriptor, aligned);
  const columns = oneHotColumns("svm", aligned);
  return decider(model.state as SvmState)({ rowCount: features.rowCount, columns }, run);
}
