import { decisionTree, extraTrees, gradientBoosting, randomForest } from "@fraudkit/classifiers";
import type { Classifier, Sampler, Transformer } from "@fraudkit/core";
import { standardScaler } from "@fraudkit/data";
import { medianImputer } from "@fraudkit/imputation";
import { pipeline } from "./pipeline.ts";
import { rawSampler } from "./raw-sampler.ts";

const UNAFFECTED_BY_SCALE = new Set(
  [decisionTree, extraTrees, gradientBoosting, randomForest].map(
    ({ descriptor }) => descriptor.name,
  ),
);

export interface RawPipelineParts {
  readonly classifier: Classifier;
  readonly sampler?: Sampler;
  /** @default medianImputer(), if the classifier cannot take gaps */
  readonly imputer?: Transformer;
}

/** A classifier with the steps that it needs in order to take a table as it comes. */
export function rawPipeline({ classifier, sampler, imputer }: RawPipelineParts): Classifier {
  const { name, traits, options } = classifier.descriptor;
  if (sampler && "sampler" in options.shape) {
    // A pool sets real rows aside for selection first, and then resamples the rest itself.
    const resampling = classifier.descriptor.create({
      ...classifier.options,
      sampler,
    }) as Classifier;
    return rawPipeline({ classifier: resampling, imputer });
  }
  // The imputer stays even if training has no gaps, because scored rows may have.
  const filling = imputer ?? (traits.gaps ? undefined : medianImputer());
  const steps = [
    filling,
    sampler && rawSampler({ sampler }),
    UNAFFECTED_BY_SCALE.has(name) ? undefined : standardScaler(),
  ].filter((step) => step !== undefined);
  return steps.length === 0 ? classifier : pipeline({ steps, classifier });
}
