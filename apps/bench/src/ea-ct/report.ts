import {
  type Block,
  barChart,
  combineSeries,
  dotChart,
  heading,
  MODE_NAMES,
  type Runs,
  rocChart,
  type Table,
  table,
} from "@fraudkit/experiments";
import { mode as commonest } from "simple-statistics";
import { METRIC_NAMES, metricInText, NAMES, SHARE_NAMES, type TestSplit } from "../common/names.ts";
import type { Results } from "../protocol.ts";
import { JUDGED_SPLIT } from "./claims.ts";
import { dataBlocks, qualityBlocks } from "./data-report.ts";
import type { Details } from "./details.ts";
import { ARMS, type Arm, MODELS, MODES } from "./grid.ts";
import { leakBlocks } from "./leak-report.ts";

const METRICS = ["accuracy", "recall", "f1", "roc-auc", "average-precision"] as const;
const SETS = ["none", "tuned-threshold", ...ARMS] as const;

function performanceTable(runs: Runs, split: TestSplit): Table {
  const sets = [
    { label: `${NAMES["ea-ct"]}, leak-free`, mode: "leak-free", sampler: "ea-ct" },
    { label: `${NAMES["ea-ct"]}, as published`, mode: "published", sampler: "ea-ct" },
    { label: NAMES.none, mode: "leak-free", sampler: "none" },
  ] as const;
  return table({
    name: `performance-${split}`,
    title: `The six classifiers, ${SHARE_NAMES[split]}`,
    main: split === "test-natural",
    digits: 4,
    note: "Leak-free EA-CT uses a threshold tuned on validation rows at the natural share. The other rows use 0.5.",
    columns: ["Training set", "Classifier", ...METRICS.map((metric) => METRIC_NAMES[metric])],
    rows: sets.flatMap(({ label, ...set }) =>
      MODELS.map((model) => [
        label,
        NAMES[model],
        ...METRICS.map((metric) => runs.series({ ...set, split, model, metric })),
      ]),
    ),
  });
}

function ablationTable(runs: Runs, split: TestSplit, metric: "f1" | "average-precision"): Table {
  const measured = runs.where({ mode: "leak-free", split, metric });
  return table({
    name: `ablation-${metric}-${split}`,
    title: `Leak-free ablation: ${metricInText(metric)}, ${SHARE_NAMES[split]}`,
    main: split === "test-natural",
    note:
      metric === "f1"
        ? "Every row but the first has its threshold tuned on validation rows."
        : undefined,
    columns: ["Training set", ...MODELS.map((model) => NAMES[model])],
    rows: SETS.map((sampler) => [
      NAMES[sampler],
      ...MODELS.map((model) => measured.series({ sampler, model })),
    ]),
  });
}

function rivalBlocks(runs: Runs): Block[] {
  const contests = MODES.flatMap((mode) => {
    const f1 = runs.where({ split: JUDGED_SPLIT[mode], metric: "f1" });
    const rival = f1.series({ model: "esmote-gan" });
    const panel = `${MODE_NAMES[mode]}, ${SHARE_NAMES[JUDGED_SPLIT[mode]]}`;
    return MODELS.map((model) => {
      const own = f1.series({ mode, sampler: "ea-ct", model });
      return {
        panel,
        model,
        own,
        rival,
        gain: combineSeries("gain", [own, rival], ([a, b]) => a - b),
      };
    });
  });
  return [
    heading("Against ESMOTE-GAN"),
    table({
      name: "against-esmote-gan",
      title: "F1 against ESMOTE-GAN, and the improvement",
      note: "ESMOTE-GAN has its own forests, and is always leak-free, with a threshold tuned at the natural share.",
      columns: ["EA-CT", "Classifier", "EA-CT's F1", "ESMOTE-GAN's F1", "Improvement"],
      rows: contests.map(({ panel, model, own, rival, gain }) => [
        panel,
        NAMES[model],
        own,
        rival,
        gain,
      ]),
    }),
    barChart({
      title: "EA-CT's improvement in F1 over ESMOTE-GAN",
      caption: "Means over seeds, with one SD on each side. Below zero, ESMOTE-GAN is the better.",
      value: "Difference in F1",
      bars: contests.map(({ panel, model, gain }) => ({
        panel,
        label: NAMES[model],
        value: gain.mean,
        sd: gain.sd,
      })),
    }),
  ];
}

function performanceFigure(runs: Runs): Block {
  const views = [
    ["Leak-free, natural share", "leak-free", "test-natural", ""],
    ["As published, balanced", "published", "test-balanced", ""],
    ["Leak-free, balanced", "leak-free", "test-balanced", "untuned-"],
  ] as const;
  return dotChart({
    title: "EA-CT's performance in each mode",
    caption:
      "Means over seeds, with one SD on each side. The two balanced series use the threshold 0.5, " +
      "so they differ by the procedure alone. At the natural share, the threshold is tuned.",
    value: "Score",
    dots: (["accuracy", "recall", "f1", "roc-auc"] as const).flatMap((shown) =>
      MODELS.flatMap((model) =>
        views.map(([name, mode, split, prefix]) => {
          const metric = shown === "roc-auc" ? shown : prefix + shown;
          const { mean, sd } = runs.series({ mode, sampler: "ea-ct", split, model, metric });
          return { panel: METRIC_NAMES[shown], label: NAMES[model], name, value: mean, sd };
        }),
      ),
    ),
  });
}

function performanceBlocks({ runs, cells }: Results<Arm, Details>): Block[] {
  const eaCt = cells.filter(({ cell }) => cell.sampler === "ea-ct");
  return [
    performanceFigure(runs),
    rocChart({
      title: "ROC curves with EA-CT",
      caption: "First seed.",
      series: eaCt
        .toReversed()
        .flatMap(({ cell, details }) =>
          details.trials.flatMap(({ model, curves }) =>
            curves ? { name: NAMES[model], panel: MODE_NAMES[cell.mode], curves } : [],
          ),
        ),
    }),
    table({
      name: "chosen-settings",
      title: "The setting chosen most often with EA-CT",
      columns: ["Classifier", ...MODES.map((mode) => MODE_NAMES[mode])],
      rows: MODELS.map((model) => [
        NAMES[model],
        ...MODES.map((mode) => {
          const trials = eaCt
            .filter(({ cell }) => cell.mode === mode)
            .flatMap(({ details }) => details.trials.filter((trial) => trial.model === model));
          return trials.length > 0
            ? `${trials[0].setting} ${commonest(trials.map(({ value }) => value))}`
            : "";
        }),
      ]),
    }),
  ];
}

export function report(results: Results<Arm, Details>): Block[] {
  const { runs, cells } = results;
  const portrait = cells.find(({ details }) => details.portrait)?.details.portrait;
  return [
    heading("EA-CT in both modes"),
    ...(Object.keys(SHARE_NAMES) as TestSplit[]).map((split) => performanceTable(runs, split)),
    ...performanceBlocks(results),
    ...leakBlocks(runs),
    heading("What each step adds"),
    ...(["test-natural", "test"] as const).flatMap((split) => [
      ablationTable(runs, split, "f1"),
      ablationTable(runs, split, "average-precision"),
    ]),
    ...rivalBlocks(runs),
    ...qualityBlocks(runs),
    ...(portrait ? dataBlocks(portrait) : []),
  ];
}
