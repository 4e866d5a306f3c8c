import type { Mode } from "@fraudkit/experiments";
import type { Plan } from "../protocol.ts";

export const TEST_FRACTION = 0.2;
/** The paper keeps this share of its augmented rows. */
export const KEPT_FRACTION = 0.1;

export const MODES = ["leak-free", "published"] as const;

export const MODELS = [
  "logistic-regression",
  "decision-tree",
  "random-forest",
  "gradient-boosting",
  "nearest-neighbors",
  "ann",
] as const;

/** The samplers whose rows are trained on. */
export const ARMS = ["adasyn", "ctgan", "ea-ct", "ea-ct-frauds", "ea-ct-ensemble"] as const;
/** The samplers whose rows are only measured for quality. */
export const OTHER_SAMPLERS = [
  "random-over-sampling",
  "smote",
  "borderline-smote",
  "smote-enn",
  "smote-tomek",
  "gan",
] as const;

export type ModelName = (typeof MODELS)[number];
export type SamplerName = (typeof ARMS | typeof OTHER_SAMPLERS)[number];

export interface Arm {
  readonly mode: Mode;
  readonly sampler: SamplerName | "none";
  readonly seed: number;
  readonly task: "classifiers" | "rival" | "quality";
  /** The figures come from the first seed. */
  readonly illustrates: boolean;
}

export function arms({ seeds }: Plan): Arm[] {
  return seeds.flatMap((seed, index): Arm[] => {
    const base = { mode: "leak-free", seed, illustrates: index === 0 } as const;
    return [
      { ...base, mode: "published", sampler: "ea-ct", task: "classifiers" },
      ...(["none", ...ARMS] as const).map((sampler) => ({
        ...base,
        sampler,
        task: "classifiers" as const,
        // These two share a CTGAN.
        group: sampler === "ea-ct" || sampler === "ea-ct-frauds" ? `ea-ct ${seed}` : undefined,
      })),
      { ...base, sampler: "none", task: "rival" },
      ...OTHER_SAMPLERS.map((sampler) => ({ ...base, sampler, task: "quality" as const })),
    ];
  });
}
