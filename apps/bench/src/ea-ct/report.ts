import {
  type Block,
  barChart,
  combineSeries,
  heading,
  type Mode,
  type Runs,
  rocChart,
  type Series,
  type Split,
  type Table,
  table,
} from "@fraudkit/experiments";
import { mode as commonest } from "simple-statistics";
import type { Results } from "../protocol.ts";
import { JUDGED_SPLIT } from "./claims.ts";
import { dataBlocks, inference, qualityBlocks } from "./data-report.ts";
import type { Details } from "./details.ts";
import { ARMS, type Arm, MODELS, NAMES } from "./grid.ts";
import { ORIGINS } from "./rows.ts";

const MODES = { "leak-free": "Leak-free", published: "As published" } as const;
const MODE_KEYS = Object.keys(MODES) as Mode[];
const METRICS = {
  accuracy: "Accuracy",
  recall: "Recall",
  f1: "F1",
  "roc-auc": "AUC",
  "average-precision": "Average precision",
};
const SHARES = {
  "test-natural": "at the natural fraud share",
  "test-balanced": "at a balanced fraud share",
  test: "unweighted",
} as const;
const SETS = ["none", "tuned-threshold", ...ARMS] as const;

type TestSplit = Split & keyof typeof SHARES;

/** The figures that the paper's text gives. Its tables are not in the copy we read. */
const PAPER_FIGURES = [
  ["gradient-boosting", "roc-auc", 0.952],
  ["gradient-boosting", "recall", 0.8799],
  ["ann", "accuracy", 0.8886],
  ["nearest-neighbors", "f1", 0.8705],
  ["logistic-regression", "recall", 0.7449],
] as const;

function performanceTable(runs: Runs, split: TestSplit): Table {
  const sets = [
    { label: `${NAMES["ea-ct"]}, leak-free`, mode: "leak-free", sampler: "ea-ct" },
    { label: `${NAMES["ea-ct"]}, as published`, mode: "published", sampler: "ea-ct" },
    { label: NAMES.none, mode: "leak-free", sampler: "none" },
  ] as const;
  return table({
    name: `performance-${split}`,
    title: `The six classifiers, ${SHARES[split]}`,
    main: split === "test-natural",
    note: "Leak-free EA-CT uses a threshold tuned on validation rows at the natural share. The other rows use 0.5.",
    columns: ["Training set", "Classifier", ...Object.values(METRICS)],
    rows: sets.flatMap(({ label, ...set }) =>
      MODELS.map((model) => [
        label,
        NAMES[model],
        ...Object.keys(METRICS).map((metric) => runs.series({ ...set, split, model, metric })),
      ]),
    ),
  });
}

