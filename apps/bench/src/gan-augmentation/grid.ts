import type { Cell, Plan } from "../protocol.ts";

export const SAMPLERS = ["gan", "smote", "adasyn"] as const;
export const RATIOS = [0.1, 0.3, 0.5, 0.8, 1];
export const MODELS = ["logistic-regression", "random-forest", "gradient-boosting"] as const;

export type SamplerName = (typeof SAMPLERS)[number] | "none";
export type ModelName = (typeof MODELS)[number];

/** One training set, on which all three models are fitted. */
export interface TrainingSet extends Cell {
  readonly sampler: SamplerName;
  /** Figures of one run come from the first seed. */
  readonly illustrates: boolean;
}

export function trainingSets({ seeds, quick }: Plan): TrainingSet[] {
  const ratios = quick ? [0.1, 1] : RATIOS;
  const augmented = SAMPLERS.flatMap((sampler) => ratios.map((ratio) => ({ sampler, ratio })));
  return seeds.flatMap((seed) =>
    [{ sampler: "none" as const }, ...augmented].map((set) => ({
      ...set,
      seed,
      illustrates: seed === seeds[0],
    })),
  );
}
