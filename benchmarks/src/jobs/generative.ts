import { type Dataset, rowsWhere, takeRows } from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import {
  columnShapes,
  ctgan,
  eaCt,
  eaCtEnsemble,
  type GeneratorModel,
  gan,
} from "@fraudkit/generative";
import { type Contest, type Job, pythonPeers } from "../job.ts";

/** The reference CTGAN on the ULB subset, on two cores: 17 s to encode and 38 s for 435 steps. */
const QUOTED_ENCODING_AND_TRAINING_SECONDS = 55;
const SUBSET_ROWS = 43_951;

function resemblance(real: Dataset): Contest<GeneratorModel>["quality"] {
  return {
    name: "1 − KS",
    of: async (model) => columnShapes(real, await model.sample(real.rowCount)).mean,
  };
}

export const jobs: Job[] = [
  {
    name: "generate/ctgan/ulb-44k",
    target: 4,
    async prepare(inputs): Promise<Contest<GeneratorModel>> {
      // The quoted seconds are for this many rows, so a larger file is cut down to it.
      const data = stratifiedSample(await inputs.dataset("ulb"), { rows: SUBSET_ROWS });
      return {
        run: () => ctgan({ epochs: 5, learnFrom: "both-classes", seed: 1 }).fit(data),
        quality: resemblance(data),
        arrays: { x: data },
        peers: [
          {
            name: "the reference",
            function: "generative.mixtures",
            quotedSeconds: QUOTED_ENCODING_AND_TRAINING_SECONDS,
          },
        ],
      };
    },
  },
  {
    name: "generate/gan/ulb",
    async prepare(inputs): Promise<Contest<GeneratorModel>> {
      const { train } = await inputs.split("ulb");
      const frauds = takeRows(train, rowsWhere(train.labels, 1));
      return {
        run: () => gan().fit(train),
        quality: resemblance(frauds),
        arrays: { frauds },
        peers: pythonPeers(["Keras"], "gan.fit"),
      };
    },
  },
  ...[eaCt, eaCtEnsemble].map(
    (sampler): Job => ({
      name: `generate/${sampler.descriptor.name}/small`,
      async prepare(inputs) {
        const { train } = await inputs.split("small");
        return { run: () => sampler().resample(train), peers: [] };
      },
    }),
  ),
];
