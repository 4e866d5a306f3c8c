import type { Classifier, Dataset, RunOptions } from "@fraudkit/core";
import { checkpoint, InputError, LeakError } from "@fraudkit/core";
import { stratifiedFolds } from "@fraudkit/data";
import { checkHeldOut, type Leak } from "@fraudkit/evaluation";

/** One fold, or one training set with its validation set. */
export interface Fold {
  readonly train: Dataset;
  readonly test: Dataset;
}

export interface HeldOutScores {
  readonly labels: Uint8Array;
  readonly scores: Float64Array;
  readonly weights?: Float64Array;
}

export type Metric = (labels: Uint8Array, scores: Float64Array, weights?: Float64Array) => number;

/** Rows that validation refuses, unless a protocol that reproduces a leak names them. */
export type AllowedLeaks = readonly Leak[];

/**
 * Fits `classifier` afresh on each fold, and scores the fold's test rows.
 *
 * @throws {LeakError} If test rows are synthetic, or a step outside the folds has learned from them.
 */
export async function crossValidate(
  classifier: Classifier,
  folds: readonly Fold[],
  { allow, ...run }: RunOptions & { readonly allow?: AllowedLeaks } = {},
): Promise<HeldOutScores[]> {
  if (folds.length === 0) throw new InputError("crossValidate: give at least one fold.");
  const results: HeldOutScores[] = [];
  const quiet = { ...run, onProgress: undefined };
  for (const { train, test } of folds) {
    const model = await classifier.fit(train, quiet);
    checkHeldOut(model, test, allow);
    results.push({
      labels: test.labels,
      scores: await model.score(test, quiet),
      weights: test.weights,
    });
    await checkpoint(run, { stage: "folds", done: results.length, total: folds.length });
  }
  return results;
}

export function meanOverFolds(metric: Metric, results: readonly HeldOutScores[]): number {
  const total = results.reduce(
    (sum, { labels, scores, weights }) => sum + metric(labels, scores, weights),
    0,
  );
  return total / results.length;
}

/**
 * Folds for a choice that a method makes within its own training rows.
 *
 * An earlier scaler or imputer has seen all those rows, which is harmless: no figure from these
 * folds is reported as a test result. Synthetic rows are not, as they mirror the held-out frauds.
 */
export function innerFolds(data: Dataset, folds: number, seed: number): Fold[] {
  if (data.origins.synthetic.includes(1)) {
    throw new LeakError(
      "Rows that were already resampled cannot be cross-validated. Put the sampler in a pipeline with the classifier instead.",
    );
  }
  return stratifiedFolds({ ...data, shapedBy: {} }, { folds, seed });
}
