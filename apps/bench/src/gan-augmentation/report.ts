import {
  type Block,
  type Figure,
  heading,
  lineChart,
  type Runs,
  rocChart,
  type Split,
  type Table,
  table,
} from "@fraudkit/experiments";
import type { Results } from "../protocol.ts";
import { augmentationBlocks, dataBlocks } from "./data-report.ts";
import type { Details } from "./details.ts";
import { MODELS, NAMES, SAMPLERS, type TrainingSet } from "./grid.ts";

const METRIC_NAMES = {
  precision: "precision",
  recall: "recall",
  f1: "F1",
  "average-precision": "average precision",
};
const SPLIT_NAMES = {
  "test-natural": "test rows at the natural share",
  test: "test rows, unweighted",
  validation: "validation rows",
};

type Metric = keyof typeof METRIC_NAMES;
type ShownSplit = Split & keyof typeof SPLIT_NAMES;

const ratiosIn = (runs: Runs): number[] =>
  runs
    .distinct("ratio")
    .filter((ratio) => ratio !== undefined)
    .sort((a, b) => a - b);

function metricTable(
  runs: Runs,
  split: ShownSplit,
  metrics: readonly Metric[],
  main = false,
): Table {
  const measured = runs.where({ split });
  const sets = [
    { sampler: "none" as const, ratio: undefined },
    ...SAMPLERS.flatMap((sampler) => ratiosIn(runs).map((ratio) => ({ sampler, ratio }))),
  ];
  const columns = metrics.flatMap((metric) => MODELS.map((model) => ({ model, metric })));
  const shown = metrics.map((metric) => METRIC_NAMES[metric]).join(" and ");
  return table({
    name: `${split}-${metrics.join("-")}`,
    title: `${shown[0].toUpperCase()}${shown.slice(1)} on ${SPLIT_NAMES[split]}`,
    main,
    columns: [
      "Training set",
      "Ratio",
      ...columns.map(({ model, metric }) => `${NAMES[model]}: ${METRIC_NAMES[metric]}`),
    ],
    rows: sets.map((set) => [
      NAMES[set.sampler],
      set.ratio?.toFixed(1) ?? "",
      ...columns.map((column) => measured.series({ ...set, ...column })),
    ]),
  });
}

function ratioChart(runs: Runs, split: ShownSplit, metric: Metric): Figure {
  const measured = runs.where({ split, metric });
  const name = METRIC_NAMES[metric];
  const y = name[0].toUpperCase() + name.slice(1);
  return lineChart({
    title: `${y} against the ratio, on ${SPLIT_NAMES[split]}`,
    caption:
      "Means over seeds, with one SD on each side. The untouched set has no ratio, and is drawn level.",
    x: "Frauds per legitimate row",
    y,
    series: MODELS.flatMap((model) =>
      (["none", ...SAMPLERS] as const).map((sampler) => ({
        name: NAMES[sampler],
        panel: NAMES[model],
        points: ratiosIn(runs).map((x) => {
          const { mean, sd } = measured.series({
            model,
            sampler,
            ratio: sampler === "none" ? undefined : x,
          });
          return { x, y: mean, sd };
        }),
      })),
    ),
  });
}

function boostingBlocks({ runs, cells }: Results<TrainingSet, Details>): Block[] {
  const auc = runs.where({ model: "gradient-boosting", split: "test", metric: "roc-auc" });
  return [
    table({
      name: "boosting-auc",
      title: "Boosting's AUC on test rows, by ratio",
      main: true,
      columns: ["Ratio", NAMES.none, ...SAMPLERS.map((sampler) => NAMES[sampler])],
      rows: ratiosIn(runs).map((ratio) => [
        ratio.toFixed(1),
        auc.series({ sampler: "none" }),
        ...SAMPLERS.map((sampler) => auc.series({ sampler, ratio })),
      ]),
    }),
    rocChart({
      title: "Boosting's ROC curves on test rows",
      caption: "From the first seed.",
      series: ratiosIn(runs).flatMap((ratio) =>
        cells.flatMap(({ cell, details: { boostingCurves: curves } }) =>
          curves && (cell.ratio ?? ratio) === ratio
            ? { name: NAMES[cell.sampler], panel: `Ratio ${ratio.toFixed(1)}`, curves }
            : [],
        ),
      ),
    }),
  ];
}

function metricTables(runs: Runs, split: ShownSplit): Table[] {
  return [
    metricTable(runs, split, ["f1", "average-precision"], true),
    metricTable(runs, split, ["precision", "recall"]),
  ];
}

export function report(results: Results<TrainingSet, Details>): Block[] {
  const { runs, data } = results;
  return [
    heading("Results on test rows"),
    ratioChart(runs, "test-natural", "f1"),
    ratioChart(runs, "test-natural", "precision"),
    ratioChart(runs, "test-natural", "average-precision"),
    ...metricTables(runs, "test-natural"),
    // On the whole file, the test rows are at the natural share already.
    ...(data.ulb.subset || data.ulb.simulated ? metricTables(runs, "test") : []),
    ...boostingBlocks(results),
    heading("Results on validation rows, which include synthetic frauds"),
    ratioChart(runs, "validation", "f1"),
    ...metricTables(runs, "validation"),
    heading("The data"),
    ...dataBlocks(results.cells),
    heading("The augmented sets"),
    ...augmentationBlocks(results.cells),
  ];
}
