import { gradientBoosting, mlCart, mlRandomForest } from "@fraudkit/classifiers";
import {
  type Classifier,
  descriptorNamed,
  type Features,
  type Model,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { averagePrecision } from "@fraudkit/evaluation";
import { builtInMethods } from "@fraudkit/pipeline";
import { categoryIndices, type Shape, type Split } from "../inputs.ts";
import { type Contest, type Job, pythonPeers } from "../job.ts";
import { byShape, CLASSIFIERS, type Entry, UNMATCHED_CLASSIFIERS } from "../methods.ts";

/** `peers/classifiers.py` scores as many. */
const SINGLE_ROWS = 100;

/** Most of these methods' work is in scoring, so a fit alone would flatter them. */
const TIMED_WITH_SCORING = new Set(["nearest-neighbors", "svm"]);

function create({ method, options }: Pick<Entry, "method" | "options">): Classifier {
  return descriptorNamed(builtInMethods, method).create(options) as Classifier;
}

function against(entry: Entry, verb: string, { train, test }: Split): Omit<Contest, "run"> {
  return {
    arrays: { rows: train, labels: train.labels, queries: test, answers: test.labels },
    peers: pythonPeers(entry.libraries, `classifiers.${verb}`, {
      method: entry.method,
      categories: categoryIndices(train),
    }),
  };
}

function fitting(entry: Entry, classifier: Classifier, split: Split): Contest<Model> {
  const { train, test } = split;
  return {
    ...against(entry, "fit", split),
    run: () => classifier.fit(train),
    quality: {
      name: "AP",
      of: async (model) => averagePrecision(test.labels, await model.score(test)),
    },
  };
}

function scoring(
  peers: Omit<Contest, "run">,
  { test }: Split,
  run: () => Promise<Float64Array>,
): Contest<Float64Array> {
  const quality = {
    name: "AP",
    of: (scores: Float64Array) => averagePrecision(test.labels, scores),
  };
  return { ...peers, run, quality };
}

function fitJob(entry: Entry, shape: Shape, target?: number): Job {
  const scores = TIMED_WITH_SCORING.has(entry.method);
  return {
    name: `${scores ? "fit-and-score" : "fit"}/${entry.method}/${shape}`,
    target,
    async prepare(inputs) {
      const [classifier, split] = [create(entry), await inputs.split(shape)];
      if (!scores) return fitting(entry, classifier, split);
      return scoring(against(entry, "fit_and_score", split), split, async () =>
        (await classifier.fit(split.train)).score(split.test),
      );
    },
  };
}

function scoreJob(entry: Entry, shape: Shape): Job {
  return {
    name: `score/${entry.method}/${shape}`,
    async prepare(inputs) {
      const split = await inputs.split(shape);
      const model = await create(entry).fit(split.train);
      return scoring(against(entry, "score", split), split, () => model.score(split.test));
    },
  };
}

function singleRowsJob(entry: Entry, shape: Shape): Job {
  return {
    name: `score-singly/${entry.method}/${shape}`,
    async prepare(inputs) {
      const split = await inputs.split(shape);
      const model = await create(entry).fit(split.train);
      const rows: Features[] = Array.from(rowRange(0, SINGLE_ROWS), (row) =>
        takeRows(split.test, [row]),
      );
      return {
        ...against(entry, "score_singly", split),
        async run() {
          for (const row of rows) await model.score(row);
        },
      };
    },
  };
}

/** Scoring is timed on one real table where Python fits it quickly, and the fastest on large ones. */
function scoringJobs(entry: Entry): Job[] {
  const shapes = byShape(entry).map(({ shape }) => shape);
  const isQuick = ["gradient-boosting", "decision-tree", "logistic-regression"].includes(
    entry.method,
  );
  const usual = shapes.includes("taiwan") ? "taiwan" : "small";
  const batches: Shape[] = isQuick ? [usual, "tall", "wide"] : [usual];
  return [...batches.map((shape) => scoreJob(entry, shape)), singleRowsJob(entry, usual)];
}

function javascriptJob(library: Classifier, ours: Pick<Entry, "method" | "options">): Job {
  const { name } = library.descriptor;
  return {
    name: `fit/${ours.method}/small-against-${name}`,
    async prepare(inputs) {
      const split = await inputs.split("small");
      const contest = fitting({ ...ours, libraries: [], shapes: [] }, create(ours), split);
      return { ...contest, peers: [{ name, run: () => library.fit(split.train) }] };
    },
  };
}

const [BOOSTING] = CLASSIFIERS;

export const jobs: Job[] = [
  ...[...CLASSIFIERS, ...UNMATCHED_CLASSIFIERS].flatMap((entry) =>
    byShape(entry).map(({ shape, target }) => fitJob(entry, shape, target)),
  ),
  {
    name: "fit/gradient-boosting/ulb-unthinned",
    prepare: async (inputs) =>
      fitting(BOOSTING, gradientBoosting({ thinning: 0 }), await inputs.split("ulb")),
  },
  javascriptJob(mlCart(), { method: "decision-tree" }),
  javascriptJob(mlRandomForest({ trees: 10 }), { method: "random-forest", options: { trees: 10 } }),
  ...[...CLASSIFIERS, ...UNMATCHED_CLASSIFIERS].flatMap(scoringJobs),
];
