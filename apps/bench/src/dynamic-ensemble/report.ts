import { describeValues } from "@fraudkit/evaluation";
import {
  type Block,
  barChart,
  confusionChart,
  heading,
  lineChart,
  meanTable,
  paragraph,
  rocChart,
  scatterChart,
  table,
} from "@fraudkit/experiments";
import type { Results } from "../protocol.ts";
import type { ComparisonCell, ComparisonDetails } from "./comparison.ts";
import type { DriftCell, DriftDetails } from "./drift.ts";
import { poolModel } from "./method.ts";
import type { RivalsCell } from "./rivals.ts";
import {
  BY_TIME,
  budgetFor,
  DRIFTS,
  POOL_VOTE,
  SELECTORS,
  simulatedStream,
  TABLES,
  ULB_STREAM,
} from "./settings.ts";

export type Cell = ComparisonCell | RivalsCell | DriftCell;
export type Details = ComparisonDetails | DriftDetails | undefined;
type Study = Results<Cell, Details>;

const METRICS = ["accuracy", "precision", "recall", "f1", "roc-auc", "average-precision"];
const POOL_MODELS = [POOL_VOTE, ...SELECTORS];
const HOMOGENEOUS = POOL_MODELS.flatMap((name) => [
  poolModel(name, "boosting"),
  poolModel(name, "svm"),
]);

function comparisonsOf(
  { cells }: Study,
  dataset: string,
): (ComparisonDetails & { seed: number })[] {
  return cells.flatMap(({ cell, details }) =>
    cell.dataset === dataset && details?.part === "comparison"
      ? { ...details, seed: cell.seed }
      : [],
  );
}

/** The paper's table for a dataset, at the natural fraud share and on the test rows as they are. */
function metricTables({ runs }: Study, dataset: string, title: string): Block[] {
  const own = runs.where({ dataset, metric: METRICS });
  const shown = own.where({
    model: own.distinct("model").filter((model) => !HOMOGENEOUS.includes(model)),
  });
  const layout = { rows: ["sampler", "model"], columns: ["metric"], percent: true } as const;
  return [
    meanTable(shown.where({ split: "test-natural" }), {
      ...layout,
      name: `metrics-${dataset}`,
      title: `${title}: test metrics at the natural fraud share`,
      note: `A row is flagged at a score of 0.5. ${POOL_VOTE} is the plain vote of the pool that the selectors share.`,
      main: true,
    }),
    meanTable(shown.where({ split: "test" }), {
      ...layout,
      name: `metrics-${dataset}-unweighted`,
      title: `${title}: test metrics, unweighted`,
    }),
  ];
}

function dataBlocks(study: Study): Block[] {
  const overviews = TABLES.flatMap(({ dataset, title }) =>
    comparisonsOf(study, dataset).flatMap(({ overview, counts }) =>
      overview ? { title, counts, ...overview } : [],
    ),
  );
  const whole = overviews.filter(({ title }) =>
    TABLES.some((each) => each.title === title && each.without.length === 0),
  );
  return [
    heading("The data"),
    table({
      name: "overlap",
      title: "Class overlap (degOver) in the first seed's training rows",
      note: "The share of rows with another class among their 5 nearest neighbours.",
      columns: ["dataset", "all rows", "frauds", "legitimate rows"],
      rows: overviews.map(({ title, overlap }) => [
        title,
        overlap.overall,
        overlap.fraud,
        overlap.legitimate,
      ]),
      percent: true,
    }),
    barChart({
      title: "Class counts in the training rows",
      value: "rows",
      bars: whole.flatMap(({ title, counts }) =>
        (["before", "after"] as const).flatMap((stage) =>
          Object.entries(counts[stage]).map(([name, value]) => ({
            panel: title,
            label: `${stage} SMOTE`,
            name,
            value,
          })),
        ),
      ),
    }),
    ...whole.map(({ title, clouds }) =>
      scatterChart({
        title: `${title}: the classes after over-sampling`,
        caption: "A sample of each class, on the principal components of the real training rows.",
        x: "first component",
        y: "second component",
        series: clouds,
      }),
    ),
  ];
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
      columns: ["seed", ...Object.keys(settings), "features"],
      rows: comparisons.map((each) => [
        String(each.seed),
        ...Object.values(each.settings),
        each.features.join(", "),
      ]),
    }),
    rocChart({
      title: `${title}: ROC curves after SMOTE, seed ${seed}`,
      series: figures.map(({ model, curves }) => ({ name: model, curves })),
    }),
    confusionChart({
      title: `${title}: confusion matrices after SMOTE, seed ${seed}`,
      matrices: figures.map(({ model, confusion }) => ({ panel: model, ...confusion })),
    }),
  ];
}

function poolBlocks(study: Study): Block[] {
  const { poolMembers, keptMembers } = budgetFor(study);
  const runs = study.runs.where({ split: "test-natural", sampler: "smote" });
  const kinds = ["heterogeneous", "boosting", "svm"] as const;
  return [
    heading("Heterogeneous against homogeneous pools"),
    ...["average-precision", "f1"].map((metric) =>
      table({
        name: `pools-${metric}`,
        title: `Pools by their members: ${metric} at the natural fraud share`,
        note: `Each pool has ${poolMembers} members, pruned to ${keptMembers}.`,
        columns: ["dataset", "model", "boosting and SVM", "boosting only", "SVM only"],
        rows: TABLES.flatMap(({ dataset }) =>
          POOL_MODELS.map((name) => [
            dataset,
            name,
            ...kinds.map((kind) => runs.series({ dataset, metric, model: poolModel(name, kind) })),
          ]),
        ),
        percent: true,
      }),
    ),
  ];
}

function timelinesOf({ cells }: Study, dataset: string): Parameters<typeof lineChart>[0]["series"] {
  const seeds = cells.flatMap(({ cell, details }) =>
    cell.dataset === dataset && details?.part === "drift" ? [details.timelines] : [],
  );
  return Object.entries(seeds[0] ?? {}).map(([name, timeline]) => ({
    name,
    panel: dataset,
    points: timeline.flatMap((_, chunk) => {
      const { count, mean } = describeValues(seeds.map((each) => each[name][chunk] ?? Number.NaN));
      return count > 0 ? { x: chunk + 1, y: mean } : [];
    }),
  }));
}

function driftBlocks(study: Study): Block[] {
  const datasets = [...DRIFTS.map(simulatedStream), ULB_STREAM];
  return [
    heading("Drift and late labels"),
    paragraph(
      "Each chunk is scored before it is learned from. Labels take 7 days to arrive in the three " +
        "simulated streams, and 2 hours in ULB, which spans two days and has no known drift.",
    ),
    meanTable(study.runs.where({ dataset: datasets }), {
      name: "drift",
      title: "Test-then-train on three simulated streams and on ULB",
      note: "ULB is weighted to its natural fraud share. After drift means from the first change on.",
      rows: ["dataset", "model"],
      columns: ["metric"],
      percent: true,
      main: true,
    }),
    lineChart({
      title: "Average precision over time, on three simulated streams and on ULB",
      caption: "The mean over seeds. A chunk of ULB holds few frauds, so its line is noisy.",
      x: "chunk after the warm-up",
      y: "average precision",
      series: datasets.flatMap((dataset) => timelinesOf(study, dataset)),
    }),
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
    ),
    ...metricTables(study, BY_TIME, "ULB split by time"),
    ...driftBlocks(study),
    ...dataBlocks(study),
  ];
}
