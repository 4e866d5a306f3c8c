import {
  type Column,
  columnNamed,
  type Features,
  flagScores,
  InputError,
  type RunOptions,
} from "@fraudkit/core";
import { type Cell, checkCsvName, readBatches, writeCsv } from "@fraudkit/data";
import {
  type Detector,
  explainScores,
  type LabelledFile,
  layoutOf,
  loadModel,
  mainReasons,
  modelInputs,
  readLabelledFile,
} from "@fraudkit/pipeline";
import { checkOutput, labelledFileOptionsOf, readOptionsOf } from "../files.ts";
import { count, percent } from "../format.ts";
import { openBackground, type SavedModelFlags } from "../saved-model.ts";
import { printResult } from "../terminal.ts";

interface ScoreFlags extends SavedModelFlags {
  readonly keep?: string[];
  readonly explain?: boolean;
  readonly reasons: number;
  readonly out: string;
}

function headerOf(keep: readonly string[], reasonCount: number): string[] {
  const reasons = Array.from({ length: reasonCount }, (_, index) => [
    `reason_${index + 1}`,
    `value_${index + 1}`,
    `effect_${index + 1}`,
  ]);
  const header = [...keep, "score", "flagged", ...reasons.flat()];
  const repeated = header.find((name, index) => header.indexOf(name) < index);
  if (repeated)
    throw new InputError(
      `--keep would give the output two columns named "${repeated}". Leave it out, or rename it.`,
    );
  return header;
}

function valueCell({ categories, values }: Column, row: number): Cell {
  const value = values[row];
  if (categories) return categories[value];
  // History features are single-precision numbers, whose later digits are noise.
  return Math.fround(value) === value && value % 1 ? Number(value.toPrecision(7)) : value;
}

async function reasonCells(
  model: Detector,
  inputs: Features,
  reasonCount: number,
  run: RunOptions,
): Promise<(row: number) => Cell[]> {
  if (reasonCount === 0) return () => [];
  const effects = await explainScores(model, inputs, run);
  return (row) => {
    const cells = mainReasons(effects, row, reasonCount).flatMap(({ column, effect }) => [
      column,
      valueCell(columnNamed(inputs, column), row),
      Number(effect.toPrecision(4)),
    ]);
    return Array.from({ length: 3 * reasonCount }, (_, index) => cells[index]);
  };
}

async function readAsOwnHistory(
  model: Detector,
  path: string,
  flags: ScoreFlags,
  run: RunOptions,
): Promise<LabelledFile> {
  try {
    return await readLabelledFile(model, path, labelledFileOptionsOf(flags), run);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(
      "This model needs earlier labelled transactions: give them with --history; the training file will do. " +
        `The scored file cannot serve as its own history. ${cause.message}`,
      { cause },
    );
  }
}

export default async function score(
  modelPath: string,
  path: string,
  flags: ScoreFlags,
  run: RunOptions,
): Promise<void> {
  const { keep = [], out } = flags;
  checkCsvName(out);
  await checkOutput(out, [modelPath, path, flags.history ?? []].flat());
  const model = await loadModel<Detector>(modelPath);
  const reading = { ...readOptionsOf(flags), formats: layoutOf(model).formats };
  const threshold = flags.threshold ?? model.state.threshold;
  const reasonCount = flags.explain ? Math.min(flags.reasons, model.schema.length) : 0;
  const header = headerOf(keep, reasonCount);

  const quiet = { ...run, onProgress: undefined };
  const { history, unknown } = await openBackground(
    model,
    flags,
    () => readAsOwnHistory(model, path, flags, run),
    run,
  );
  // Rows may be in any order, so all of them join the history before any is scored.
  if (history && flags.history !== undefined) {
    for await (const batch of readBatches(path, reading, quiet)) history.add(batch);
  }

  const totals = { rows: 0, flagged: 0 };
  async function* scoredBatches(): AsyncGenerator<Cell[][]> {
    for await (const batch of readBatches(path, { ...reading, keep }, quiet)) {
      unknown.add(batch);
      const inputs = modelInputs(model, batch, history);
      const scores = await model.score(inputs, quiet);
      const flagged = flagScores(scores, threshold);
      const reasons = await reasonCells(model, inputs, reasonCount, quiet);
      yield Array.from(scores, (value, row) => [
        ...batch.kept.map(({ cells }) => cells[row]),
        value,
        flagged[row],
        ...reasons(row),
      ]);
      totals.rows += batch.rowCount;
      totals.flagged += flagged.reduce((sum, flag) => sum + flag, 0);
      run.onProgress?.({ stage: "rows scored", done: totals.rows, total: Infinity });
    }
  }
  await writeCsv(out, header, scoredBatches());

  const warnings = unknown.notices();
  for (const warning of warnings) run.onNotice?.(warning);
  printResult(flags.json, { out, threshold, ...totals, warnings }, [
    `Scored ${count(totals.rows)} rows into ${out}. ${count(totals.flagged)} (${percent(totals.flagged / totals.rows)}) ` +
      `are flagged, at a threshold of ${threshold.toPrecision(3)}.`,
  ]);
}
