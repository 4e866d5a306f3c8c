import {
  type ClassCounts,
  type Classifier,
  type MethodSpec,
  type RunOptions,
  type Sampler,
  toSpec,
} from "@fraudkit/core";
import { rawPipeline } from "@fraudkit/pipeline";
import type { MethodFlags } from "../flags.ts";
import { findMethod, MethodChoice, shortName } from "../method-choice.ts";

export interface SetupFlags extends MethodFlags {
  readonly model?: string[];
  readonly sampler?: string[];
  readonly ratio?: number[];
}

/** One model with one way of resampling. */
export interface Setup {
  readonly model: string;
  readonly sampler: string;
  readonly ratio?: number;
  readonly spec: MethodSpec;
  /** The --set arguments that concern it. */
  readonly settings: readonly string[];
}

const USUAL_MODELS = ["logistic-regression", "random-forest", "gradient-boosting"];
const USUAL_SAMPLERS = ["smote", "adasyn", "random-under-sampling"];
const USUAL_RATIOS = [0.1, 1];

export function resamplingOf({ sampler, ratio }: Pick<Setup, "sampler" | "ratio">): string {
  return sampler === "none" ? "no resampling, tuned threshold" : `${sampler} ${ratio ?? ""}`.trim();
}

export function nameOf(setup: Pick<Setup, "model" | "sampler" | "ratio">): string {
  return `${setup.model}, ${resamplingOf(setup)}`;
}

/** Models × samplers × ratios, and each model without resampling. */
export function setupsOf(flags: SetupFlags): Setup[] {
  const {
    model: models = USUAL_MODELS,
    sampler: samplers = USUAL_SAMPLERS,
    ratio: ratios = USUAL_RATIOS,
  } = flags;
  const choice = new MethodChoice(flags);
  const resamplers = [...new Set(samplers)]
    .filter((name) => name !== "none")
    .map((name) => findMethod("sampler", name))
    .flatMap((descriptor) =>
      ("ratio" in descriptor.options.shape ? [...new Set(ratios)] : [undefined]).map((ratio) =>
        choice.make<Sampler>(descriptor, { ratio }),
      ),
    );
  const setups = [...new Set(models)].flatMap((name) => {
    const classifier = choice.make<Classifier>(findMethod("classifier", name));
    return [undefined, ...resamplers].map((sampler) => ({
      model: shortName(classifier.descriptor),
      sampler: sampler?.descriptor.name ?? "none",
      ratio: sampler?.options.ratio as number | undefined,
      spec: toSpec(rawPipeline({ classifier, sampler })),
      settings: [classifier, sampler ?? []]
        .flat()
        .flatMap(({ descriptor }) => choice.settingsOf(descriptor).map(({ text }) => text)),
    }));
  });
  choice.checkAllUsed();
  return setups;
}

/** Leaves out ratios that the data already meets, where resampling would change nothing. */
export function worthRunning(
  setups: readonly Setup[],
  { fraud, legitimate }: ClassCounts,
  run: RunOptions,
): Setup[] {
  const present = Math.min(fraud, legitimate) / Math.max(fraud, legitimate);
  return setups.filter(({ ratio }) => {
    if (ratio === undefined || ratio > present) return true;
    run.onNotice?.(
      `The ratio ${ratio} is left out, because the data's own is ${present.toPrecision(2)}.`,
    );
    return false;
  });
}
