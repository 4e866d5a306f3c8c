import { z } from "zod";
import { alignColumns, schemaOf } from "../dataset/columns.ts";
import { oneHotColumns } from "../dataset/one-hot.ts";
import { rowsBehind } from "../dataset/row-set.ts";
import type { Column, Dataset, Features } from "../dataset/types.ts";
import { InputError } from "../errors.ts";
import { checkpoint, type RunOptions } from "../run.ts";
import { type Definition, defineMethod } from "./factory.ts";
import {
  checkBothClasses,
  checkTrainingRows,
  type ValueCheck,
  valueCheck,
} from "./input-checks.ts";
import type { Classifier, Factory, FittedParts, Model } from "./types.ts";

/** Gets checked features, with the columns and category codes of training. */
export type Scorer = (features: Features, run: RunOptions) => Float64Array | Promise<Float64Array>;

/**
 * For a model so quick that checking the values beforehand would take as long as scoring them. It
 * gets the numbers unchecked, and tells `check` of all of them as it reads them.
 */
export interface CheckingScorer {
  checking(features: Features, check: ValueCheck): Float64Array;
}

export interface ClassifierDefinition<Schema extends z.ZodObject, State>
  extends Definition<Schema> {
  /** "one-hot" hands `fit` and the scorer a 0/1 column for each category, and so numbers only. */
  readonly categories: "codes" | "one-hot";
  /** Gets checked data with both classes. Returns JSON, typed arrays and other fitted steps. */
  fit(data: Dataset, options: z.output<Schema>, run: RunOptions): State | Promise<State>;
  /** Scores from the state alone, so a saved model cannot differ from a fresh one. */
  scorer(state: State): Scorer | CheckingScorer;
}

export function defineClassifier<Schema extends z.ZodObject, State>(
  definition: ClassifierDefinition<Schema, State>,
): Factory<z.input<Schema>, Classifier<State>> {
  const { name } = definition;

  function encode(columns: readonly Column[]): readonly Column[] {
    return definition.categories === "codes" ? columns : oneHotColumns(name, columns);
  }

  function restore({ schema, fittedOn, state }: FittedParts<State>): Model<State> {
    const scorer = definition.scorer(state);
    const score: Model["score"] = async (features, run = {}) => {
      const columns = alignColumns(features, schema);
      const check = valueCheck(definition, columns);
      if (typeof scorer === "function") check();
      run.signal?.throwIfAborted();
      if (features.rowCount === 0) return new Float64Array(0);
      const encoded = { rowCount: features.rowCount, columns: encode(columns) };
      return typeof scorer === "function" ? scorer(encoded, run) : scorer.checking(encoded, check);
    };
    return Object.freeze({ descriptor: factory.descriptor, schema, fittedOn, state, score });
  }

  const factory: Factory<z.input<Schema>, Classifier<State>> = defineMethod<
    Schema,
    Classifier<State>
  >(
    "classifier",
    definition,
    (options) => ({
      async fit(data, run = {}) {
        checkTrainingRows(definition, data);
        checkBothClasses(name, data);
        if (!definition.traits.weights && data.weights?.some((weight) => weight !== 1)) {
          throw new InputError(
            `${name}: row weights are not supported. Resample the rows instead.`,
          );
        }
        await checkpoint(run);
        const state = await definition.fit(
          { ...data, columns: encode(data.columns) },
          options,
          run,
        );
        return restore({ schema: schemaOf(data), fittedOn: rowsBehind(data), state });
      },
    }),
    restore,
  );
  return factory;
}

/** The `classWeights` option of every classifier that takes weights. */
export const classWeightsOption = z
  .union([
    z.literal("balanced"),
    z.strictObject({
      legitimate: z.number().positive().default(1),
      fraud: z.number().positive().default(1),
    }),
  ])
  .optional()
  .describe('A weight for each class, or "balanced" to give both classes the same total weight');

/** Row weights times class weights, or `undefined` when every row counts once. */
export function trainingWeights(
  { labels, weights }: Dataset,
  classWeights: z.output<typeof classWeightsOption>,
): Float64Array | undefined {
  if (classWeights === undefined) return weights;
  const combined = weights?.slice() ?? new Float64Array(labels.length).fill(1);
  const totals = [0, 0];
  for (let row = 0; row < labels.length; row++) totals[labels[row]] += combined[row];
  const factors =
    classWeights === "balanced"
      ? totals.map((total) => (totals[0] + totals[1]) / (2 * total))
      : [classWeights.legitimate, classWeights.fraud];
  for (let row = 0; row < labels.length; row++) combined[row] *= factors[labels[row]];
  return combined;
}

/** The one rule that turns scores into decisions: a row is flagged when it reaches the threshold. */
export function flagScores(scores: ArrayLike<number>, threshold = 0.5): Uint8Array {
  const flags = new Uint8Array(scores.length);
  for (let row = 0; row < flags.length; row++) flags[row] = Number(scores[row] >= threshold);
  return flags;
}
