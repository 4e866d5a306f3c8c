import { MODE_NAMES, type Table, type TableCell, table } from "@fraudkit/experiments";
import { type BothModes, type Choice, choicesOf } from "./findings.ts";
import {
  FAST_MODELS,
  IMPUTER_NAMES,
  IMPUTERS,
  MODEL_NAMES,
  MODELS,
  SOURCE_NAMES,
  SOURCES,
  type Source,
  TREE_IMPUTERS,
} from "./grid.ts";
import * as paper from "./paper.ts";

export const VERSIONS = [MODE_NAMES["leak-free"], MODE_NAMES.published, "Paper"];
const TIMES_NOTE =
  "Ours are CPU seconds on one thread, for fitting and scoring. The paper's come from other software and hardware.";

export function leakTable([leakFree, published]: BothModes): Table {
  return table({
    name: "where-the-accuracy-comes-from",
    title: "Accuracy with KNN imputation, by what the imputer sees",
    main: true,
    percent: true,
    columns: [
      "Model",
      "Training rows (leak-free)",
      "Test rows too",
      "Test rows and labels (as published)",
      "Paper",
    ],
    rows: MODELS.map((model, i) => [
      MODEL_NAMES[model],
      leakFree.of("knn", model),
      published.runs.series({ imputer: "knn-without-label", model, metric: "accuracy" }),
      published.of("knn", model),
      paper.IMPUTED.knn.accuracy[i] / 100,
    ]),
  });
}

export function countsTable([leakFree]: BothModes): Table {
  const ours = leakFree.details("knn").slice(0, 1);
  const splits = [
    ...ours.map(({ details }) => ({
      of: "Ours, first seed",
      train: details.trainCounts,
      test: details.testCounts,
    })),
    { of: "Paper", ...paper.SPLIT_COUNTS },
  ];
  return table({
    name: "table-2-counts",
    title: "Table 2: rows of the merged table",
    columns: [
      "Version",
      "Training, legitimate",
      "Training, fraud",
      "Test, legitimate",
      "Test, fraud",
    ],
    rows: splits.map(({ of, train, test }) => [
      of,
      train.legitimate,
      train.fraud,
      test.legitimate,
      test.fraud,
    ]),
  });
}

export function metricsTable(modes: BothModes, dataset: Source | "merged"): Table {
  const number = { ulb: 4, amexpert: 5, merged: 7 }[dataset];
  const rows = dataset === "merged" ? "knn" : dataset;
  const printed = Object.entries(paper.METRICS[dataset]);
  const metrics = [...printed.map(([metric]) => metric), "roc-auc", "average-precision"];
  return table({
    name: `table-${number}-${dataset}`,
    title: `Table ${number}: ${dataset === "merged" ? "merged, with KNN imputation" : `${SOURCE_NAMES[dataset]} alone`}`,
    note: "Precision, recall and F1 are means over the two classes, as the paper's appear to be.",
    percent: true,
    columns: [
      "Model",
      "Version",
      "Accuracy",
      "Precision",
      "Recall",
      "F1",
      "AUC",
      "Average precision",
    ],
    rows: MODELS.flatMap((model, i) =>
      [
        ...modes.map((findings) => metrics.map((metric) => findings.of(rows, model, metric))),
        [...printed.map(([, values]) => values[i] / 100), Number.NaN, Number.NaN],
      ].map((cells, version) => [MODEL_NAMES[model], VERSIONS[version], ...cells]),
    ),
  });
}

export function sourceTimesTable([leakFree]: BothModes): Table {
  return table({
    name: "tables-4-5-seconds",
    title: "Tables 4 and 5: seconds on each source alone",
    note: TIMES_NOTE,
    digits: 2,
    columns: [
      "Model",
      ...SOURCES.flatMap((source) => [SOURCE_NAMES[source], `${SOURCE_NAMES[source]}, paper`]),
    ],
    rows: MODELS.map((model, i) => [
      MODEL_NAMES[model],
      ...SOURCES.flatMap((source) => [
        leakFree.modelSeconds(source, model),
        paper.TRAINING_SECONDS[source][i],
      ]),
    ]),
  });
}

