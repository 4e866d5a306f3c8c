import { catalogue } from "@fraudkit/data";
import {
  type Block,
  barChart,
  heading,
  histogramChart,
  paragraph,
  type Runs,
  scatterChart,
  table,
} from "@fraudkit/experiments";
import type { Portrait } from "./details.ts";
import { KEPT_FRACTION, NAMES, OTHER_SAMPLERS } from "./grid.ts";

const PAPER_KEPT_ROWS = 113_726;
const STAGES = {
  original: "Original",
  balanced: "After ADASYN",
  augmented: "After CTGAN",
  kept: "A stratified tenth",
} as const;
const CLASSES = [
  ["legitimate", "Legitimate"],
  ["fraud", "Fraud"],
] as const;

const QUALITY = {
  "ks-score": "1 − KS",
  "correlation-similarity": "Correlation similarity",
  "detection-auc": "Detection AUC",
  "trained-on-synthetic": "Trained on synthetic: average precision",
  "closest-row-ratio": "Closest-row ratio",
  copies: "Exact copies",
};

const count = (rows: number): string => Math.round(rows).toLocaleString("en-US");

/** The arithmetic by which we infer that the paper augmented before it split. */
export function inference(): Block {
  const { legitimate, fraud } = catalogue.ulb.wholeCounts;
  const augmented = 4 * legitimate;
  const synthetic = 100 * (1 - (legitimate + fraud) / augmented);
  return paragraph(
    "The paper speaks of an “untouched” test set, so the order of the published mode is our inference. " +
      `It reports ${count(legitimate)} rows a class after ADASYN, which is every legitimate row of the ` +
      `file, with none set aside. That makes ${count(2 * legitimate)} rows, and ${count(augmented)} if CTGAN adds ` +
      `as many again. A tenth of that is ${count(augmented * KEPT_FRACTION)}, and the paper reports ` +
      `${count(PAPER_KEPT_ROWS)} rows “ready for detection”. Test rows drawn from them would be ` +
      `${synthetic.toFixed(0)}% synthetic, and only 1 test fraud in ${count((2 * legitimate) / fraud)} would be real.`,
  );
}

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
    table({
      name: "scaled-columns",
      title: "Time and Amount after scaling",
      columns: ["Column", "Rows", "Mean", "SD", "Minimum", "25%", "Median", "75%", "Maximum"],
      rows: scaled.map((column) => [
        column.name,
        count(column.count),
        ...(["mean", "sd", "min", "lowerQuartile", "median", "upperQuartile", "max"] as const).map(
          (key) => column[key],
        ),
      ]),
    }),
    histogramChart({
      title: "The columns of the data",
      caption: "Before scaling, and without the 1% at each end.",
      series: histograms.map((entry) => ({ ...entry, name: "All rows" })),
    }),
    barChart({
      title: "Class counts at each step",
      value: "Rows",
      bars: (Object.keys(STAGES) as (keyof typeof STAGES)[]).flatMap((stage) =>
        CLASSES.map(([key, name]) => ({
          label: name,
          name,
          panel: STAGES[stage],
          value: counts[stage][key],
        })),
      ),
    }),
    histogramChart({
      title: "Densities before and after augmentation",
      caption:
        "First seed. The original rows are nearly all legitimate, and the other two sets half frauds.",
      style: "density",
      series: densities,
    }),
    scatterChart({
      title: "Real and generated rows on two principal components",
      caption: "First seed. The components are those of the rows that CTGAN learned from.",
      x: "First component",
      y: "Second component",
      series: projections.map(({ origin, label, x, y }) => ({
        name: origin === "real" ? "Real" : NAMES.ctgan,
        panel: CLASSES[label][1],
        x,
        y,
      })),
    }),
  ];
}
