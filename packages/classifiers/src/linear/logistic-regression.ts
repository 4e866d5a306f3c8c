import {
  type Column,
  classWeightsOption,
  type Dataset,
  defineClassifier,
  gather,
  oneHotColumns,
  type RunOptions,
  trainingWeights,
} from "@fraudkit/core";
import { z } from "zod";
import { roughMedian } from "./design.ts";
import { type LinearModel, linearScores } from "./scoring.ts";
import { solve } from "./solve.ts";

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

export interface LogisticState extends LinearModel {
  /** One for each coefficient. A category column gives a `column=category` for each category. */
  readonly names: string[];
  /** Weighted training means: coefficient × (value − mean) is a column's part in a row's log-odds. */
  readonly means: Float64Array;
  readonly iterations: number;
  readonly converged: boolean;
}

/** Up to this many in all, categories become 0/1 columns, which Newton's method handles exactly. */
const MOST_INDICATORS = 64;

/** Whether each column stays as codes. Those with the most categories are the first to. */
function keptAsCodes(columns: readonly Column[]): boolean[] {
  const counts = columns.map(({ categories = [] }) => categories.length);
  let indicators = 0;
  const firstTooLarge = counts
    .toSorted((a, b) => a - b)
    .find((count) => {
      indicators += count;
      return indicators > MOST_INDICATORS;
    });
  return counts.map((count) => count >= (firstTooLarge ?? Infinity));
}

async function fit(data: Dataset, settings: Settings, run: RunOptions): Promise<LogisticState> {
  const asCodes = keptAsCodes(data.columns);
  const plain = data.columns.filter((_, index) => !asCodes[index]);
  const columns = oneHotColumns("logistic-regression", plain).map(({ values }) => values);
  const codes = data.columns
    .filter((_, index) => asCodes[index])
    .map(({ values, categories = [] }) => ({ values, count: categories.length }));
  const centres = columns.map(roughMedian);
  const weights = trainingWeights(data, settings.classWeights);
  const rows = { columns, codes, labels: data.labels, weights };
  const { position, means, width, iterations, converged } = await solve(
    rows,
    centres,
    settings,
    run,
  );
  if (!converged) {
    run.onNotice?.(
      `logistic-regression: not converged after ${iterations} steps. Raise maxIterations, tolerance or l2.`,
    );
  }
  const names = data.columns.map(
    ({ name, categories }) => categories?.map((category) => `${name}=${category}`) ?? [name],
  );
  // The solver has the intercept first, then the plain columns, and then the codes' categories.
  let [nextPlain, nextCode] = [1, width];
  const places = names.flatMap((own, index) =>
    own.map(() => (asCodes[index] ? nextCode++ : nextPlain++)),
  );
  return {
    names: names.flat(),
    coefficients: gather(position, places),
    intercept: centres.reduce((sum, centre, i) => sum - position[i + 1] * centre, position[0]),
    means: Float64Array.from(places, (place) => (centres[place - 1] ?? 0) + means[place]),
    iterations,
    converged,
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
  categories: "codes",
  fit,
  scorer: (state) => ({ checking: (features, check) => linearScores(state, features, check) }),
});
