import type { Mode } from "@fraudkit/experiments";
import type { Cell, Plan } from "../protocol.ts";

export const MODES = ["leak-free", "published"] as const;
export const SOURCES = ["ulb", "amexpert"] as const;
export const IMPUTERS = ["cart", "gradient-boosting", "knn", "random-forest"] as const;
export const MODELS = [
  "ann",
  "cnn",
  "gradient-boosting",
  "nearest-neighbors",
  "lstm",
  "svm",
] as const;
/** Multiple imputation fits a model for each draw, so it leaves out the networks. */
export const FAST_MODELS = ["gradient-boosting", "nearest-neighbors", "svm"] as const;
export const TREE_IMPUTERS = IMPUTERS.filter((imputer) => imputer !== "knn");

export type Source = (typeof SOURCES)[number];
export type ImputerName = (typeof IMPUTERS)[number];
export type ModelName = (typeof MODELS)[number];

export const SOURCE_NAMES = { ulb: "ULB", amexpert: "AmExpert" } as const;
export const IMPUTER_NAMES = {
  cart: "CART",
  "gradient-boosting": "Boosting",
  knn: "KNN",
  "random-forest": "Forest",
} as const;
export const MODEL_NAMES = {
  ann: "ANN",
  cnn: "CNN",
  "gradient-boosting": "GBDT",
  "nearest-neighbors": "KNN",
  lstm: "LSTM",
  svm: "SVM",
} as const;

/** One table, filled in one way, and the models fitted on it. */
export interface Arm extends Cell {
  readonly mode: Mode;
  readonly dataset: Source | "merged";
  /** The name in the results: `method`, followed by the variant if there is one. */
  readonly imputer: string;
  readonly method: ImputerName;
  /** "without-label" imputes before the split as published, which tells the two leaks apart. */
  readonly variant?: "multiple" | "without-label";
}

export function sourceArm(dataset: Source, { seed, mode }: Pick<Arm, "seed" | "mode">): Arm {
  return { seed, mode, dataset, imputer: "none", method: "knn" };
}

export function arms({ seeds }: Pick<Plan, "seeds">): Arm[] {
  return seeds.flatMap((seed) =>
    MODES.flatMap((mode): Arm[] => {
      const merged = { seed, mode, dataset: "merged" } as const;
      const varied = (method: ImputerName, variant: Arm["variant"]): Arm => ({
        ...merged,
        imputer: `${method}-${variant}`,
        method,
        variant,
      });
      return [
        ...SOURCES.map((source) => sourceArm(source, merged)),
        ...IMPUTERS.map((method) => ({ ...merged, imputer: method, method })),
        ...TREE_IMPUTERS.map((method) => varied(method, "multiple")),
        ...(mode === "published" ? [varied("knn", "without-label")] : []),
      ];
    }),
  );
}
