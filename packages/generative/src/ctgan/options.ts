import { backendOption } from "@fraudkit/neural";
import { z } from "zod";
import { generatorOptions, learnFromOption, widthsOption } from "../generator/define.ts";

export const ctganOptions = z
  .object({
    ...generatorOptions,
    learnFrom: learnFromOption,
    epochs: z.int().min(1).default(300).describe("Epochs, each of rows ÷ batchSize steps"),
    minEpochSteps: z
      .int()
      .min(1)
      .default(1)
      .describe("The fewest steps in an epoch, for small tables"),
    batchSize: z
      .int()
      .min(2)
      .max(16_384)
      .default(500)
      .describe("Rows in a batch: a multiple of packSize"),
    packSize: z.int().min(1).max(100).default(10).describe("Rows that the critic judges together"),
    noiseSize: z
      .int()
      .min(1)
      .max(4096)
      .default(128)
      .describe("Dimensions of the generator's noise"),
    generatorHidden: widthsOption
      .default([256, 256])
      .describe("Widths of the generator's residual blocks"),
    criticHidden: widthsOption.default([256, 256]).describe("Widths of the critic's hidden layers"),
    learningRate: z
      .number()
      .positive()
      .max(1)
      .default(2e-4)
      .describe("Adam's step size, for both networks"),
    averaging: z
      .number()
      .min(0)
      .max(1)
      .default(0.2)
      .describe(
        "The memory of the generator's averaged weights, as a share of the steps. 0 keeps the last",
      ),
    modes: z
      .int()
      .min(1)
      .max(100)
      .default(10)
      .describe("The most mixture components for a number column"),
    priorVariance: z
      .number()
      .min(1e-9)
      .max(1)
      .default(0.01)
      .describe("The prior's guess at a mode's variance, as a share of its column's"),
    logFrequency: z
      .boolean()
      .default(true)
      .describe("Train on categories by the logarithm of their counts"),
    backend: backendOption,
  })
  .superRefine(({ batchSize, packSize }, context) => {
    const below = batchSize - (batchSize % packSize);
    if (below === batchSize) return;
    const nearest = [below, below + packSize].filter((size) => size >= 2).join(" or ");
    const message = `It must be a multiple of packSize (${packSize}): use ${nearest}.`;
    context.addIssue({ code: "custom", path: ["batchSize"], message });
  });

export type CtganOptions = z.output<typeof ctganOptions>;
