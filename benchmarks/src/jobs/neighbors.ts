import { nearestNeighbors, svm, svmDecisionValues } from "@fraudkit/classifiers";
import type { Dataset, Sampler } from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import { averagePrecision } from "@fraudkit/evaluation";
import { adasyn, editedNearestNeighbors, smote } from "@fraudkit/resampling";
import type { Contest, Inputs, Job, PythonPeer, Split } from "../job.ts";

const SVM_ROWS = 50_000;

function resampling(sampler: Sampler, peer: string): Job["prepare"] {
  return async (inputs: Inputs): Promise<Contest<Dataset>> => {
    const { train } = await inputs.split();
    return {
      run: () => sampler.resample(train),
      quality: { name: "rows", of: ({ rowCount }) => rowCount },
      arrays: { rows: train, labels: train.labels },
      peers: [
        { name: "imbalanced-learn", function: "neighbors.resample", settings: { sampler: peer } },
      ],
    };
  };
}

function scoring(
  { train, test }: Split,
  run: () => Promise<Float64Array>,
  peer: PythonPeer["function"],
): Contest<Float64Array> {
  return {
    run,
    quality: { name: "average precision", of: (scores) => averagePrecision(test.labels, scores) },
    arrays: { rows: train, labels: train.labels, queries: test, answers: test.labels },
    peers: [{ name: "scikit-learn", function: peer }],
  };
}

/** Our time includes the five folds behind the probabilities, which the peer is not asked for. */
function svmContest({ train: whole, test }: Split): Contest<Float64Array> {
  const train = whole.rowCount > SVM_ROWS ? stratifiedSample(whole, { rows: SVM_ROWS }) : whole;
  const run = async (): Promise<Float64Array> => svmDecisionValues(await svm().fit(train), test);
  return scoring({ train, test }, run, "neighbors.svc");
}

export const jobs: Job[] = [
  { name: "smote", title: "SMOTE to 1:1", target: 2, prepare: resampling(smote(), "smote") },
  { name: "adasyn", title: "ADASYN to 1:1", target: 2, prepare: resampling(adasyn(), "adasyn") },
  {
    name: "edited-nearest-neighbors",
    title: "Edited nearest neighbours",
    target: 20,
    prepare: resampling(editedNearestNeighbors(), "edited"),
  },
  {
    name: "nearest-neighbors",
    title: "KNN, the test rows against the training rows",
    target: 4,
    async prepare(inputs) {
      const split = await inputs.split();
      const run = async (): Promise<Float64Array> =>
        (await nearestNeighbors().fit(split.train)).score(split.test);
      return scoring(split, run, "neighbors.knn");
    },
  },
  {
    name: "svm",
    title: "RBF SVM, fit 50,000 rows and score the test rows",
    target: 5,
    prepare: async (inputs) => svmContest(await inputs.split()),
  },
  {
    name: "svm-smote",
    title: "RBF SVM, the same after SMOTE",
    target: 5,
    prepare: async (inputs) => svmContest(await inputs.balancedSplit()),
  },
];
