import {
  ann,
  decisionTree,
  gradientBoosting,
  logisticRegression,
  nearestNeighbors,
  randomForest,
} from "@fraudkit/classifiers";
import type { Classifier, Sampler } from "@fraudkit/core";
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
import type { ModelName, SamplerName } from "./grid.ts";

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

interface Candidates {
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
