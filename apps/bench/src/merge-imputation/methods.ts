import {
  ann,
  cnn,
  GBDT_PRESET,
  gradientBoosting,
  lstm,
  nearestNeighbors,
  svm,
} from "@fraudkit/classifiers";
import type { Classifier, Transformer } from "@fraudkit/core";
import {
  cartImputer,
  gradientBoostingImputer,
  knnImputer,
  multipleImputation,
  randomForestImputer,
} from "@fraudkit/imputation";
import type { Plan } from "../protocol.ts";
import type { Arm, ImputerName, ModelName } from "./grid.ts";

type Budget = Omit<Plan, "seeds">;

/** The paper's Table 3. The networks' layers are those factories' defaults. */
export function classifierFor(
  name: ModelName,
  seed: number,
  { quick, backend }: Budget,
): Classifier {
  const training = { epochs: quick ? 3 : 15, batchSize: 32, backend, seed };
  return {
    ann: () => ann(training),
    cnn: () => cnn(training),
    "gradient-boosting": () => gradientBoosting({ ...GBDT_PRESET, trees: 100, maxDepth: 3, seed }),
    "nearest-neighbors": () => nearestNeighbors({ neighbors: 5 }),
    // The paper's LSTM trains almost as fast as its ANN, so it must read a row in one step.
    lstm: () => lstm({ ...training, units: 64, steps: 1 }),
    svm: () => svm({ kernel: "rbf", cost: 1, seed }),
  }[name]();
}

export function imputerFor(name: ImputerName, seed: number, { quick }: Budget): Transformer {
  const chain = { rounds: quick ? 1 : 2, seed };
  return {
    cart: () => cartImputer(chain),
    "gradient-boosting": () => gradientBoostingImputer({ ...chain, trees: quick ? 10 : 100 }),
    knn: () => knnImputer({ neighbors: 5 }),
    "random-forest": () => randomForestImputer({ ...chain, trees: quick ? 3 : 25 }),
  }[name]();
}

/** One imputer for each table to be filled. */
export function drawsFor({ method, variant, seed }: Arm, budget: Budget): Transformer[] {
  const imputer = imputerFor(method, seed, budget);
  return variant === "multiple"
    ? multipleImputation(imputer, { draws: budget.quick ? 2 : 5 })
    : [imputer];
}
