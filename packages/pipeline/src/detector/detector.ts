import { gradientBoosting } from "@fraudkit/classifiers";
import {
  type Classifier,
  defineClassifier,
  methodOption,
  type Sampler,
  seedOption,
} from "@fraudkit/core";
import { z } from "zod";
import { innerFolds } from "../cross-validate.ts";
import { calibrate } from "../decisions/calibration.ts";
import { bestF1Threshold } from "../decisions/thresholds.ts";
import { blendedScores } from "./blend.ts";
import { candidatesOf } from "./candidates.ts";
import { chooseDesign, fitDesign, foldCount, type ThresholdRule } from "./design.ts";
import type { DetectorState } from "./state.ts";

export const bestF1Rule: ThresholdRule = ({ labels, scores, weights }) =>
  bestF1Threshold(labels, scores, weights);

/**
 * The default model. It cross-validates its candidates, blends them, calibrates the blend on the
 * held-out scores, takes the threshold with the best F1, and refits on every row. Given one
 * candidate, it calibrates that one, which undoes what a sampler inside it does to probabilities.
 */
export const detector = defineClassifier({
  name: "detector",
  summary: "A cross-validated blend of models, with calibrated scores and a threshold",
  options: z.object({
    candidates: z
      .array(methodOption<Classifier>("classifier"))
      .min(1)
      .optional()
      .describe(
        "The classifiers to blend. By default: logistic regression, boosting and extra trees",
      ),
    sampler: methodOption<Sampler>("sampler")
      .optional()
      .describe("Rebalances each candidate's training rows"),
    seed: seedOption,
  }),
  traits: { gaps: true, weights: true },
  checkOptions: {
    candidates: [gradientBoosting({ trees: 3 }), gradientBoosting({ trees: 3, maxDepth: 1 })],
  },
  categories: "codes",

  async fit(data, { candidates, sampler, seed }, run): Promise<DetectorState> {
    const folds = innerFolds(data, foldCount(data), seed);
    const design = await chooseDesign(
      candidatesOf(candidates, data, { sampler, seed }),
      folds,
      bestF1Rule,
      run,
    );
    return fitDesign(design, data, run);
  },

  scorer:
    ({ members, calibration }) =>
    async (features, run) =>
      calibrate(calibration, await blendedScores(members, features, run)),
});
