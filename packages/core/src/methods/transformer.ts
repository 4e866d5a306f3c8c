import type { z } from "zod";
import { alignColumns, schemaOf } from "../dataset/columns.ts";
import { isDataset, rowsBehind, unionOfRows } from "../dataset/row-set.ts";
import type { Column, Features } from "../dataset/types.ts";
import { checkpoint, type RunOptions } from "../run.ts";
import { type Definition, defineMethod } from "./factory.ts";
import { checkTrainingRows, checkValues } from "./input-checks.ts";
import type { Factory, FittedParts, Transform, Transformer } from "./types.ts";

/** Gets checked features, with the columns and category codes of training, and never labels. */
export type ColumnMapper = (
  features: Features,
  run: RunOptions,
) => readonly Column[] | Promise<readonly Column[]>;

export interface TransformerDefinition<Schema extends z.ZodObject, State>
  extends Definition<Schema> {
  /** @default "transformer" */
  readonly role?: "transformer" | "imputer";
  /** A step that needs labels, such as a feature selector, asks `isDataset(data)`. */
  fit(data: Features, options: z.output<Schema>, run: RunOptions): State | Promise<State>;
  mapper(state: State): ColumnMapper;
}

export function defineTransformer<Schema extends z.ZodObject, State>(
  definition: TransformerDefinition<Schema, State>,
): Factory<z.input<Schema>, Transformer<State>> {
  function restore({ schema, fittedOn, state }: FittedParts<State>): Transform<State> {
    const mapper = definition.mapper(state);
    const transform: Transform["transform"] = async (data, run = {}) => {
      const aligned = alignColumns(data, schema);
      checkValues(definition, aligned);
      run.signal?.throwIfAborted();
      const columns = await mapper({ rowCount: data.rowCount, columns: aligned }, run);
      return isDataset(data)
        ? { ...data, columns, shapedBy: unionOfRows(data.shapedBy, fittedOn) }
        : { ...data, columns };
    };
    return Object.freeze({ descriptor: factory.descriptor, schema, fittedOn, state, transform });
  }

  const factory: Factory<z.input<Schema>, Transformer<State>> = defineMethod<
    Schema,
    Transformer<State>
  >(
    definition.role ?? "transformer",
    definition,
    (options) => ({
      async fit(data, run = {}) {
        checkTrainingRows(definition, data);
        await checkpoint(run);
        const state = await definition.fit(data, options, run);
        return restore({ schema: schemaOf(data), fittedOn: rowsBehind(data), state });
      },
    }),
    restore,
  );
  return factory;
}
