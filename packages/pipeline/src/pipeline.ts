import { gradientBoosting } from "@fraudkit/classifiers";
import {
  type Classifier,
  defineClassifier,
  type Features,
  type Method,
  type Model,
  methodOption,
  type RunOptions,
  type Sampler,
  type Transform,
  type Transformer,
} from "@fraudkit/core";
import { z } from "zod";

export interface PipelineState {
  readonly transforms: readonly Transform[];
  readonly model: Model;
}

function isSampler(step: Method): step is Sampler {
  return step.descriptor.role === "sampler";
}

export async function applyTransforms(
  transforms: readonly Transform[],
  features: Features,
  run?: RunOptions,
): Promise<Features> {
  let current = features;
  for (const step of transforms) current = await step.transform(current, run);
  return current;
}

/**
 * Steps and a classifier as one classifier. Every step is fitted inside `fit`, so validating a
 * pipeline refits all of it in each fold. Samplers act on training rows only.
 *
 * @example pipeline({ steps: [standardScaler(), smote()], classifier: logisticRegression() })
 */
export const pipeline = defineClassifier({
  name: "pipeline",
  summary: "Imputers, scalers and samplers, followed by a classifier",
  options: z.object({
    steps: z
      .array(methodOption<Transformer | Sampler>("transformer", "imputer", "sampler"))
      .default([])
      .describe("The steps before the classifier, in order"),
    classifier: methodOption<Classifier>("classifier")
      .prefault(() => gradientBoosting())
      .describe("The last step"),
  }),
  // Each step checks its own input.
  traits: { gaps: true, weights: true },
  checkOptions: { classifier: gradientBoosting({ trees: 5 }) },
  categories: "codes",

  async fit(data, { steps, classifier }, run): Promise<PipelineState> {
    const transforms: Transform[] = [];
    let current = data;
    for (const step of steps) {
      if (isSampler(step)) {
        current = await step.resample(current, run);
      } else {
        const fitted = await step.fit(current, run);
        transforms.push(fitted);
        current = await fitted.transform(current, run);
      }
    }
    return { transforms, model: await classifier.fit(current, run) };
  },

  scorer:
    ({ transforms, model }) =>
    async (features, run) =>
      model.score(await applyTransforms(transforms, features, run), run),
});
