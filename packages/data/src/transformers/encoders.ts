import {
  alignColumns,
  type Column,
  checkCategoryCounts,
  createFeatures,
  defineTransformer,
  type Features,
  oneHotColumns,
} from "@fraudkit/core";
import { z } from "zod";
import { chosenColumns, columnOptions } from "./chosen-columns.ts";

/** For each column, the categories met in the training rows, or null if it passes through. */
export type EncoderState = readonly (readonly string[] | null)[];

/** A column lists its whole file's categories, but only those of the training rows may count. */
function categoriesMet(owner: string, data: Features, names?: readonly string[]): EncoderState {
  return chosenColumns(owner, data, names, "categories").map((isChosen, index) => {
    if (!isChosen) return null;
    const { categories = [], values } = data.columns[index];
    const isMet = new Uint8Array(categories.length);
    for (let row = 0; row < values.length; row++) {
      if (!Number.isNaN(values[row])) isMet[values[row] | 0] = 1;
    }
    return categories.filter((_, code) => isMet[code]).sort();
  });
}

function recoded(features: Features, state: EncoderState): Column[] {
  return alignColumns(
    features,
    features.columns.map((column, index) => {
      const categories = state[index];
      return categories ? { name: column.name, kind: "category", categories } : column;
    }),
  );
}

/** Numbers each column's categories from 0, in sorted order. */
export const labelEncoder = defineTransformer({
  name: "label-encoder",
  summary: "Replaces categories with whole numbers",
  options: columnOptions.extend({
    unknown: z
      .enum(["gap", "code"])
      .default("gap")
      .describe("What a gap or a category first seen later becomes: a gap, or one further code"),
  }),
  traits: { gaps: true },
  fit: (data, { columns, unknown }) => ({
    categories: categoriesMet("label-encoder", data, columns),
    unknown,
  }),
  mapper:
    ({ categories, unknown }) =>
    (features) =>
      recoded(features, categories).map((column, index): Column => {
        const known = categories[index];
        if (!known) return column;
        const values =
          unknown === "gap"
            ? column.values
            : column.values.map((code) => (Number.isNaN(code) ? known.length : code));
        return { name: column.name, kind: "integer", values };
      }),
});

/** One 0/1 column, `name=category`, for each category. A gap or a new category is 0 in all. */
export const oneHotEncoder = defineTransformer({
  name: "one-hot-encoder",
  summary: "Replaces each category column with one 0/1 column per category",
  options: columnOptions,
  traits: { gaps: true },
  fit(data, { columns }) {
    const state = categoriesMet("one-hot-encoder", data, columns);
    const encoded = recoded(data, state).filter((_, index) => state[index]);
    checkCategoryCounts("one-hot-encoder", encoded);
    return state;
  },
  mapper: (state) => (features) =>
    createFeatures(
      oneHotColumns("one-hot-encoder", recoded(features, state), (_, at) => state[at] !== null),
      features.rowCount,
    ).columns,
});
