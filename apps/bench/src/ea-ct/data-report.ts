import {
  type Block,
  heading,
  histogramChart,
  type Runs,
  scatterChart,
  table,
} from "@fraudkit/experiments";
import { classCountChart, summaryTable } from "../common/describe-data.ts";
import { CLASS_NAMES, NAMES } from "../common/names.ts";
import type { Portrait } from "./details.ts";
import { OTHER_SAMPLERS } from "./grid.ts";

const STAGES = {
  original: "Original",
  balanced: "After ADASYN",
  augmented: "After CTGAN",
  kept: "A stratified tenth",
} as const;

const QUALITY = {
  "ks-score": "1 − KS",
  "correlation-similarity": "Correlation similarity",
  "detection-auc": "Detection AUC",
  "trained-on-synthetic": "Trained on synthetic: average precision",
  "closest-row-ratio": "Closest-row ratio",
  copies: "Exact copies",
};

export function qualityBlocks(runs: Runs): Block[] {
  const samplers = [
    "none",
    "adasyn",
    ...OTHER_SAMPLERS,
    "ctgan",
    "ea-ct",
    "ea-ct-ensemble",
  ] as const;
  const names = { ...NAMES, none: "Real training frauds", "ea-ct": "EA-CT, its CTGAN's frauds" };
  return [
    heading("The quality of synthetic frauds"),
    table({
      name: "quality",
      title: "Synthetic frauds against held-out real ones",
      main: true,
      note:
        "The first row judges the training frauds themselves, as a yardstick. A detection AUC of 0.5 and a closest-row ratio of 1 " +
        "are ideal; a ratio well below 1 means copying. For the average precision, a forest learns from " +
        "the synthetic frauds and the real legitimate rows, and is tested on unweighted real rows. " +
        "ULB has no categories, so total variation and category coverage do not apply.",
      columns: ["Frauds from", ...Object.values(QUALITY)],
      rows: samplers.map((sampler) => [
        names[sampler],
        ...Object.keys(QUALITY).map((metric) => runs.series({ sampler, metric })),
      ]),
    }),
  ];
}

export function dataBlocks({
  histograms,
  scaled,
  counts,
  densities,
  projections,
}: Portrait): Block[] {
  return [
    heading("The data, before and after the published augmentation"),
    summaryTable({ name: "scaled-columns", title: "Time and Amount after scaling" }, scaled),
    histogramChart({
      title: "The columns of the data",
      caption: "Before scaling, and without the 1% at each end.",
      series: histograms,
    }),
    classCountChart(
      "Class counts at each step",
      (Object.keys(STAGES) as (keyof typeof STAGES)[]).map((stage) => [
        STAGES[stage],
        counts[stage],
      ]),
    ),
    histogramChart({
      title: "Densities before and after augmentation",
      caption:
        "First seed. The original rows are nearly all legitimate, and the other two sets half frauds.",
      style: "density",
      series: densities,
    }),
    scatterChart({
      title: "Real and generated rows on two principal components",
      caption:
        "First seed. The components are those of the rows that CTGAN learned from. A larger mark stands for more rows.",
      x: "First component",
      y: "Second component",
      series: projections.map(({ origin, label, cloud }) => ({
        name: origin === "real" ? "Real" : NAMES.ctgan,
        panel: CLASS_NAMES[label],
        cloud,
      })),
    }),
  ];
}
