import type { Fitted, Model } from "@fraudkit/core";
import { readXgboostJson, type TreeModel, writeXgboostJson } from "@fraudkit/trees";
import { treesOf } from "./explain.ts";
import { gradientBoosting } from "./factories.ts";

/**
 * A boosted model as the JSON that XGBoost's `load_model` reads. A category column is a
 * categorical feature whose codes are the places in `model.schema`'s `categories`.
 *
 * @throws {InputError} If the model is not from `gradientBoosting`.
 */
export function toXgboostJson(model: Fitted): string {
  return writeXgboostJson(treesOf("toXgboostJson", model), model.schema);
}

/**
 * Reads a binary classifier that XGBoost's `save_model` wrote as JSON. The rows it was trained on
 * are unknown, so an evaluation cannot refuse them.
 *
 * @param options.columns Names for the features, in order. The default is the file's, or f0, f1, …
 * @throws {InputError} If the text is not such a model.
 */
export function fromXgboostJson(
  text: string,
  options: { readonly columns?: readonly string[] } = {},
): Model<TreeModel> {
  const { model, schema } = readXgboostJson(text, options.columns);
  return gradientBoosting.descriptor.restore?.({
    schema,
    fittedOn: {},
    state: model,
  }) as Model<TreeModel>;
}
