import {
  checkBothClasses,
  checkpoint,
  checkTrainingRows,
  type Dataset,
  type Definition,
  defineMethod,
  type Factory,
  type Features,
  type FittedParts,
  InputError,
  isDataset,
  type RunOptions,
  resampleVerb,
  rowsBehind,
  rowsWhere,
  schemaOf,
  seedOption,
  takeRows,
} from "@fraudkit/core";
import { z } from "zod";
import { generatorModel, missingFrauds, ratioOption } from "./model.ts";
import type { Draw, Generator, GeneratorModel, GeneratorState, LossHistory } from "./types.ts";

/** The options of every generator. Spread them into its schema. */
export const generatorOptions = { ratio: ratioOption, seed: seedOption };

/** The widths of a network's hidden layers. */
export const widthsOption = z.array(z.int().min(1).max(4096)).min(1).max(16);

/** For a generator that can learn the label as a column. Others learn from frauds alone. */
export const learnFromOption = z
  .enum(["frauds", "both-classes"])
  .default("frauds")
  .describe("The rows of a labelled dataset to learn from");

interface SharedOptions {
  readonly ratio: number;
  readonly seed: number;
  readonly learnFrom?: z.output<typeof learnFromOption>;
}

export interface Trained<Network> {
  /** JSON and typed arrays. */
  readonly network: Network;
  readonly losses: LossHistory;
}

export interface GeneratorDefinition<Schema extends z.ZodObject, Network>
  extends Definition<Schema> {
  /** Gets two or more checked rows. Category columns hold codes, and NaN for a gap. */
  train(rows: Features, options: z.output<Schema>, run: RunOptions): Promise<Trained<Network>>;
  /** Its values are then rounded to their columns and kept to the training range. */
  readonly draw: Draw<Network>;
}

function rowsToLearn(data: Dataset, learned: GeneratorState["learned"]): Features {
  if (learned === "frauds") return takeRows(data, rowsWhere(data.labels, 1));
  const values = new Float64Array(data.labels);
  const label = { name: "label", kind: "category", categories: ["0", "1"], values } as const;
  return { rowCount: data.rowCount, columns: [...data.columns, label] };
}

function columnRanges({ columns }: Features): Pick<GeneratorState, "lowest" | "highest"> {
  const lowest = new Float64Array(columns.length).fill(Infinity);
  const highest = new Float64Array(columns.length).fill(-Infinity);
  for (const [index, { values }] of columns.entries()) {
    for (let row = 0; row < values.length; row++) {
      if (values[row] < lowest[index]) lowest[index] = values[row];
      if (values[row] > highest[index]) highest[index] = values[row];
    }
  }
  return { lowest, highest };
}

/** Makes a sampler that also has `fit`, from a way to train a network and a way to draw from it. */
export function defineGenerator<Schema extends z.ZodObject, Network>(
  definition: GeneratorDefinition<Schema, Network>,
): Factory<z.input<Schema>, Generator<Network>> {
  const { name } = definition;

  function restore(parts: FittedParts<GeneratorState<Network>>): GeneratorModel<Network> {
    return generatorModel(factory.descriptor, parts, definition.draw);
  }

  function verbs(options: z.output<Schema>): Pick<Generator<Network>, "fit" | "resample"> {
    const { ratio, seed, learnFrom = "frauds" } = options as unknown as SharedOptions;

    const fit: Generator<Network>["fit"] = async (data, run = {}) => {
      checkTrainingRows(definition, data);
      const learned = isDataset(data) ? learnFrom : "unlabelled";
      if (isDataset(data) && learned === "both-classes") checkBothClasses(name, data);
      const rows = isDataset(data) ? rowsToLearn(data, learned) : data;
      if (rows.rowCount < 2) {
        throw new InputError(
          `${name}: at least 2 ${learned === "frauds" ? "fraud " : ""}rows are needed to learn ` +
            `from, but the data has ${rows.rowCount}.`,
        );
      }
      await checkpoint(run);
      const { network, losses } = await definition.train(rows, options, run);
      const state = { network, losses, seed, learned, ...columnRanges(rows) } as const;
      return restore({ schema: schemaOf(data), fittedOn: rowsBehind(data), state });
    };

    async function resample(data: Dataset, _options: unknown, run: RunOptions): Promise<Dataset> {
      if (missingFrauds(data, ratio) > 0)
        return (await fit(data, run)).augment(data, { ratio }, run);
      run.onNotice?.(`${name}: the data already has the ratio ${ratio}, so no rows were added.`);
      return data;
    }

    return { fit, resample: resampleVerb({ ...definition, resample }, options) };
  }

  const factory: Factory<z.input<Schema>, Generator<Network>> = defineMethod<
    Schema,
    Generator<Network>
  >("sampler", definition, verbs, restore);
  return factory;
}
