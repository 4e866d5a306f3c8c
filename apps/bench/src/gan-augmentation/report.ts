import {
  type Block,
  type Figure,
  heading,
  lineChart,
  type Runs,
  rocChart,
  type Table,
  table,
} from "@fraudkit/experiments";
import { METRIC_NAMES, type Metric, metricInText, NAMES, SHARE_NAMES } from "../common/names.ts";
import type { Results } from "../protocol.ts";
import { augmentationBlocks, dataBlocks } from "./data-report.ts";
import type { Details } from "./details.ts";
import { MODELS, SAMPLERS, type TrainingSet } from "./grid.ts";

const SPLIT_NAMES = {
  "test-natural": `test rows ${SHARE_NAMES["test-natural"]}`,
  test: `${SHARE_NAMES.test} test rows`,
  validation: "validation rows",
};

type ShownSplit = keyof typeof SPLIT_NAMES;

const ratiosIn = (runs: Runs): number[] =>
  runs
    .distinct("ratio")
    .filter((ratio) => ratio !== undefined)
    .sort((a, b) => a - b);

function metricTable(
  runs: Runs,
  split: ShownSplit,
  metrics: readonly [Metric, Metric],
  main = false,
): Table {
  const measured = runs.where({ split });
  const sets = [
    { sampler: "none" as const, ratio: undefined },
    ...SAMPLERS.flatMap((sampler) => ratiosIn(runs).map((ratio) => ({ sampler, ratio }))),
  ];
  const columns = metrics.flatMap((metric) => MODELS.map((model) => ({ model, metric })));
  return table({
    name: `${split}-${metrics.join("-")}`,
    title: `${METRIC_NAMES[metrics[0]]} and ${metricInText(metrics[1])} on ${SPLIT_NAMES[split]}`,
    main,
    columns: [
      "Training set",
      "Ratio",
      ...columns.map(({ model, metric }) => `${NAMES[model]}: ${metricInText(metric)}`),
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
  const y = METRIC_NAMES[metric];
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