function ablationTable(runs: Runs, split: TestSplit, metric: "f1" | "average-precision"): Table {
  const measured = runs.where({ mode: "leak-free", split, metric });
  return table({
    name: `ablation-${metric}-${split}`,
    title: `Leak-free ablation: ${METRICS[metric]}, ${SHARES[split]}`,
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

function leakBlocks(runs: Runs): Block[] {
  const eaCt = runs.where({ sampler: "ea-ct" });
  const published = eaCt.where({ mode: "published", split: "test" });
  const origins = { real: "Real", adasyn: NAMES.adasyn, ctgan: NAMES.ctgan };
  const f1 = (mode: Mode, split: TestSplit, metric = "f1"): Series[] =>
    MODELS.map((model) => eaCt.series({ mode, split, metric, model }));
  const steps = {
    "As published: mostly synthetic test rows, balanced, threshold 0.5": f1(
      "published",
      "test-balanced",
    ),
    "The same rows, weighted to the natural share": f1("published", "test-natural"),
    "Leak-free: real test rows, balanced, threshold 0.5": f1(
      "leak-free",
      "test-balanced",
      "untuned-f1",
    ),
    "The same rows, at the natural share": f1("leak-free", "test-natural", "untuned-f1"),
    "The same, with a tuned threshold": f1("leak-free", "test-natural"),
  };
  return [
    heading("How much comes from testing on synthetic rows"),
    inference(),
    table({
      name: "leak-and-share",
      title: "F1 of EA-CT, with the leak and the fraud share taken apart",
      main: true,
      note:
        "Rows 1 and 3, and rows 2 and 4, have the same share and threshold, and differ in procedure. " +
        "Synthetic test rows can err either way: ADASYN's lie between training rows, which flatters, " +
        "and CTGAN's labels are only as right as the generator, which can lower a score.",
      columns: ["Procedure", ...MODELS.map((model) => NAMES[model])],
      rows: Object.entries(steps).map(([step, scores]) => [step, ...scores]),
    }),
    table({
      name: "published-test-rows",
      title: "What the published test set is made of",
      digits: 1,
      columns: ["Origin", "Legitimate rows", "Frauds"],
      rows: ORIGINS.map((origin) => [
        origins[origin],
        ...["legitimate", "frauds"].map((kind) =>
          published.series({ metric: `${origin}-${kind}` }),
        ),
      ]),
    }),
    table({
      name: "published-recall-by-origin",
      title: "Recall as published, by the origin of the test fraud",
      note: "The real frauds are few, and their ADASYN offspring were trained on.",
      columns: ["Origin", ...MODELS.map((model) => NAMES[model])],
      rows: ORIGINS.map((origin) => [
        origins[origin],
        ...MODELS.map((model) => published.series({ model, metric: `recall-${origin}` })),
      ]),
    }),
    table({
      name: "paper-figures",
      title: "The paper's figures beside ours",
      note: "The paper's are quoted from its text, and were measured on the whole file with another CTGAN.",
      columns: ["Classifier", "Metric", "Paper", "As published", "Leak-free, natural share"],
      rows: PAPER_FIGURES.map(([model, metric, value]) => [
        NAMES[model],
        METRICS[metric],
        value,
        ...MODE_KEYS.toReversed().map((mode) =>
          eaCt.series({ mode, split: JUDGED_SPLIT[mode], model, metric }),
        ),
      ]),
    }),
  ];
}

function rivalBlocks(runs: Runs): Block[] {
  const contests = MODE_KEYS.flatMap((mode) => {
    const f1 = runs.where({ split: JUDGED_SPLIT[mode], metric: "f1" });
    const rival = f1.series({ model: "esmote-gan" });
    const panel = `${MODES[mode]}, ${SHARES[JUDGED_SPLIT[mode]]}`;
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

function performanceFigures({ runs, cells }: Results<Arm, Details>): Block[] {
  const eaCt = cells.filter(({ cell }) => cell.sampler === "ea-ct");
  return [
    barChart({
      title: "EA-CT's performance in each mode",
      caption:
        "Leak-free at the natural fraud share; as published on its balanced, mostly synthetic test rows.",
      value: "Score",
      bars: (["accuracy", "recall", "f1", "roc-auc"] as const).flatMap((metric) =>
        MODELS.flatMap((model) =>
          MODE_KEYS.map((mode) => {
            const { mean: value, sd } = runs.series({
              mode,
              sampler: "ea-ct",
              split: JUDGED_SPLIT[mode],
              model,
              metric,
            });
            return { panel: METRICS[metric], label: NAMES[model], name: MODES[mode], value, sd };
          }),
        ),
      ),
    }),
    rocChart({
      title: "ROC curves with EA-CT",
      caption: "First seed.",
      series: eaCt
        .toReversed()
        .flatMap(({ cell, details }) =>
          details.trials.flatMap(({ model, curves }) =>
            curves ? { name: NAMES[model], panel: MODES[cell.mode], curves } : [],
          ),
        ),
    }),
    table({
      name: "chosen-settings",
      title: "The setting chosen most often with EA-CT",
      columns: ["Classifier", ...Object.values(MODES)],
      rows: MODELS.map((model) => [
        NAMES[model],
        ...MODE_KEYS.map((mode) => {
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
    ...(Object.keys(SHARES) as TestSplit[]).map((split) => performanceTable(runs, split)),
    ...performanceFigures(results),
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
