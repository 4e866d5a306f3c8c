/** How the results' names are written in tables and figures, unless a paper has its own. */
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

export const METRIC_NAMES = {
  accuracy: "Accuracy",
  precision: "Precision",
  recall: "Recall",
  f1: "F1",
  "roc-auc": "AUC",
  "average-precision": "Average precision",
} as const;

export type Metric = keyof typeof METRIC_NAMES;

/** A metric's name in the middle of a sentence. */
export function metricInText(metric: Metric): string {
  return METRIC_NAMES[metric].replace(/^[A-Z][a-z]/, (start) => start.toLowerCase());
}

/** How the test rows of each split are weighted. */
export const SHARE_NAMES = {
  "test-natural": "at the natural fraud share",
  "test-balanced": "at a balanced fraud share",
  test: "unweighted",
} as const;

export type TestSplit = keyof typeof SHARE_NAMES;

/** By label. */
export const CLASS_NAMES = ["Legitimate", "Fraud"] as const;
