import { type Classifier, type Definition, defineClassifier, type Factory } from "@fraudkit/core";
import { z } from "zod";
import type { Architecture } from "./architectures.ts";
import {
  dropoutOption,
  epochsOption,
  recurrentOptions,
  type TrainingOptions,
  trainingOptions,
  widthOption,
} from "./options.ts";
import { type NetworkState, networkScorer } from "./scoring.ts";
import { fitNetwork } from "./training.ts";

interface NetworkDefinition<Schema extends z.ZodObject> extends Omit<Definition<Schema>, "traits"> {
  architecture(options: z.output<Schema>): Architecture;
}

function defineNetwork<Schema extends z.ZodObject>(
  definition: NetworkDefinition<Schema>,
): Factory<z.input<Schema>, Classifier<NetworkState>> {
  return defineClassifier({
    ...definition,
    traits: { gaps: false, weights: true },
    categories: "one-hot",
    fit: (data, options, run) =>
      fitNetwork(
        definition.name,
        definition.architecture(options),
        data,
        options as TrainingOptions,
        run,
      ),
    scorer: networkScorer,
  });
}

const widths = z.array(widthOption).max(16);
const QUICK = { epochs: 4, learningRate: 0.03 };

/**
 * A feed-forward network of ReLU layers, which stops early on held-out training rows.
 *
 * @example const model = await ann({ hidden: [64, 32], classWeights: "balanced" }).fit(train);
 */
export const ann = defineNetwork({
  name: "ann",
  summary: "A feed-forward neural network, with early stopping",
  options: trainingOptions.extend({
    epochs: epochsOption(100),
    hidden: widths.default([128, 64, 32]).describe("Widths of the hidden layers"),
    dropout: dropoutOption,
  }),
  checkOptions: { ...QUICK, hidden: [8] },
  architecture: ({ hidden, dropout }) => ({ hidden, dropout }),
});

/** Convolutions along a row's columns, each followed by max pooling, and then dense layers. */
export const cnn = defineNetwork({
  name: "cnn",
  summary: "A one-dimensional convolutional network over a row's columns",
  options: trainingOptions.extend({
    filters: widths.min(1).default([32, 64, 128]).describe("Filters of each convolution"),
    filterSize: z
      .int()
      .min(1)
      .max(64)
      .default(3)
      .describe("Neighbouring steps that a filter covers"),
    hidden: widths.default([256, 128, 64, 32, 16]).describe("Widths of the dense layers"),
    dropout: dropoutOption,
  }),
  checkOptions: { ...QUICK, filters: [4], hidden: [8] },
  architecture: ({ filters, filterSize: size, hidden, dropout }) => ({
    convolutions: { filters, size },
    hidden,
    dropout,
  }),
});

/** A long short-term memory over a row's columns, or with `steps` over a window of transactions. */
export const lstm = defineNetwork({
  name: "lstm",
  summary: "An LSTM over a row's columns, or over windows of transactions",
  options: recurrentOptions,
  checkOptions: { ...QUICK, units: 8 },
  architecture: ({ units, steps }) => ({ recurrence: { cell: "lstm", units, steps }, hidden: [] }),
});

/** As {@link lstm}, with the gated recurrent unit. */
export const gru = defineNetwork({
  name: "gru",
  summary: "A GRU over a row's columns, or over windows of transactions",
  options: recurrentOptions,
  checkOptions: { ...QUICK, units: 8 },
  architecture: ({ units, steps }) => ({ recurrence: { cell: "gru", units, steps }, hidden: [] }),
});
