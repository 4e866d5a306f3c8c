import {
  type Features,
  gather,
  InputError,
  LeakError,
  type RunOptions,
  rowRange,
  selectColumns,
  takeRows,
} from "@fraudkit/core";
import type { History } from "@fraudkit/data";
import { type ColumnDrift, columnDrift } from "@fraudkit/evaluation";
import { type Detector, layoutOf } from "../detector/state.ts";
import {
  type Assessment,
  assess,
  assessByWeek,
  type ScoredRows,
  USUAL_K,
  type WeeklyAssessment,
} from "./assessment.ts";
import { contextOf } from "./context.ts";
import type { LabelledFile } from "./later-files.ts";
import { seenShare } from "./row-sketch.ts";
import { modelInputs } from "./scoring.ts";
import { withTrainedSpellings } from "./spellings.ts";

export interface ReviewOptions {
  readonly history?: History;
  /** @default the model's */
  readonly threshold?: number;
  /** The k of precision at k. @default 100 */
  readonly top?: number;
  /** Goes on although the model was trained on these rows, which flatters it. */
  readonly inSample?: boolean;
}

export interface Review {
  readonly threshold: number;
  readonly overall: Assessment;
  /** Empty without a time column. */
  readonly weeks: readonly WeeklyAssessment[];
  /** The user's own columns, the most changed first. */
  readonly drift: readonly ColumnDrift[];
  readonly scored: ScoredRows;
}

/**
 * Measures a trained detector on newly labelled rows.
 *
 * @throws {LeakError} If the model was trained on a noticeable share of them.
 */
export async function reviewDetector(
  model: Detector,
  { table, labels }: LabelledFile,
  options: ReviewOptions = {},
  run: RunOptions = {},
): Promise<Review> {
  const layout = layoutOf(model);
  const { history, threshold = model.state.threshold, top = USUAL_K } = options;
  const labelled = rowRange(0, table.rowCount).filter((row) => labels[row] >= 0);
  if (labelled.length === 0)
    throw new InputError(`${table.path} has no labelled row to evaluate on.`);
  const names = layout.formats.map(({ name }) => name);
  const rows = takeRows(
    withTrainedSpellings(model, selectColumns<Features>(table, names)),
    labelled,
  );
  const seen = seenShare(layout.sketch, rows);
  if (seen > 0 && !options.inSample) {
    throw new LeakError(
      `The model was trained on about ${Math.round(100 * seen)}% of the rows in ${table.path}, so its figures ` +
        "there would be too good. Evaluate on newer rows, or give --in-sample to see them anyway.",
    );
  }
  const scored = {
    labels: gather(Uint8Array.from(labels), labelled),
    scores: await model.score(modelInputs(model, rows, history), run),
    ...contextOf(table, layout, labelled),
  };
  const summaries = model.state.summaries.filter(({ name }) => names.includes(name));
  return {
    threshold,
    overall: assess(scored, { threshold, k: top }),
    weeks: assessByWeek(scored, { threshold, k: top }),
    drift: columnDrift(summaries, rows).sort((a, b) => b.stabilityIndex - a.stabilityIndex),
    scored,
  };
}
