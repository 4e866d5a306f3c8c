import { catalogue } from "@fraudkit/data";
import {
  type Block,
  heading,
  type Mode,
  paragraph,
  type Runs,
  type Series,
  table,
} from "@fraudkit/experiments";
import { METRIC_NAMES, NAMES, type TestSplit } from "../common/names.ts";
import { JUDGED_SPLIT } from "./claims.ts";
import { KEPT_FRACTION, MODELS } from "./grid.ts";
import { ORIGINS } from "./rows.ts";

const PAPER_KEPT_ROWS = 113_726;

/** The figures that the paper's text gives. Its tables are not in the copy we read. */
const PAPER_FIGURES = [
  ["gradient-boosting", "roc-auc", 0.952],
  ["gradient-boosting", "recall", 0.8799],
  ["ann", "accuracy", 0.8886],
  ["nearest-neighbors", "f1", 0.8705],
  ["logistic-regression", "recall", 0.7449],
] as const;

const count = (rows: number): string => Math.round(rows).toLocaleString("en-US");

/** The arithmetic by which we infer that the paper augmented before it split. */
function inference(): Block {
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
    { main: true },
  );
}

export function leakBlocks(runs: Runs): Block[] {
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
      main: true,
      note: "The paper's are quoted from its text, and were measured on the whole file with another CTGAN.",
      columns: ["Classifier", "Metric", "Paper", "As published", "Leak-free, natural share"],
      rows: PAPER_FIGURES.map(([model, metric, value]) => [
        NAMES[model],
        METRIC_NAMES[metric],
        value,
        ...(["published", "leak-free"] as const).map((mode) =>
          eaCt.series({ mode, split: JUDGED_SPLIT[mode], model, metric }),
        ),
      ]),
    }),
  ];
}
