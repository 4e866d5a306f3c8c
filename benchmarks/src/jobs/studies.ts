// One seed of a study's steps. Both sides take the cells in turn, with every core for each.
import {
  ann,
  cnn,
  GBDT_PRESET,
  gradientBoosting,
  logisticRegression,
  lstm,
  nearestNeighbors,
  randomForest,
  svm,
} from "@fraudkit/classifiers";
import type { Dataset } from "@fraudkit/core";
import { labelEncoder, stackDatasets, standardScaler, stratifiedSplit } from "@fraudkit/data";
import { evaluate } from "@fraudkit/evaluation";
import {
  cartImputer,
  gradientBoostingImputer,
  knnImputer,
  randomForestImputer,
} from "@fraudkit/imputation";
import { adasyn, smote } from "@fraudkit/resampling";
import { mean } from "simple-statistics";
import { fitOnTrain, type Split } from "../inputs.ts";
import type { Contest, Job } from "../job.ts";
import { mergeSamples } from "../merge-samples.ts";

const TARGET = 8;

async function augmentationGrid({ train, test }: Split): Promise<number> {
  const samplers = [smote, adasyn].flatMap((sampler) =>
    [0.1, 0.3, 0.5, 0.8, 1].map((ratio) => sampler({ ratio })),
  );
  const precisions: number[] = [];
  for (const sampler of [undefined, ...samplers]) {
    const parts = stratifiedSplit((await sampler?.resample(train)) ?? train, {
      testFraction: 0.1,
      allowSyntheticInTest: true,
      keepDuplicatesTogether: false,
    });
    for (const classifier of [logisticRegression(), randomForest(), gradientBoosting()]) {
      const model = await classifier.fit(parts.train);
      await evaluate(model, parts.test, { allow: ["synthetic-rows", "fitted-rows"] });
      precisions.push((await evaluate(model, test)).metrics["average-precision"]);
    }
  }
  return mean(precisions);
}

async function mergeGrid(ulb: Split, amexpert: Split, merged: Split): Promise<number> {
  const imputers = [
    cartImputer({ rounds: 2 }),
    gradientBoostingImputer({ rounds: 2 }),
    knnImputer(),
    randomForestImputer({ rounds: 2, trees: 25 }),
  ];
  const arms = [
    ...[ulb, amexpert].map((table) => ({ table, imputer: knnImputer() })),
    ...imputers.map((imputer) => ({ table: merged, imputer })),
  ];
  const networks = [ann({ epochs: 15 }), cnn({ epochs: 15 }), lstm({ epochs: 15, steps: 1 })];
  const accuracies: number[] = [];
  for (const { table, imputer } of arms) {
    const { train, test } = await fitOnTrain(standardScaler(), await fitOnTrain(imputer, table));
    for (const classifier of [
      ...networks,
      gradientBoosting(GBDT_PRESET),
      nearestNeighbors(),
      svm(),
    ])
      accuracies.push((await evaluate(await classifier.fit(train), test)).metrics.accuracy);
  }
  return mean(accuracies);
}

function arraysOf(tables: Readonly<Record<string, Split>>): Contest["arrays"] {
  const parts = Object.entries(tables).flatMap(([name, split]) =>
    (["train", "test"] as const).flatMap((part): [string, Dataset | Uint8Array][] => [
      [`${name}_${part}`, split[part]],
      [`${name}_${part}_labels`, split[part].labels],
    ]),
  );
  return Object.fromEntries(parts);
}

export const jobs: Job[] = [
  {
    name: "study/gan-augmentation/ulb",
    target: TARGET,
    long: true,
    async prepare(inputs): Promise<Contest<number>> {
      const ulb = await inputs.split("ulb");
      return {
        run: () => augmentationGrid(ulb),
        quality: { name: "mean AP", of: (value) => value },
        arrays: arraysOf({ ulb }),
        peers: [{ name: "Python", function: "studies.augmentation" }],
      };
    },
  },
  {
    name: "study/merge-imputation/leak-free",
    target: TARGET,
    long: true,
    async prepare(inputs): Promise<Contest<number>> {
      const [ulb, amexpert] = await Promise.all(
        (await mergeSamples(inputs)).map((rows) =>
          fitOnTrain(labelEncoder(), stratifiedSplit(rows)),
        ),
      );
      const merged = {
        train: stackDatasets([ulb.train, amexpert.train]),
        test: stackDatasets([ulb.test, amexpert.test]),
      };
      return {
        run: () => mergeGrid(ulb, amexpert, merged),
        quality: { name: "mean accuracy", of: (value) => value },
        arrays: arraysOf({ ulb, amexpert, merged }),
        peers: [{ name: "Python", function: "studies.merge", environment: "keras" }],
      };
    },
  },
];
