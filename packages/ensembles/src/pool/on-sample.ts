import { gradientBoosting } from "@fraudkit/classifiers";
import {
  type ClassCounts,
  type Classifier,
  classCounts,
  defineClassifier,
  type Model,
  methodOption,
  seedOption,
} from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import { z } from "zod";
import { fitStandardSpace, intoSpace, type StandardSpace } from "../standard-space.ts";

/** An SVM's cost grows with the square of its rows, so default members stop at this many. */
export const SVM_ROWS = 4000;

export interface OnSampleState {
  readonly space: StandardSpace;
  readonly model: Model;
  /** The odds of fraud in the whole data, over those in the sample. */
  readonly oddsRatio: number;
}

/** A share of each class. Over `maxRows`, the rarer class keeps up to half of the places. */
function sampleCounts(all: ClassCounts, fraction: number, maxRows = Infinity): ClassCounts {
  const legitimate = Math.ceil(all.legitimate * fraction);
  const fraud = Math.ceil(all.fraud * fraction);
  const fraudKept = Math.min(fraud, Math.max(Math.floor(maxRows / 2), maxRows - legitimate));
  return { legitimate: Math.min(legitimate, maxRows - fraudKept), fraud: fraudKept };
}

/**
 * Fits a classifier on a random sample, which makes the members of a pool differ and keeps an SVM
 * affordable. Scores are corrected for the sample's fraud share, so all members share one scale.
 */
export const onSample = defineClassifier({
  name: "on-sample",
  summary: "Fits a classifier on a random sample of the rows",
  options: z.object({
    classifier: methodOption<Classifier>("classifier")
      .default(() => gradientBoosting())
      .describe("The classifier to fit"),
    fraction: z.number().positive().max(1).default(0.8).describe("The share of each class to draw"),
    maxRows: z.int().min(2).optional().describe("The most rows to draw; the rarer class is spared"),
    standardize: z
      .boolean()
      .default(false)
      .describe("Standardise numbers and fill gaps with the mean, as an SVM needs"),
    seed: seedOption,
  }),
  traits: { gaps: true, weights: true, keepsRows: true },
  categories: "codes",
  async fit(
    data,
    { classifier, fraction, maxRows, standardize, seed },
    run,
  ): Promise<OnSampleState> {
    const all = classCounts(data);
    const counts = sampleCounts(all, fraction, maxRows);
    const sample = stratifiedSample(data, { counts, seed });
    const space = standardize ? await fitStandardSpace(sample) : [];
    return {
      space,
      model: await classifier.fit(await intoSpace(space, sample, run), run),
      oddsRatio: (all.fraud * counts.legitimate) / (all.legitimate * counts.fraud),
    };
  },
  scorer:
    ({ space, model, oddsRatio }) =>
    async (features, run) => {
      const scores = await model.score(await intoSpace(space, features, run), run);
      return scores.map((score) => (score * oddsRatio) / (score * oddsRatio + (1 - score)));
    },
});
