import type { z } from "zod";
import { rowsBehind } from "../dataset/row-set.ts";
import type { Dataset } from "../dataset/types.ts";
import { checkpoint, type RunOptions } from "../run.ts";
import { type Definition, defineMethod } from "./factory.ts";
import { checkBothClasses, checkTrainingRows } from "./input-checks.ts";
import type { Factory, Sampler } from "./types.ts";

export interface SamplerDefinition<Schema extends z.ZodObject> extends Definition<Schema> {
  /** Gets checked data with both classes. Build the result with `takeRows` and `appendSynthetic`. */
  resample(data: Dataset, options: z.output<Schema>, run: RunOptions): Dataset | Promise<Dataset>;
}

/** The `resample` verb of a definition: checks the input, and records which rows it read. */
export function resampleVerb<Schema extends z.ZodObject>(
  definition: SamplerDefinition<Schema>,
  options: z.output<Schema>,
): Sampler["resample"] {
  return async (data, run = {}) => {
    checkTrainingRows(definition, data);
    checkBothClasses(definition.name, data);
    await checkpoint(run);
    return { ...(await definition.resample(data, options, run)), shapedBy: rowsBehind(data) };
  };
}

export function defineSampler<Schema extends z.ZodObject>(
  definition: SamplerDefinition<Schema>,
): Factory<z.input<Schema>, Sampler> {
  return defineMethod<Schema, Sampler>("sampler", definition, (options) => ({
    resample: resampleVerb(definition, options),
  }));
}
