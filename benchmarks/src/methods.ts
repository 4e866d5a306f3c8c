// The methods that the library's and the command's jobs share, each with its peers and shapes.

import type { RawShape, Shape } from "./inputs.ts";
import type { Library } from "./job.ts";

export interface Entry {
  /** As on the command line. `peers/methods.py` has the same settings under the same name. */
  readonly method: string;
  readonly options?: Readonly<Record<string, number>>;
  readonly libraries: readonly Library[];
  /** Each shape, with a target where it is not the usual one. */
  readonly shapes: readonly (Shape | readonly [Shape, number])[];
}

const BOOSTERS: Library[] = ["XGBoost", "LightGBM", "scikit-learn"];
const SKLEARN: Library[] = ["scikit-learn"];
const IMBLEARN: Library[] = ["imbalanced-learn"];
const UNTUNED: Shape[] = ["small", "taiwan", "amexpert", "tall", "wide", "ties", "categories"];
const TEN_EPOCHS = { epochs: 10, validationFraction: 0 };

export const CLASSIFIERS: readonly Entry[] = [
  { method: "gradient-boosting", libraries: BOOSTERS, shapes: ["ulb", "ulb-smote", ...UNTUNED] },
  {
    method: "random-forest",
    libraries: SKLEARN,
    shapes: [["ulb", 10], ["ulb-smote", 10], ...UNTUNED.filter((shape) => shape !== "tall")],
  },
  { method: "extra-trees", libraries: SKLEARN, shapes: ["small", "taiwan", "wide", "ties"] },
  { method: "decision-tree", libraries: SKLEARN, shapes: [["ulb-smote", 20], ...UNTUNED] },
  { method: "logistic-regression", libraries: SKLEARN, shapes: ["ulb", "ulb-smote", ...UNTUNED] },
  {
    method: "nearest-neighbors",
    libraries: SKLEARN,
    shapes: [["ulb", 4], "small", "taiwan", "tall", "wide", "ties"],
  },
  {
    method: "svm",
    libraries: SKLEARN,
    shapes: [["ulb-50k", 5], ["ulb-smote-50k", 5], "small", "amexpert"],
  },
  { method: "ann", options: TEN_EPOCHS, libraries: [...SKLEARN, "Keras"], shapes: ["balanced"] },
  { method: "cnn", options: TEN_EPOCHS, libraries: ["Keras"], shapes: ["balanced"] },
  { method: "lstm", options: TEN_EPOCHS, libraries: ["Keras"], shapes: ["balanced"] },
  { method: "gru", options: TEN_EPOCHS, libraries: ["Keras"], shapes: ["balanced"] },
  { method: "voting", libraries: SKLEARN, shapes: ["taiwan"] },
  { method: "classifier-pool", libraries: SKLEARN, shapes: ["taiwan"] },
];

/** None of the peers has these, so their rows give our time alone. */
export const UNMATCHED_CLASSIFIERS: readonly Entry[] = [
  { method: "des-p" },
  { method: "knora-e" },
  { method: "knora-u" },
  { method: "k-sdr" },
  { method: "sc-boost" },
  { method: "esmote-gan" },
  { method: "recurrent-ensemble", options: TEN_EPOCHS },
].map((entry) => ({ ...entry, libraries: [], shapes: ["small"] }));

export const SAMPLERS: readonly Entry[] = [
  { method: "smote", shapes: ["ulb", ...UNTUNED] },
  { method: "adasyn", shapes: ["ulb", "small", "taiwan", "tall", "wide", "ties"] },
  { method: "borderline-smote", shapes: ["small", "taiwan"] },
  { method: "random-over-sampling", shapes: ["small", "tall"] },
  { method: "random-under-sampling", shapes: ["small", "tall"] },
  { method: "edited-nearest-neighbors", shapes: [["ulb", 20], "small", "taiwan", "wide", "ties"] },
  { method: "tomek-links", shapes: ["small", "taiwan", "ties"] },
  { method: "smote-enn", shapes: ["small", "taiwan"] },
  { method: "smote-tomek", shapes: ["small", "taiwan"] },
].map((entry) => ({ ...entry, libraries: IMBLEARN }) as Entry);

export interface ImputerEntry extends Omit<Entry, "shapes"> {
  readonly shapes: readonly (RawShape | "merged")[];
}

export const IMPUTERS: readonly ImputerEntry[] = [
  { method: "mean", libraries: SKLEARN, shapes: ["small", "tall"] },
  { method: "median", libraries: SKLEARN, shapes: ["small", "tall"] },
  { method: "mode", libraries: SKLEARN, shapes: ["small", "ties"] },
  { method: "knn", libraries: SKLEARN, shapes: ["merged", "small", "amexpert"] },
  { method: "cart", libraries: SKLEARN, shapes: ["merged", "small"] },
  { method: "gradient-boosting", libraries: ["XGBoost", "LightGBM"], shapes: ["merged", "small"] },
  {
    method: "random-forest",
    options: { trees: 20 },
    libraries: SKLEARN,
    shapes: ["merged", "small"],
  },
];

/** The entry once for each of its shapes. */
export function byShape({ shapes }: Entry): { shape: Shape; target?: number }[] {
  return shapes.map((shape) =>
    typeof shape === "string" ? { shape } : { shape: shape[0], target: shape[1] },
  );
}
