import { basename } from "node:path";
import type { RunOptions } from "@fraudkit/core";
import { DAY } from "@fraudkit/data";
import {
  type Block,
  confusionChart,
  curvesOf,
  lineChart,
  precisionRecallChart,
  table,
} from "@fraudkit/experiments";
import {
  type Detector,
  layoutOf,
  loadModel,
  type Review,
  readLabelledFile,
  reviewDetector,
} from "@fraudkit/pipeline";
import { figureRows, rowsAndFrauds } from "../figures.ts";
import { labelledFileOptionsOf } from "../files.ts";
import { aligned, count, figure, percent } from "../format.ts";
import { checkReportFolder, saveReport } from "../report.ts";
import { openBackground, type SavedModelFlags } from "../saved-model.ts";
import { printResult } from "../terminal.ts";

interface EvaluateFlags extends SavedModelFlags {
  readonly top?: number;
  readonly inSample?: boolean;
  readonly out?: string;
}

/** Earlier times, up to 1980, are taken to count from the start of the file, and not from 1970. */
const LATEST_OFFSET = 3650 * DAY;

function weekRows(model: Detector, { weeks }: Review): string[][] {
  const { amount } = layoutOf(model);
  return [
    [
      "week from",
      "rows",
      "frauds",
      "average precision",
      "precision",
      "recall",
      ...(amount ? ["money caught"] : []),
    ],
    ...weeks.map(({ start, rows, frauds, averagePrecision, precision, recall, money }) => [
      start > LATEST_OFFSET
        ? new Date(1000 * start).toISOString().slice(0, 10)
        : `day ${start / DAY}`,
      ...[rows, frauds].map(count),
      ...[averagePrecision, precision, recall].map((value) => figure(value)),
      ...(money ? [percent(money.caught / money.atStake)] : []),
    ]),
  ];
}

function reportBlocks(
  { overall, weeks, drift, scored }: Review,
  [weekColumns, ...byWeek]: string[][],
): Block[] {
  const points = weeks.map(({ averagePrecision }, index) => ({
    x: index + 1,
    y: averagePrecision,
  }));
  return [
    table({
      name: "figures",
      title: "Figures",
      main: true,
      columns: ["figure", "value"],
      rows: figureRows(overall),
    }),
    confusionChart({ title: "Decisions", matrices: [overall.confusion] }),
    ...(Number.isNaN(overall.averagePrecision)
      ? []
      : [
          precisionRecallChart({
            title: "Precision and recall",
            series: [{ curves: curvesOf(scored.labels, scored.scores) }],
          }),
        ]),
    ...(weeks.length === 0
      ? []
      : [
          table({
            name: "weeks",
            title: "By week",
            main: true,
            columns: weekColumns,
            rows: byWeek,
          }),
        ]),
    ...(weeks.length < 2
      ? []
      : [
          lineChart({
            title: "Average precision by week",
            x: "week",
            y: "average precision",
            series: [{ points }],
          }),
        ]),
    table({
      name: "drift",
      title: "Drift since training",
      main: true,
      note: "A column has drifted when its population stability index is 0.1 or more, and the change is more than chance.",
      columns: ["column", "stability index", "drifted"],
      rows: drift.map(({ name, stabilityIndex, drifted }) => [
        name,
        stabilityIndex,
        drifted ? "yes" : "no",
      ]),
    }),
  ];
}

export default async function evaluate(
  modelPath: string,
  path: string,
  flags: EvaluateFlags,
  run: RunOptions,
): Promise<void> {
  const { out, threshold, top, inSample } = flags;
  if (out !== undefined)
    await checkReportFolder(out, [modelPath, path, flags.history ?? []].flat());
  const model = await loadModel<Detector>(modelPath);
  const file = await readLabelledFile(model, path, labelledFileOptionsOf(flags), run);
  const { history, unknown } = await openBackground(model, flags, () => file, run);
  if (flags.history !== undefined) history?.add(file.table, file.labels);
  const review = await reviewDetector(model, file, { history, threshold, top, inSample }, run);

  unknown.add(file.table);
  const warnings = unknown.notices();
  for (const warning of warnings) run.onNotice?.(warning);
  const { scored: _scored, ...figures } = review;
  const result = { ...figures, warnings };
  const statement =
    `${basename(path)}: ${rowsAndFrauds(review.overall)}, at a threshold of ${review.threshold.toPrecision(3)}.` +
    (inSample ? " Rows that the model was trained on are allowed, and flatter it." : "");
  const byWeek = weekRows(model, review);
  if (out !== undefined) {
    const section = {
      name: "evaluation",
      title: `Evaluation of ${basename(modelPath)}`,
      dataStatement: statement,
    };
    await saveReport(out, { ...section, blocks: reportBlocks(review, byWeek) }, [], result);
  }
  const drifted = review.drift.filter((column) => column.drifted);
  printResult(flags.json, result, [
    statement,
    aligned(figureRows(review.overall)),
    review.weeks.length > 0 ? aligned(byWeek) : undefined,
    drifted.length === 0
      ? "No column has drifted since training."
      : `Drifted since training (stability index): ${drifted.map(({ name, stabilityIndex }) => `"${name}" (${figure(stabilityIndex, 2)})`).join(", ")}.`,
    out && `The report is in ${out}.`,
  ]);
}
