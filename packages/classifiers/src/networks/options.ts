import { classWeightsOption, seedOption } from "@fraudkit/core";
import { backendOption } from "@fraudkit/neural";
import { z } from "zod";

export const widthOption = z.int().min(1).max(4096);

export function epochsOption(epochs: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).default(epochs).describe("The most passes over the training rows");
}

export const dropoutOption = z
  .number()
  .min(0)
  .lt(1)
  .default(0)
  .describe("Share of each dense layer's units dropped in training");

export const trainingOptions = z.object({
  epochs: epochsOption(30),
  batchSize: z.int().min(1).max(65_536).default(32).describe("Rows in each step"),
  learningRate: z.number().positive().max(1).default(0.001).describe("Adam's step size"),
  validationFraction: z
    .number()
    .min(0)
    .max(0.5)
    .default(0.1)
    .describe("Share of the training rows held out to decide when to stop; 0 runs every epoch"),
  patience: z
    .int()
    .min(1)
    .default(10)
    .describe("Epochs without a better held-out loss before stopping"),
  classWeights: classWeightsOption,
  backend: backendOption,
  seed: seedOption,
});

export type TrainingOptions = z.output<typeof trainingOptions>;

export const recurrentOptions = trainingOptions.extend({
  units: widthOption.max(1024).default(64).describe("Size of the recurrent state"),
  steps: z
    .int()
    .min(1)
    .optional()
    .describe(
      "Transactions in each row, from transactionWindows; by default each column is a step",
    ),
});
