import { gradientBoosting, svm } from "@fraudkit/classifiers";
import {
  type Classifier,
  classCounts,
  type Dataset,
  flagScores,
  type Model,
  selectColumns,
  type Transform,
} from "@fraudkit/core";
import { minMaxScaler, stratifiedFolds, stratifiedSample } from "@fraudkit/data";
import {
  classifierPool,
  desP,
  knoraE,
  knoraU,
  onSample,
  type PoolState,
  selectFrom,
} from "@fraudkit/ensembles";
import { accuracy, confusionMatrix } from "@fraudkit/evaluation";
import { forwardSelection, type Metric, pipeline, swarmSearch, tune } from "@fraudkit/pipeline";
import { smote } from "@fraudkit/resampling";
import type { Bench, Labels } from "../protocol.ts";
import { budgetFor, POOL_VOTE, type PoolKind, poolModel } from "./settings.ts";

const BOOSTING_SPACE = {
  trees: { kind: "integer", min: 30, max: 150 },
  maxDepth: { kind: "integer", min: 3, max: 8 },
  learningRate: { kind: "logarithmic", min: 0.03, max: 0.5 },
  columnFraction: { kind: "continuous", min: 0.5, max: 1 },
} as const;

const SVM_SPACE = {
  cost: { kind: "logarithmic", min: 0.1, max: 1000 },
  gamma: { kind: "logarithmic", min: 0.01, max: 1000 },
} as const;

/** Cross-validated accuracy is the one criterion that the paper names. */
const accuracyOf: Metric = (labels, scores) =>
  accuracy(confusionMatrix(labels, flagScores(scores)));

/** What the paper's steps 1 to 4 learn, all of it from training rows. */
interface Choices {
  readonly features: readonly string[];
  readonly scaler: Transform;
  readonly boosting: Classifier;
  readonly svm: Classifier;
  readonly settings: Readonly<Record<string, number>>;
}

export function atMost(
  data: Dataset,
  most: { legitimate: number; fraud: number },
  seed: number,
): Dataset {
  const { legitimate, fraud } = classCounts(data);
  const counts = {
    legitimate: Math.min(legitimate, most.legitimate),
    fraud: Math.min(fraud, most.fraud),
  };
  return stratifiedSample(data, { counts, seed });
}

/** Selects features and tunes both learners on folds of real rows, with SMOTE inside each fold. */
export async function chooseSettings(train: Dataset, seed: number, bench: Bench): Promise<Choices> {
  const { searchRows, folds, trees, swarm, svmRows } = budgetFor(bench);
  const afterSmote = (classifier: Classifier): Classifier =>
    pipeline({ steps: [minMaxScaler(), smote({ seed })], classifier });
  const sample = atMost(train, searchRows, seed);
  const selection = await forwardSelection({
    ranker: gradientBoosting({ trees, seed }),
    classifier: afterSmote(gradientBoosting({ trees: Math.ceil(trees / 2), seed })),
    metric: "accuracy",
    folds,
    seed,
  }).fit(sample, bench.run);
  const features = selection.state.selected;

  const splits = stratifiedFolds(selectColumns(sample, features), { folds, seed });
  const tuning = { search: swarmSearch({ ...swarm, seed }), splits, metric: accuracyOf };
  const boosting = await tune(
    {
      ...tuning,
      space: BOOSTING_SPACE,
      build: (tried) => afterSmote(gradientBoosting({ ...tried, seed })),
    },
    bench.run,
  );
  const sampledSvm = (tried: { cost: number; gamma: number }): Classifier =>
    onSample({ classifier: svm({ ...tried, seed }), maxRows: svmRows, seed });
  const kernel = await tune(
    { ...tuning, space: SVM_SPACE, build: (tried) => afterSmote(sampledSvm(tried)) },
    bench.run,
  );
  return {
    features,
    scaler: await minMaxScaler().fit(selectColumns(train, features)),
    boosting: gradientBoosting({ ...boosting.best, seed }),
    svm: sampledSvm(kernel.best),
    settings: { ...boosting.best, ...kernel.best },
  };
}

/** Steps 5 and 6: one pool pruned by SAD, under its plain vote and each selector. */
export async function fitSelectors(
  train: Dataset,
  choices: Choices,
  kind: PoolKind,
  seed: number,
  bench: Bench,
  labels: Labels,
): Promise<Map<string, Model>> {
  const { boostingRows, poolMembers, keptMembers } = budgetFor(bench);
  const boosting = onSample({ classifier: choices.boosting, maxRows: boostingRows });
  const members = {
    heterogeneous: [boosting, choices.svm],
    boosting: [boosting],
    svm: [choices.svm],
  }[kind];
  const method = classifierPool({
    members,
    copies: poolMembers / members.length,
    size: keptMembers,
    sampler: smote(),
    seed,
  });
  const pool = await bench.fit(method, train, { ...labels, model: poolModel(POOL_VOTE, kind) });
  const selectors = [desP(), knoraE(), knoraU()].map((selector) =>
    selectFrom(pool as Model<PoolState>, selector),
  );
  return new Map(
    [pool, ...selectors].map((model) => [poolModel(model.descriptor.name, kind), model]),
  );
}
