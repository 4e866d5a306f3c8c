import { stratifiedSample } from "@fraudkit/data";
import { columnShapes, ctgan, type GeneratorModel } from "@fraudkit/generative";
import type { Contest, Job } from "../job.ts";

/** The reference CTGAN on the ULB subset, on two cores: 17 s to encode and 38 s for 435 steps. */
const QUOTED_ENCODING_AND_TRAINING_SECONDS = 55;
const SUBSET_ROWS = 43_951;

export const jobs: Job[] = [
  {
    name: "ctgan",
    title: "CTGAN, 5 epochs on 43,951 ULB rows, mixtures included",
    target: 4,
    async prepare(inputs): Promise<Contest<GeneratorModel>> {
      // The quoted seconds are for this many rows, so a larger file is cut down to it.
      const data = stratifiedSample(await inputs.dataset("ulb"), { rows: SUBSET_ROWS });
      return {
        run: () => ctgan({ epochs: 5, learnFrom: "both-classes", seed: 1 }).fit(data),
        quality: {
          name: "Mean 1 − KS",
          of: async (model) => columnShapes(data, await model.sample(data.rowCount)).mean,
        },
        arrays: { x: data },
        peers: [
          {
            name: "scikit-learn's mixtures, and the rest of the reference CTGAN",
            function: "generative.mixtures",
            quotedSeconds: QUOTED_ENCODING_AND_TRAINING_SECONDS,
          },
        ],
      };
    },
  },
];
