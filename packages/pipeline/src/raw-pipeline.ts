import type { Classifier, Sampler, Transformer } from "@fraudkit/core";
import { standardScaler } from "@fraudkit/data";
import { medianImputer } from "@fraudkit/imputation";
import { pipeline } from "./pipeline.ts";
import { rawSampler } from "./raw-sampler.ts";

/** Trees ignore a column's scale, and a pipeline or detector brings its own steps. */
const NEEDS_NO_SCALING = new Set([
  "decision-tree",
  "extra-trees",
  "gradient-boosting",
  "random-forest",
  "pipeline",
  "detector",
]);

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
    // A pool or a detector sets real rows aside first, and then resamples the rest itself.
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
    NEEDS_NO_SCALING.has(name) ? undefined : standardScaler(),
  ].filter((step) => step !== undefined);
  return steps.length === 0 ? classifier : pipeline({ steps, classifier });
}