export function imputerTables(modes: BothModes): Table[] {
  const [leakFree] = modes;
  const rows = (cells: (choice: Choice, i: number) => TableCell[]): TableCell[][] =>
    choicesOf(IMPUTERS).map((choice) => [
      IMPUTER_NAMES[choice.imputer],
      MODEL_NAMES[choice.model],
      ...cells(choice, MODELS.indexOf(choice.model)),
    ]);
  return [
    table({
      name: "table-6-accuracy",
      title: "Table 6: accuracy on the merged table",
      main: true,
      percent: true,
      columns: ["Imputer", "Model", ...VERSIONS, "Average precision, leak-free"],
      rows: rows(({ imputer, model }, i) => [
        ...modes.map((findings) => findings.of(imputer, model)),
        paper.IMPUTED[imputer].accuracy[i] / 100,
        leakFree.of(imputer, model, "average-precision"),
      ]),
    }),
    table({
      name: "table-6-seconds",
      title: "Table 6: seconds on the merged table, leak-free",
      note: TIMES_NOTE,
      digits: 2,
      columns: [
        "Imputer",
        "Model",
        "Imputing",
        "Training",
        "Total",
        "Imputing, paper",
        "Training, paper",
        "Total, paper",
      ],
      rows: rows(({ imputer, model }, i) => {
        const [imputing, training] = [
          paper.IMPUTED[imputer].seconds,
          paper.TRAINING_SECONDS[imputer][i],
        ];
        return [
          leakFree.imputeSeconds(imputer),
          leakFree.modelSeconds(imputer, model),
          leakFree.totalSeconds({ imputer, model }),
          imputing,
          training,
          imputing + training,
        ];
      }),
    }),
  ];
}

export function multipleTable(modes: BothModes): Table {
  const metrics = ["rubin-accuracy", "rubin-standard-error", "accuracy"];
  return table({
    name: "multiple-imputation",
    title: "Accuracy with single and multiple imputation",
    note: "Rubin's rules pool the accuracies of the draws. The last column averages the draws' scores, and then decides.",
    percent: true,
    columns: [
      "Version",
      "Imputer",
      "Model",
      "Single",
      "Multiple, by Rubin's rules",
      "Its standard error",
      "Multiple, mean score",
    ],
    rows: modes.flatMap((findings, version) =>
      TREE_IMPUTERS.flatMap((imputer) =>
        FAST_MODELS.map((model) => [
          VERSIONS[version],
          IMPUTER_NAMES[imputer],
          MODEL_NAMES[model],
          findings.of(imputer, model),
          ...metrics.map((metric) =>
            findings.runs.series({ imputer: `${imputer}-multiple`, model, metric }),
          ),
        ]),
      ),
    ),
  });
}

export function cbpmTable(modes: BothModes): Table {
  const choices = choicesOf(["knn"]);
  const parts = ["benefitScore", "costScore", "score"] as const;
  const versions: TableCell[][][] = [
    ...modes.map((findings) => [
      ...parts.map((part) => findings.cbpm(choices, part)),
      findings.cbpm(choices, "onParetoFront").map(({ mean }) => mean),
    ]),
    [...parts.map((part) => paper.CBPM[part]), MODELS.map(() => Number.NaN)],
  ];
  return table({
    name: "table-10-cbpm",
    title: "Table 10: CBPM of the six models with KNN imputation",
    note:
      "φ scales accuracy, ρ scales total time, and CBPM is their product. The paper's ρ does not " +
      "follow from its printed times, and its φ uses the range of all 24 rows of Table 6.",
    columns: ["Model", "Version", "φ", "ρ", "CBPM", "Share of seeds on the Pareto front"],
    rows: MODELS.flatMap((model, i) =>
      versions.map((columns, version) => [
        MODEL_NAMES[model],
        VERSIONS[version],
        ...columns.map((column) => column[i]),
      ]),
    ),
  });
}
