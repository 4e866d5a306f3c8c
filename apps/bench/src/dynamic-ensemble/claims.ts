import {
  above,
  best,
  type Check,
  type Claim,
  type Runs,
  type Series,
  worst,
} from "@fraudkit/experiments";
import { type Metric, metricInText } from "../common/names.ts";
import type { Study } from "./cells.ts";
import { STUDY_NAMES, streamScope } from "./names.ts";
import {
  BY_TIME,
  DRIFTS,
  POOL_VOTE,
  poolModel,
  RECURRENT,
  SELECTORS,
  simulatedStream,
  TABLES,
} from "./settings.ts";

/** A lookup of one metric by model, at the natural fraud share. */
function seriesFor(runs: Runs, dataset: string, metric: Metric): (model: string) => Series {
  const judged = runs.where({ dataset, metric, split: "test-natural" });
  return (model) =>
    judged.series(
      { model, sampler: RECURRENT.includes(model) ? "none" : "smote" },
      `${STUDY_NAMES[model]} (${metricInText(metric)})`,
    );
}

/** Each of `winners` is above each of `losers`, on every one of `metrics`. */
function lead(
  runs: Runs,
  dataset: string,
  metrics: Metric[],
  winners: string[],
  losers: string[],
): Check[] {
  return metrics.flatMap((metric) => {
    const of = seriesFor(runs, dataset, metric);
    return winners.flatMap((winner) => best(of(winner), losers.map(of)));
  });
}

const AGAINST_RIVALS = "Section 5.1, Table 3; all of our seeds share the one split";
const LEADERS = ["voting", "random-forest"];

export const claims = (study: Study): Claim[] => [
  ...TABLES.map(
    ({ dataset, title, source }): Claim => ({
      text: `On ${title}, the boosting + SVM vote and the forest have the best accuracy and F1.`,
      source: source === "ulb" ? "Section 5, Table 1" : "Section 5, Table 2",
      test: (runs) =>
        lead(runs, dataset, ["accuracy", "f1"], LEADERS, ["decision-tree", "gradient-boosting"]),
    }),
  ),
  {
    text: "On ULB, the tree has the worst precision and F1 (3.45% and 6.63% in the paper), and boosting the next worst (21.75% and 34.07%).",
    source: "Section 5, Table 1",
    test: (runs) =>
      (["precision", "f1"] as const).flatMap((metric) => {
        const of = seriesFor(runs, "ulb", metric);
        return [
          ...worst(of("decision-tree"), [...LEADERS, "gradient-boosting"].map(of)),
          ...worst(of("gradient-boosting"), LEADERS.map(of)),
        ];
      }),
  },
  {
    text: "On ULB split by time, the GRU, the LSTM and their ensemble have better precision than dynamic selection.",
    source: AGAINST_RIVALS,
    test: (runs) => lead(runs, BY_TIME, ["precision"], RECURRENT, SELECTORS),
  },
  {
    text: "On ULB split by time, dynamic selection is better overall than the recurrent models, taken to mean F1 and AUC.",
    source: AGAINST_RIVALS,
    test: (runs) => lead(runs, BY_TIME, ["f1", "roc-auc"], SELECTORS, RECURRENT),
  },
  {
    text: "On ULB split by time, KNORA-E is the best model, taken to mean by F1.",
    source: AGAINST_RIVALS,
    test: (runs) => lead(runs, BY_TIME, ["f1"], ["knora-e"], ["des-p", "knora-u", ...RECURRENT]),
  },
  {
    text: "The pool adapts to drift: on simulated streams with late labels, its average precision after the first change is above a frozen model's.",
    source: "Section 3; the paper does not measure it",
    scope: streamScope(study),
    test: (runs) =>
      DRIFTS.map((drift) => {
        const after = runs.where({
          dataset: simulatedStream(drift),
          metric: "average-precision-after-drift",
        });
        const of = (model: string): Series =>
          after.series({ model }, `${STUDY_NAMES[model]} (${drift} drift)`);
        return above(of("adaptive-pool"), of("frozen"));
      }),
  },
  ...TABLES.map(
    ({ dataset, title }): Claim => ({
      text: `On ${title}, the vote of a heterogeneous pool has a higher average precision than that of either homogeneous pool.`,
      source: "Our hypothesis; the paper states the comparison as an aim",
      test: (runs) =>
        lead(
          runs,
          dataset,
          ["average-precision"],
          [POOL_VOTE],
          [poolModel(POOL_VOTE, "boosting"), poolModel(POOL_VOTE, "svm")],
        ),
    }),
  ),
];
