import {
  decisionTree,
  extraTrees,
  gradientBoosting,
  mlCart,
  randomForest,
  toXgboostJson,
  treeShap,
} from "@fraudkit/classifiers";
import type { Classifier, Model } from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import { averagePrecision } from "@fraudkit/evaluation";
import type { Contest, Inputs, Job, Peer, Split } from "../job.ts";

const SMALL_ROWS = 5000;
const EXPLAINED_ROWS = 10_000;

function peer(name: string, model: string): Peer {
  return { name, function: "trees.fit", settings: { model } };
}

const BOOSTERS = [peer("XGBoost", "xgboost"), peer("LightGBM", "lightgbm")];

function fitting({ train, test }: Split, classifier: Classifier, peers: Peer[]): Contest<Model> {
  return {
    run: () => classifier.fit(train),
    quality: {
      name: "average precision",
      of: async (model) => averagePrecision(test.labels, await model.score(test)),
    },
    arrays: { rows: train, labels: train.labels, queries: test, answers: test.labels },
    peers,
  };
}

/** The same fit on the untouched rows, and after SMOTE. */
function bothSizes(job: Omit<Job, "prepare">, classifier: Classifier, peers: Peer[]): Job[] {
  return [
    { ...job, prepare: async (inputs) => fitting(await inputs.split(), classifier, peers) },
    {
      ...job,
      name: `${job.name}-smote`,
      title: `${job.title}, after SMOTE`,
      prepare: async (inputs) => fitting(await inputs.balancedSplit(), classifier, peers),
    },
  ];
}

async function smallSplit(inputs: Inputs): Promise<Split> {
  const { train, test } = await inputs.split();
  return {
    train: stratifiedSample(train, { rows: Math.min(SMALL_ROWS, train.rowCount - 1) }),
    test,
  };
}

/** XGBoost is handed our own model, so both sides walk the same trees. */
async function usingModel(inputs: Inputs, explains: boolean): Promise<Contest> {
  const { train, test } = await inputs.balancedSplit();
  const model = await gradientBoosting().fit(train);
  const rows = Math.min(EXPLAINED_ROWS, test.rowCount - 1);
  const queries = explains ? stratifiedSample(test, { rows }) : train;
  return {
    run: () => (explains ? treeShap(model, queries) : model.score(queries)),
    arrays: { queries, saved: new TextEncoder().encode(toXgboostJson(model)) },
    peers: [{ name: "XGBoost", function: explains ? "trees.explain" : "trees.score" }],
  };
}

export const jobs: Job[] = [
  ...bothSizes(
    { name: "boosting", title: "Boosting, 100 trees of depth 6", target: 2 },
    gradientBoosting(),
    BOOSTERS,
  ),
  {
    name: "boosting-unthinned",
    title: "Boosting, reading every row (thinning: 0)",
    target: 2,
    prepare: async (inputs) =>
      fitting(await inputs.split(), gradientBoosting({ thinning: 0 }), BOOSTERS),
  },
  {
    name: "boosting-small",
    title: "Boosting, 5,000 rows",
    target: 2,
    prepare: async (inputs) => fitting(await smallSplit(inputs), gradientBoosting(), BOOSTERS),
  },
  {
    name: "boosting-score",
    title: "Scoring with 100 boosted trees",
    target: 2,
    prepare: (inputs) => usingModel(inputs, false),
  },
  {
    name: "tree-shap",
    title: "TreeSHAP of 100 boosted trees, 10,000 rows",
    target: 2,
    prepare: (inputs) => usingModel(inputs, true),
  },
  ...bothSizes(
    { name: "forest", title: "Forest, 100 full-depth trees", target: 10 },
    randomForest(),
    [peer("scikit-learn", "forest")],
  ),
  {
    name: "extra-trees",
    title: "Extra trees, 100 full-depth trees",
    target: 2,
    prepare: async (inputs) =>
      fitting(await inputs.split(), extraTrees(), [peer("scikit-learn", "extra-trees")]),
  },
  ...bothSizes({ name: "cart", title: "CART", target: 20 }, decisionTree(), [
    peer("scikit-learn", "cart"),
  ]),
  {
    name: "cart-small",
    title: "CART, 5,000 rows",
    target: 2,
    async prepare(inputs) {
      const split = await smallSplit(inputs);
      const library = { name: "ml-cart", run: () => mlCart().fit(split.train) };
      return fitting(split, decisionTree(), [peer("scikit-learn", "cart"), library]);
    },
  },
];
