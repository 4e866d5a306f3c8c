import {
  countRowsIn,
  type Dataset,
  LeakError,
  type Model,
  parseOptions,
  type RunOptions,
  rowsWhere,
  unionOfRows,
} from "@fraudkit/core";
import { z } from "zod";
import { countBothClasses } from "./inputs.ts";
import { type Measurement, measure, measureOptions } from "./metrics/measure.ts";

const leak = z.enum(["synthetic-rows", "fitted-rows"]);

/** A way in which test rows can flatter a model. */
export type Leak = z.output<typeof leak>;

const evaluateOptions = measureOptions.omit({ weights: true }).extend({
  allow: z
    .array(leak)
    .readonly()
    .default([])
    .describe("Leaks to let through, to show their effect"),
});

export type EvaluateOptions = z.input<typeof evaluateOptions>;

export interface Evaluation extends Measurement {
  readonly scores: Float64Array;
}

/** @throws {LeakError} If rows are synthetic, or the model or an earlier step learned from them. */
export function checkHeldOut(
  model: Pick<Model, "fittedOn">,
  data: Dataset,
  allow: readonly Leak[] = [],
): void {
  const synthetic = rowsWhere(data.origins.synthetic, 1).length;
  if (synthetic > 0 && !allow.includes("synthetic-rows")) {
    throw new LeakError(
      `${synthetic} of the ${data.rowCount} test rows are synthetic. Split first, and resample ` +
        'only the training rows. To measure this leak on purpose, pass allow: ["synthetic-rows"].',
    );
  }
  if (allow.includes("fitted-rows")) return;
  const fitted = countRowsIn(unionOfRows(model.fittedOn, data.shapedBy), data.origins);
  if (fitted > 0) {
    throw new LeakError(
      `The model, or a step before it, was fitted on ${fitted} of the ${data.rowCount} test rows. ` +
        "Split first, and fit every scaler, imputer, sampler and model on the training rows. " +
        'To measure this leak on purpose, pass allow: ["fitted-rows"].',
    );
  }
}

/**
 * Scores held-out rows and measures the scores, with the dataset's row weights if it has any.
 *
 * @throws {LeakError} If rows are synthetic or were fitted on, unless `allow` names that leak.
 * @throws {InputError} If a class is absent.
 */
export async function evaluate(
  model: Model,
  data: Dataset,
  options?: EvaluateOptions,
  run?: RunOptions,
): Promise<Evaluation> {
  const { allow, ...settings } = parseOptions("evaluate", evaluateOptions, options);
  checkHeldOut(model, data, allow);
  countBothClasses("evaluate", data);
  const scores = await model.score(data, run);
  return { scores, ...measure(data.labels, scores, { ...settings, weights: data.weights }) };
}
