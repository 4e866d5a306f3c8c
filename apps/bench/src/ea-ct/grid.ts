import {
  ann,
  decisionTree,
  gradientBoosting,
  logisticRegression,
  nearestNeighbors,
  randomForest,
} from "@fraudkit/classifiers";
import type { Classifier, Sampler } from "@fraudkit/core";
import type { Mode } from "@fraudkit/experiments";
import { ctgan, EA_CT_PRESET, eaCt, eaCtEnsemble, gan } from "@fraudkit/generative";
import {
  adasyn,
  borderlineSmote,
  randomOverSampling,
  smote,
  smoteEnn,
  smoteTomek,
} from "@fraudkit/resampling";
import type { Plan } from "../protocol.ts";

export const TEST_FRACTION = 0.2;
/** The paper keeps this share of its augmented rows. */
export const KEPT_FRACTION = 0.1;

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

export const NAMES = {
  "logistic-regression": "Logistic regression",
  "decision-tree": "CART",
  "random-forest": "Random forest",
  "gradient-boosting": "Boosting",
  "nearest-neighbors": "KNN",
  ann: "ANN",
  "esmote-gan": "ESMOTE-GAN",
  none: "Untouched",
  "tuned-threshold": "Untouched, tuned threshold",
  adasyn: "ADASYN",
  ctgan: "CTGAN",
  "ea-ct": "EA-CT",
  "ea-ct-frauds": "EA-CT, frauds only",
  "ea-ct-ensemble": "EA-CT, ensemble of subsets",
  "random-over-sampling": "Random over-sampling",
  smote: "SMOTE",
  "borderline-smote": "Borderline-SMOTE",
  "smote-enn": "SMOTE-ENN",
  "smote-tomek": "SMOTE-Tomek",
  gan: "GAN",
} as const;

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
      })),
      { ...base, sampler: "none", task: "rival" },
      ...OTHER_SAMPLERS.map((sampler) => ({ ...base, sampler, task: "quality" as const })),
    ];
  });
}

type Budget = Omit<Plan, "seeds">;

const SMALL_CTGAN = {
  batchSize: 200,
  noiseSize: 16,
  generatorHidden: [32],
  criticHidden: [32],
  modes: 3,
};

export function samplerNamed(name: SamplerName, seed: number, { quick, backend }: Budget): Sampler {
  const size = { backend, ...(quick && SMALL_CTGAN) };
  const generator = ctgan({
    ...EA_CT_PRESET,
    ...size,
    ...(quick && { epochs: 2, minEpochSteps: 20 }),
  });
  const few = { ratio: 0.1, seed };
  return {
    adasyn: adasyn({ seed }),
    ctgan: ctgan({ ...size, epochs: quick ? 100 : 300, seed }),
    "ea-ct": eaCt({ generator, seed }),
    "ea-ct-frauds": eaCt({ generator, generate: "frauds", seed }),
    "ea-ct-ensemble": eaCtEnsemble({ generator, seed }),
    "random-over-sampling": randomOverSampling(few),
    smote: smote(few),
    "borderline-smote": borderlineSmote(few),
    "smote-enn": smoteEnn(few),
    "smote-tomek": smoteTomek(few),
    gan: gan({ ...few, epochs: quick ? 10 : 100, backend }),
  }[name];
}

export interface Candidates {
  readonly setting: string;
  readonly values: readonly number[];
  readonly build: (value: number) => Classifier;
}

/** Each classifier's one tuned setting. A quick run takes its first value. */
export function candidates(name: ModelName, seed: number, { quick, backend }: Budget): Candidates {
  const trees = quick ? 10 : 100;
  const network = { epochs: quick ? 3 : 10, patience: 2, batchSize: 256, backend, seed };
  const grids: Record<ModelName, Candidates> = {
    "logistic-regression": {
      setting: "l2",
      values: [1, 100],
      build: (l2) => logisticRegression({ l2 }),
    },
    "decision-tree": {
      setting: "maxDepth",
      values: [6, 12],
      build: (maxDepth) => decisionTree({ maxDepth, seed }),
    },
    "random-forest": {
      setting: "maxDepth",
      values: [8, 16],
      build: (maxDepth) => randomForest({ trees, maxDepth, seed }),
    },
    "gradient-boosting": {
      setting: "maxDepth",
      values: [3, 6],
      build: (maxDepth) => gradientBoosting({ trees, maxDepth, seed }),
    },
    "nearest-neighbors": {
      setting: "neighbors",
      values: [5, 15],
      build: (neighbors) => nearestNeighbors({ neighbors }),
    },
    ann: {
      setting: "first layer",
      values: [32, 64],
      build: (width) => ann({ ...network, hidden: [width, width / 2] }),
    },
  };
  return quick ? { ...grids[name], values: grids[name].values.slice(0, 1) } : grids[name];
}
