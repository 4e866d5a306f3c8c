import { deriveSeed, isMethod } from "@fraudkit/core";
import { z } from "zod";
import { ctgan } from "../ctgan/ctgan.ts";
import type { Generator } from "../generator/types.ts";

/**
 * The options of EA-CT's default CTGAN: the paper's five epochs, in more and smaller steps than
 * CTGAN's own defaults take. With those, short training leaves the labels close to coin flips.
 */
export const EA_CT_PRESET = {
  epochs: 5,
  minEpochSteps: 200,
  batchSize: 100,
  packSize: 2,
  learningRate: 5e-4,
} as const;

export const generatorOption = z
  .custom<Generator>(
    (value) => isMethod(value) && "fit" in value && "learnFrom" in value.options,
    "expected a generator that can learn both classes, such as ctgan()",
  )
  .meta({ roles: ["sampler"] })
  .default(() => ctgan(EA_CT_PRESET))
  .describe("The generator. It learns both classes, under a seed derived from this method's");

export const neighborsOption = z
  .int()
  .min(1)
  .default(5)
  .describe("Neighbours that ADASYN looks at");

/** For the contract checks. */
export const cheapGenerator: Generator = ctgan(ctgan.descriptor.checkOptions);

export function learningBothClasses({ descriptor, options }: Generator, seed: number): Generator {
  const ownSeed = deriveSeed(seed, "generator", Number(options.seed));
  return descriptor.create({ ...options, learnFrom: "both-classes", seed: ownSeed }) as Generator;
}
