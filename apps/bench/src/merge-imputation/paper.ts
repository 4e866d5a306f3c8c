import type { ClassCounts } from "@fraudkit/core";
import type { ImputerName, Source } from "./grid.ts";

// The paper's own figures, shown beside ours. Each list follows the order of MODELS.

/** Section 2.1: the rows left after under-sampling. */
export const SAMPLE_COUNTS: Record<Source, ClassCounts> = {
  ulb: { legitimate: 483, fraud: 492 },
  amexpert: { legitimate: 2996, fraud: 2949 },
};

/** Table 2. */
export const SPLIT_COUNTS = {
  train: { legitimate: 2787, fraud: 2752 },
  test: { legitimate: 692, fraud: 689 },
};

/** Tables 4, 5 and 7, in percent. */
export const METRICS = {
  ulb: {
    accuracy: [90.36, 91.37, 92.39, 91.88, 92.89, 93.91],
    "macro-precision": [90.4, 91.49, 92.61, 92.17, 92.97, 94.22],
    "macro-recall": [90.35, 91.36, 92.37, 91.86, 92.88, 93.89],
    "macro-f1": [90.4, 91.4, 92.4, 91.9, 92.9, 93.9],
  },
  amexpert: {
    accuracy: [96.01, 96.62, 97.43, 90.6, 95.61, 95.4],
    "macro-precision": [96, 96.62, 97.48, 90.61, 95.6, 95.41],
    "macro-recall": [96.03, 96.66, 97.5, 90.58, 95.62, 95.45],
    "macro-f1": [96, 96.6, 97.5, 90.6, 96, 95.4],
  },
  merged: {
    accuracy: [99.85, 100, 99.85, 99.42, 99.85, 99.71],
    "macro-precision": [99.85, 100, 99.85, 98.41, 99.85, 99.71],
    "macro-recall": [99.86, 100, 99.86, 99.44, 99.86, 99.71],
    "macro-f1": [99.9, 100, 99.9, 99.4, 99.9, 99.7],
  },
};

/** Tables 4, 5 and 6. */
export const TRAINING_SECONDS: Record<Source | ImputerName, number[]> = {
  ulb: [3.6, 9.64, 0.94, 0.1, 5.38, 0.12],
  amexpert: [20.72, 97.04, 1.71, 0.3, 33.79, 2.85],
  cart: [22.83, 64.4, 2.27, 0.41, 29.81, 4.07],
  "gradient-boosting": [19.72, 61.07, 2.42, 0.4, 25.55, 2.25],
  knn: [19.43, 62.91, 3.52, 0.39, 24.97, 1.08],
  "random-forest": [25.36, 303.75, 8.47, 0.41, 49.25, 2.48],
};

/** Table 6. */
export const IMPUTED: Record<ImputerName, { seconds: number; accuracy: number[] }> = {
  cart: { seconds: 0.21, accuracy: [95.5, 94.84, 96.88, 91.72, 95.35, 95.5] },
  "gradient-boosting": { seconds: 32.96, accuracy: [99.2, 98.98, 99.06, 98.55, 99.2, 98.84] },
  knn: { seconds: 9.6, accuracy: METRICS.merged.accuracy },
  "random-forest": { seconds: 3636.74, accuracy: [98.33, 97.75, 98.47, 95.72, 98.4, 98.33] },
};

/** Table 10, as printed. */
export const CBPM = {
  benefitScore: [0.982, 1, 0.982, 0.931, 0.982, 0.965],
  costScore: [0.555, 0.282, 1, 0.952, 0.268, 0.968],
  score: [0.545, 0.282, 0.982, 0.886, 0.264, 0.934],
};

/** Sections 3.3 and 3.4: means over the models, and the merged table's gain in accuracy. */
export const MEANS = {
  ulb: { "roc-auc": 0.971, "average-precision": 0.978, gain: 0.076 },
  amexpert: { "roc-auc": 0.989, "average-precision": 0.988, gain: 0.045 },
};
