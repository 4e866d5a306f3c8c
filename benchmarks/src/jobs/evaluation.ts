import { flagScores, randomStream } from "@fraudkit/core";
import {
  averagePrecision,
  bootstrapInterval,
  confusionMatrix,
  correctedPairedTest,
  deLongTest,
  equivalenceTest,
  f1,
  friedmanTest,
  mcNemarTest,
  rocAuc,
  twoProportionTest,
  wilcoxonTest,
} from "@fraudkit/evaluation";
import { type Contest, type Job, type Library, pythonPeers } from "../job.ts";

/** Two models' scores of the same rows. */
type Scored = Readonly<{ labels: Uint8Array; scores: Float64Array; others: Float64Array }>;

interface ScoresPlan {
  readonly rows: number;
  readonly fraudShare?: number;
  /** Rounds the scores to this many steps. */
  readonly steps?: number;
}

function simulatedScores({ rows, fraudShare = 0.02, steps }: ScoresPlan): Scored {
  const random = randomStream(7, "evaluation jobs");
  const labels = Uint8Array.from({ length: rows }, () => Number(random.uniform() < fraudShare));
  const [scores, others] = [0, 1].map(() =>
    Float64Array.from(labels, (label) => {
      const score = 1 / (1 + Math.exp(2 - 4 * label - 2 * random.normal()));
      return steps ? Math.round(score * steps) / steps : score;
    }),
  );
  return { labels, scores, others };
}

/** `peers/evaluation.py` has a function named as the job's second word. */
function job(
  name: string,
  plan: ScoresPlan,
  library: Library | undefined,
  compute: (scored: Scored) => number,
): Job {
  const [verb, method] = name.split("/");
  return {
    name,
    target: method === "areas" ? 4 : undefined,
    async prepare(): Promise<Contest<number>> {
      const scored = simulatedScores(plan);
      return {
        run: () => compute(scored),
        quality: { name: verb === "test" ? "p" : "value", of: (value) => value },
        arrays: scored,
        peers: pythonPeers(library ? [library] : [], "evaluation.compute", { method }),
      };
    },
  };
}

function areas({ labels, scores }: Scored): number {
  return rocAuc(labels, scores) + averagePrecision(labels, scores);
}

const MILLION = 1_000_000;
const FIVE_FOLDS = { testToTrain: 0.25 };

export const jobs: Job[] = [
  job("measure/areas/1M-rare", { rows: MILLION, fraudShare: 0.002 }, "scikit-learn", areas),
  job("measure/areas/1M-balanced", { rows: MILLION, fraudShare: 0.5 }, "scikit-learn", areas),
  job("measure/areas/1M-ties", { rows: MILLION, steps: 100 }, "scikit-learn", areas),
  job("measure/areas/1k", { rows: 1000 }, "scikit-learn", areas),
  job("measure/f1/1M", { rows: MILLION }, "scikit-learn", ({ labels, scores }) =>
    f1(confusionMatrix(labels, flagScores(scores))),
  ),
  job(
    "measure/bootstrap/10k",
    { rows: 10_000 },
    "scikit-learn",
    ({ labels, scores }) => bootstrapInterval(labels, scores, averagePrecision).low,
  ),
  job(
    "test/mcnemar/1M",
    { rows: MILLION },
    "statsmodels",
    ({ labels, scores, others }) =>
      mcNemarTest(labels, flagScores(scores), flagScores(others)).pValue,
  ),
  job(
    "test/delong/1M",
    { rows: MILLION },
    undefined,
    ({ labels, scores, others }) => deLongTest(labels, scores, others).pValue,
  ),
  job(
    "test/proportions/2",
    { rows: 0 },
    "statsmodels",
    () =>
      twoProportionTest({ successes: 950, trials: 1000 }, { successes: 930, trials: 1000 }).pValue,
  ),
  job(
    "test/wilcoxon/40",
    { rows: 40 },
    "SciPy",
    ({ scores, others }) => wilcoxonTest(scores, others).pValue,
  ),
  job("test/friedman/40", { rows: 120 }, "SciPy", ({ scores }) => {
    const blocks = Array.from({ length: 40 }, (_, block) =>
      scores.subarray(3 * block, 3 * block + 3),
    );
    return friedmanTest(blocks).pValue;
  }),
  job(
    "test/corrected/25",
    { rows: 25 },
    "SciPy",
    ({ scores, others }) => correctedPairedTest(scores, others, FIVE_FOLDS).pValue,
  ),
  job(
    "test/equivalence/25",
    { rows: 25 },
    "SciPy",
    ({ scores, others }) => equivalenceTest(scores, others, FIVE_FOLDS).pValue,
  ),
];
