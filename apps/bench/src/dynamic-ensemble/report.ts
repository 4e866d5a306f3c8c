import {
  type Block,
  confusionChart,
  heading,
  meanTable,
  paragraph,
  rocChart,
  table,
} from "@fraudkit/experiments";
import { METRIC_NAMES, metricInText, SHARE_NAMES } from "../common/names.ts";
import { comparisonsOf, type Study } from "./cells.ts";
import { dataBlocks } from "./data-report.ts";
import { driftBlocks } from "./drift-report.ts";
import { STUDY_NAMES } from "./names.ts";
import {
  BY_TIME,
  budgetFor,
  POOL_KINDS,
  POOL_VOTE,
  poolModel,
  SELECTORS,
  TABLES,
} from "./settings.ts";

const POOL_MODELS = [POOL_VOTE, ...SELECTORS];
const HOMOGENEOUS = POOL_MODELS.flatMap((name) => [
  poolModel(name, "boosting"),
  poolModel(name, "svm"),
]);

/** The paper's table for a dataset, at the natural fraud share and on the test rows as they are. */
function metricTables({ runs }: Study, dataset: string, title: string): Block[] {
  const own = runs.where({ dataset, metric: Object.keys(METRIC_NAMES) });
  const shown = own.where({
    model: own.distinct("model").filter((model) => !HOMOGENEOUS.includes(model)),
  });
  return (["test-natural", "test"] as const).map((split) =>
    meanTable(shown.where({ split }), {
      name: `metrics-${dataset}${split === "test" ? "-unweighted" : ""}`,
      title: `${title}: test metrics, ${SHARE_NAMES[split]}`,
      note: "A row is flagged at a score of 0.5. DES-P and the KNORAs choose among the members of the pool.",
      main: split === "test-natural",
      rows: ["sampler", "model"],
      columns: ["metric"],
      names: STUDY_NAMES,
      percent: true,
    }),
  );
}

function comparisonBlocks(study: Study, { dataset, title }: (typeof TABLES)[number]): Block[] {
  const comparisons = comparisonsOf(study, dataset);
  if (comparisons.length === 0) return [];
  const [{ figures, seed, settings }] = comparisons;
  return [
    heading(title),
    ...metricTables(study, dataset, title),
    table({
      name: `choices-${dataset}`,
      title: `${title}: the features and settings that were chosen`,
      note: "The first four settings are boosting's, and the last two the SVM's. All were tuned for accuracy, the one criterion that the paper names.",
      columns: ["Seed", ...Object.keys(settings), "Features"],
      rows: comparisons.map((each) => [
        String(each.seed),
        ...Object.values(each.settings),
        each.features.join(", "),
      ]),
    }),
    rocChart({
      title: `${title}: ROC curves after SMOTE`,
      caption: `Seed ${seed}.`,
      series: figures.map(({ model, curves }) => ({ name: STUDY_NAMES[model], curves })),
    }),
    confusionChart({
      title: `${title}: confusion matrices after SMOTE`,
      caption: `Seed ${seed}. Test rows, unweighted, and their shares of the actual class.`,
      matrices: figures.map(({ model, confusion }) => ({
        panel: STUDY_NAMES[model],
        ...confusion,
      })),
    }),
  ];
}

function poolBlocks(study: Study): Block[] {
  const { poolMembers, keptMembers } = budgetFor(study);
  const runs = study.runs.where({ split: "test-natural", sampler: "smote" });
  return [
    heading("Heterogeneous against homogeneous pools"),
    ...(["average-precision", "f1"] as const).map((metric) =>
      table({
        name: `pools-${metric}`,
        title: `Pools by their members: ${metricInText(metric)} ${SHARE_NAMES["test-natural"]}`,
        main: metric === "average-precision",
        note: `Each pool has ${poolMembers} members, pruned to ${keptMembers}.`,
        columns: ["Data", "Model", "Boosting and SVM", "Boosting only", "SVM only"],
        rows: TABLES.flatMap(({ dataset, title }) =>
          POOL_MODELS.map((name) => [
            title,
            STUDY_NAMES[name],
            ...POOL_KINDS.map((kind) =>
              runs.series({ dataset, metric, model: poolModel(name, kind) }),
            ),
          ]),
        ),
        percent: true,
      }),
    ),
  ];
}

export function report(study: Study): Block[] {
  return [
    ...TABLES.flatMap((each) => comparisonBlocks(study, each)),
    ...poolBlocks(study),
    heading("Against recurrent networks"),
    paragraph(
      "Every model is trained on ULB's earlier rows and tested on its later ones. All seeds share " +
        "that split, so their spread shows the randomness of training, and not of the test rows.",
      { main: true },
    ),
    ...metricTables(study, BY_TIME, "ULB split by time"),
    ...driftBlocks(study),
    ...dataBlocks(study),
  ];
}
