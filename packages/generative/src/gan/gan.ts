import { checkCategoryCounts } from "@fraudkit/core";
import { backendOption, loadWeights, saveWeights, withSession } from "@fraudkit/neural";
import { z } from "zod";
import { defineGenerator, generatorOptions, widthsOption } from "../generator/define.ts";
import { decodeColumns, encodeRows } from "./encoding.ts";
import { type GeneratorShape, rowGenerator } from "./networks.ts";
import { trainGenerator } from "./training.ts";

export interface GanNetwork extends GeneratorShape {
  readonly weights: readonly Float32Array[];
}

const dropout = z.number().min(0).lt(1);

const options = z.object({
  ...generatorOptions,
  epochs: z.int().min(1).default(100).describe("Passes over the training rows"),
  batchSize: z.int().min(2).max(65_536).default(32).describe("Real rows in each step"),
  learningRate: z.number().positive().max(1).default(0.005).describe("Adam's first step size"),
  noiseSize: z.int().min(1).max(4096).default(64).describe("Random inputs of the generator"),
  generatorHidden: widthsOption
    .default([64, 64, 64])
    .describe("Widths of the generator's hidden layers"),
  discriminatorHidden: widthsOption
    .default([128, 128, 128])
    .describe("Widths of the discriminator's hidden layers"),
  generatorDropout: dropout.default(0.01).describe("Share of the generator's units dropped"),
  discriminatorDropout: dropout
    .default(0.25)
    .describe("Share of the discriminator's units dropped"),
  backend: backendOption,
});

/**
 * The GAN of Zhao (2024): dense layers with dropout and batch norm, trained on the frauds with
 * binary cross-entropy. It learns each number's rank, so samples keep to the training range.
 *
 * @example
 * const model = await gan({ seed: 1 }).fit(train);
 * const augmented = await model.augment(train, { ratio: 0.1 });
 */
export const gan = defineGenerator({
  name: "gan",
  summary: "Adds frauds from a generative adversarial network",
  options,
  traits: { gaps: false },
  checkOptions: { epochs: 2, generatorHidden: [8], discriminatorHidden: [8] },

  async train(rows, settings, run) {
    checkCategoryCounts("gan", rows.columns);
    const { coding, matrix } = encodeRows(rows, settings.seed);
    const { noiseSize, generatorHidden: hidden, generatorDropout } = settings;
    const shape = { coding, noiseSize, hidden, dropout: generatorDropout };
    return withSession(settings, async (session) => {
      const generator = rowGenerator(session, shape);
      const losses = await trainGenerator(
        session,
        generator,
        matrix,
        { ...settings, ...shape },
        run,
      );
      const network: GanNetwork = { ...shape, weights: saveWeights(session, generator) };
      return { network, losses };
    });
  },

  draw: (network: GanNetwork, { rowCount, seed }) =>
    withSession({ seed }, (session) => {
      const generator = rowGenerator(session, network);
      loadWeights(session, generator, network.weights);
      return decodeColumns(
        network.coding,
        session.evaluate(() => generator.generate(rowCount, false)),
      );
    }),
});
