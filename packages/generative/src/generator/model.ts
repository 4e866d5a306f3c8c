import {
  alignColumns,
  appendSynthetic,
  type ColumnSchema,
  classCounts,
  type Descriptor,
  type FittedParts,
  InputError,
  parseOptions,
  roundToColumn,
  schemaOf,
  suggestName,
  unionOfRows,
} from "@fraudkit/core";
import { z } from "zod";
import { drawMatchingRows } from "./rejection.ts";
import type { Condition, Draw, GeneratorModel, GeneratorState } from "./types.ts";

export const ratioOption = z
  .number()
  .positive()
  .max(1)
  .default(1)
  .describe("Frauds for each legitimate row, after resampling");

const augmentOptions = z.object({ ratio: ratioOption, seed: z.int().optional() });

const sampleOptions = z.object({
  label: z.literal([0, 1]).optional(),
  // Not z.record, which drops a column named __proto__.
  where: z
    .custom<Record<string, string>>(
      (value) => typeof value === "object" && value !== null,
      "expected categories by column name",
    )
    .default({}),
  seed: z.int().optional(),
});

function categoryCondition(
  owner: string,
  schema: readonly ColumnSchema[],
  [name, category]: [string, string],
): Condition {
  const column = schema.findIndex((known) => known.name === name && known.kind === "category");
  if (column < 0) {
    const names = schema.filter(({ kind }) => kind === "category").map((known) => known.name);
    throw new InputError(
      `${owner}: there is no category column "${name}". ${suggestName(name, names)}`,
    );
  }
  const { categories = [] } = schema[column];
  const code = categories.indexOf(category);
  if (code >= 0) return { column, code };
  const suggestion = suggestName(`${category}`, categories);
  throw new InputError(`${owner}: "${name}" has no category "${category}". ${suggestion}`);
}

function labelConditions(
  owner: string,
  parts: FittedParts<GeneratorState>,
  label?: number,
): Condition[] {
  const { learned } = parts.state;
  if (label === undefined || (learned === "frauds" && label === 1)) return [];
  if (learned === "both-classes") return [{ column: parts.schema.length, code: label }];
  throw new InputError(
    learned === "frauds"
      ? `${owner}: the model learned from frauds alone, so it cannot make legitimate rows.`
      : `${owner}: the model learned from rows without labels. Fit it on a dataset.`,
  );
}

/** Moves values into the range, in place, and counts those that were outside. */
function clip(values: Float64Array, lowest: number, highest: number): number {
  let clipped = 0;
  for (let row = 0; row < values.length; row++) {
    if (!(values[row] < lowest || values[row] > highest)) continue;
    values[row] = values[row] < lowest ? lowest : highest;
    clipped++;
  }
  return clipped;
}

/** Gives a trained network the verbs of a model. */
export function generatorModel<Network>(
  descriptor: Descriptor,
  parts: FittedParts<GeneratorState<Network>>,
  draw: Draw<Network>,
): GeneratorModel<Network> {
  const { name } = descriptor;
  const { schema, fittedOn, state } = parts;

  const sample: GeneratorModel["sample"] = async (rowCount, options, run = {}) => {
    if (!Number.isInteger(rowCount) || rowCount < 0) {
      throw new InputError(`${name}: cannot sample ${rowCount} rows. Give a whole number.`);
    }
    const { label, where, seed = state.seed } = parseOptions(name, sampleOptions, options);
    const conditions = [
      ...labelConditions(name, parts, label),
      ...Object.entries(where).map((entry) => categoryCondition(name, schema, entry)),
    ];
    run.signal?.throwIfAborted();
    const drawn = await drawMatchingRows(
      name,
      state.lowest.length,
      { rowCount, seed, conditions },
      (request) => draw(state.network, request, run),
      run,
    );
    let clippedValues = 0;
    const columns = schema.map((column, index) => {
      const values = roundToColumn(drawn[index], column);
      clippedValues += clip(values, state.lowest[index], state.highest[index]);
      return { ...column, values };
    });
    if (state.learned === "unlabelled") return { rowCount, columns, clippedValues };
    const labels = new Uint8Array(rowCount).fill(1);
    if (state.learned === "both-classes") labels.set(drawn[schema.length]);
    return { rowCount, columns, labels, clippedValues };
  };

  const append: GeneratorModel["append"] = async (data, rowCount, options, run) => {
    const sampled = await sample(rowCount, options, run);
    if (!sampled.labels) {
      throw new InputError(
        `${name}: the model learned from rows without labels. Fit it on a dataset.`,
      );
    }
    const columns = alignColumns(sampled, schemaOf(data));
    const extended = appendSynthetic(data, {
      labels: sampled.labels,
      fill: (values, index) => values.set(columns[index].values),
    });
    return { ...extended, shapedBy: unionOfRows(data.shapedBy, fittedOn) };
  };

  const augment: GeneratorModel["augment"] = async (data, options, run) => {
    const { ratio, seed } = parseOptions(name, augmentOptions, options);
    return append(data, missingFrauds(data, ratio), { label: 1, seed }, run);
  };

  const { losses } = state;
  return Object.freeze({ descriptor, schema, fittedOn, state, losses, sample, append, augment });
}

/** How many frauds to add to reach `ratio`. */
export function missingFrauds(data: { readonly labels: Uint8Array }, ratio: number): number {
  const { legitimate, fraud } = classCounts(data);
  return Math.max(0, Math.floor(ratio * legitimate) - fraud);
}
