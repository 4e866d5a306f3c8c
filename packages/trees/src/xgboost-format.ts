import { InputError } from "@fraudkit/core";
import { z } from "zod";

export function unreadable(reason: string): InputError {
  return new InputError(`This XGBoost model cannot be read: ${reason}`);
}

const MOST_FEATURES = 1_000_000;
/** XGBoost holds codes in single precision. */
const MOST_CODES = 2 ** 24;

const wholeNumbers = z.array(z.int());

const tree = z.object({
  left_children: wholeNumbers.min(1),
  right_children: wholeNumbers,
  split_indices: wholeNumbers,
  split_conditions: z.array(z.number().nullable()),
  default_left: z.array(z.union([z.int(), z.boolean()])),
  sum_hessian: z.array(z.number().min(0)),
  loss_changes: z.array(z.number()),
  categories: z.array(z.int().min(0).max(MOST_CODES)).default([]),
  categories_nodes: wholeNumbers.default([]),
  categories_segments: wholeNumbers.default([]),
  categories_sizes: wholeNumbers.default([]),
});

/** A feature's categories: text as UTF-8 bytes with offsets, or else numbers. */
const encoding = z.object({ offsets: wholeNumbers.optional(), values: z.array(z.number()) });

const onlyTwoClasses = "only two-class models with the objective binary:logistic are supported";

const learner = z.object({
  objective: z.object({ name: z.enum(["binary:logistic", "reg:logistic"], onlyTwoClasses) }),
  attributes: z.record(z.string(), z.string()).default({}),
  feature_names: z.array(z.string()).default([]),
  feature_types: z.array(z.string()).default([]),
  learner_model_param: z.object({
    // Since XGBoost 3.1, this is a list written as text.
    base_score: z
      .string()
      .transform((text) => Number(text.replace(/^\[(.*)\]$/, "$1")))
      .pipe(z.number().gt(0).lt(1)),
    num_feature: z.coerce.number().int().min(1).max(MOST_FEATURES),
    num_target: z.literal("1", "only models with one target are supported").optional(),
  }),
  gradient_booster: z.object({
    name: z.literal("gbtree", "only the gbtree booster is supported"),
    weight_drop: z.never("models trained with dropout are not supported").optional(),
    model: z.object({
      trees: z.array(tree).min(1),
      cats: z.object({ enc: z.array(encoding) }).optional(),
      weight_drop: z.never("models trained with dropout are not supported").optional(),
    }),
  }),
});

export type XgboostTree = z.output<typeof tree>;
export type XgboostLearner = z.output<typeof learner>;

/** @throws {InputError} If `text` is not JSON of that shape. */
export function parseJson<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
): z.output<Schema> {
  let value: unknown;
  try {
    // XGBoost writes a bare NaN as the threshold of a categorical split.
    value = JSON.parse(
      text.replace(/"(?:[^"\\]|\\.)*"|NaN/g, (part) => (part === "NaN" ? "null" : part)),
    );
  } catch {
    throw unreadable('it is not JSON. Write it with save_model("model.json").');
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const remedy = path.length > 1 ? "" : ' Write it with save_model("model.json").';
  throw unreadable(`at "${path.join(".")}", ${message}.${remedy}`);
}

export function parseLearner(text: string): XgboostLearner {
  return parseJson(text, z.object({ learner })).learner;
}
