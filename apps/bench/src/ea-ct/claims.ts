import {
  above,
  best,
  type Claim,
  combineSeries,
  type Mode,
  observed,
  type Runs,
  type Series,
  worst,
} from "@fraudkit/experiments";
import { mean } from "simple-statistics";
import { NAMES } from "../common/names.ts";
import type { Results } from "../protocol.ts";
import { MODELS, type ModelName } from "./grid.ts";

const PERFORMANCE = "Section 4.4.1, Performance Evaluation";
/** "Low variance" is read as an SD of F1 up to this. */
const LOW_SD = 0.02;

/** Each mode is judged at its own fraud share: the paper's test rows are balanced. */
export const JUDGED_SPLIT = { "leak-free": "test-natural", published: "test-balanced" } as const;

function eaCtScores(runs: Runs, mode: Mode, metric: string, model: ModelName): Series {
  return runs.series({ sampler: "ea-ct", split: JUDGED_SPLIT[mode], metric, model }, NAMES[model]);
}

function ranking(order: typeof best, model: ModelName, metric: string, text: string): Claim {
  return {
    text,
    source: PERFORMANCE,
    test: (runs, mode) =>
      order(
        eaCtScores(runs, mode, metric, model),
        MODELS.filter((other) => other !== model).map((other) =>
          eaCtScores(runs, mode, metric, other),
        ),
      ),
  };
}

export function claims({ runs: allRuns }: Results): Claim[] {
  // The baselines and the rival have no leaky form. Each mode meets them at its own fraud share.
  const rivalF1 = (mode: Mode): Runs =>
    allRuns.where({ mode: "leak-free", split: JUDGED_SPLIT[mode], metric: "f1" });
  const overModels = (sampler: keyof typeof NAMES, f1: Runs): Series =>
    combineSeries(
      `${NAMES[sampler]} (mean F1 of the classifiers)`,
      MODELS.map((model) => f1.series({ sampler, model })),
      mean,
    );

  return [
    {
      text: "EA-CT improves detection: its F1 is above that of the untouched data, with or without a tuned threshold.",
      source: "Section 4.4.2 and the conclusion",
      test(runs, mode) {
        const augmented = overModels(
          "ea-ct",
          runs.where({ split: JUDGED_SPLIT[mode], metric: "f1" }),
        );
        return (["none", "tuned-threshold"] as const).map((baseline) =>
          above(augmented, overModels(baseline, rivalF1(mode))),
        );
      },
    },
    {
      text: "EA-CT beats ESMOTE-GAN on F1, with random forests on both sides.",
      source: "Section 4.4.2, Tables 8 and 9",
      test: (runs, mode) => [
        above(
          { ...eaCtScores(runs, mode, "f1", "random-forest"), label: NAMES["ea-ct"] },
          rivalF1(mode).series({ model: "esmote-gan" }, NAMES["esmote-gan"]),
        ),
      ],
    },
    {
      text: "Results with EA-CT vary little between runs, for most classifiers.",
      source: "Section 4.4.1, Table 7",
      test(runs, mode) {
        const spreads = MODELS.map((model) => eaCtScores(runs, mode, "f1", model).sd);
        const steady = spreads.filter((sd) => sd <= LOW_SD).length;
        const label = `an SD of F1 up to ${LOW_SD} for most classifiers (${steady} of ${MODELS.length} have it)`;
        return [
          observed(label, spreads.some(Number.isNaN) ? undefined : steady > MODELS.length / 2),
        ];
      },
    },
    ranking(
      best,
      "gradient-boosting",
      "roc-auc",
      "With EA-CT, boosting has the best AUC (95.20% in the paper).",
    ),
    ranking(
      best,
      "ann",
      "accuracy",
      "With EA-CT, the ANN has the best accuracy (88.86% in the paper).",
    ),
    ranking(
      best,
      "nearest-neighbors",
      "f1",
      "With EA-CT, KNN has the best F1 (87.05% in the paper).",
    ),
    ranking(
      worst,
      "logistic-regression",
      "recall",
      "With EA-CT, logistic regression has the worst recall (74.49% in the paper).",
    ),
  ];
}
