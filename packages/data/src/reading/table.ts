import { stat } from "node:fs/promises";
import {
  type Column,
  concatenate,
  type Features,
  InputError,
  parseOptions,
  type RunOptions,
} from "@fraudkit/core";
import type { ColumnFormat } from "../values/formats.ts";
import { DistinctGuard } from "./distinct-guard.ts";
import type { Layout } from "./layout.ts";
import { LIMITS } from "./limits.ts";
import { lookAlikeNotice } from "./look-alikes.ts";
import { indexOfName } from "./names.ts";
import { type ReadOptions, type ReadSettings, readOptions } from "./options.ts";
import { collect, collectAs, type PlannedColumn, planColumns, surveyReadIt } from "./plan.ts";
import { type RowBatch, readRows } from "./rows.ts";
import { settleFormats } from "./settle.ts";
import { checkRereadable } from "./sources/source.ts";
import { ColumnSurvey } from "./survey.ts";

/** A file's columns, each with one kind. */
export interface Table extends Features {
  readonly path: string;
  /** How each column is written. Give them to a later read to get the same kinds. */
  readonly formats: readonly ColumnFormat[];
  /** Each row's number in the file, as a spreadsheet would show it. */
  readonly rowNumbers: Int32Array;
  readonly layout: Layout;
  /** The options that it was read with. */
  readonly settings: ReadSettings;
}

interface FirstPass {
  readonly layout: Layout;
  readonly planned: readonly PlannedColumn[];
  /** Columns whose builders were given text, not values. */
  readonly asText: ReadonlySet<PlannedColumn>;
  /** One array for each batch. */
  readonly rowNumbers: Int32Array[];
}

const SPARE_ROOM = 1.25;

/** A wrong guess only costs a second pass. */
function startsAsText({ expected, position }: PlannedColumn, rows: readonly string[][]): boolean {
  if (expected) return expected.type === "text";
  const survey = new ColumnSurvey([]);
  for (const row of rows.slice(0, 100)) survey.add(row[position], 0);
  const { word, number, time, boolean } = survey.counts;
  return word > number + time + boolean || survey.first.code !== undefined;
}

/** Judged from the first rows of delimited text. Growing a column costs more than filling it. */
async function likelyRowCount(
  path: string,
  { rows, layout, totalRows }: RowBatch,
): Promise<number> {
  if (layout.delimiter === undefined) return totalRows ?? 0;
  const first = rows.slice(0, 100);
  const rowBytes = (first.join().length + 1) / first.length;
  const estimate = (SPARE_ROOM * (await stat(path)).size) / rowBytes;
  return Math.ceil(Math.min(estimate, LIMITS.rows, LIMITS.cells / layout.names.length));
}

/** Surveys every cell, and keeps what most files turn out to hold: plain numbers, dates and text. */
async function firstPass(
  path: string,
  settings: ReadSettings,
  guard: DistinctGuard,
  run: RunOptions,
): Promise<FirstPass> {
  let pass: FirstPass | undefined;
  for await (const batch of readRows(path, settings, run, true)) {
    if (batch.rows.length === 0) continue;
    if (!pass) {
      const planned = planColumns(path, batch.layout, settings);
      const asText = new Set(planned.filter((column) => startsAsText(column, batch.rows)));
      pass = { layout: batch.layout, planned, asText, rowNumbers: [] };
      const rowCount = await likelyRowCount(path, batch);
      for (const { builder } of planned) builder.reserve(rowCount);
    }
    for (const column of pass.planned) collect(column, pass.asText.has(column), batch);
    pass.rowNumbers.push(new Int32Array(batch.rowNumbers));
    await guard.check(pass.asText, batch.totalRows);
  }
  if (!pass) throw new InputError(`${path} has column names, but no rows of data.`);
  return pass;
}

/** Reads again the columns whose meaning was known only at the end of the file. */
async function secondPass(
  { path, settings, rowCount }: Pick<Table, "path" | "settings" | "rowCount">,
  pending: ReadonlyMap<PlannedColumn, ColumnFormat>,
  guard: DistinctGuard,
  signal?: AbortSignal,
): Promise<void> {
  await checkRereadable(path);
  for (const { builder } of pending.keys()) {
    builder.clear();
    builder.reserve(rowCount);
  }
  let count = 0;
  for await (const batch of readRows(path, settings, { signal })) {
    for (const [column, format] of pending) collectAs(column, format, batch);
    count += batch.rows.length;
    await guard.check(pending.keys(), rowCount);
  }
  if (count !== rowCount) throw fileChanged(path);
}

export function fileChanged(path: string): InputError {
  return new InputError(`${path} changed while it was in use. Try again once it is complete.`);
}

/**
 * Reads a CSV, TSV, xlsx, Parquet, JSON Lines, ARFF or KEEL file. Text may be gzipped. The header
 * and each column's kind are found from the whole file, and choices are told to `run.onNotice`.
 *
 * @throws {InputError} Naming the file, row, column and remedy, for what is wrong or ambiguous.
 */
export async function readTable(
  path: string,
  options?: ReadOptions,
  run: RunOptions = {},
): Promise<Table> {
  const settings = parseOptions("readTable", readOptions, options);
  const guard = new DistinctGuard(path, settings, run);
  const { layout, planned, asText, rowNumbers } = await firstPass(path, settings, guard, run);
  const isSpacer = ({ position, survey, expected }: PlannedColumn): boolean =>
    !expected &&
    !layout.header[position].trim() &&
    layout.header.some(Boolean) &&
    Object.keys(survey.first).length === 0;
  const kept = planned.filter((column) => !isSpacer(column));
  const file = { path, settings, delimiter: layout.delimiter, notify: run.onNotice };
  const settled = settleFormats(file, kept);
  const pending = new Map(
    kept
      .map((column, index) => [column, settled[index]] as const)
      .filter(([column, format]) =>
        asText.has(column) ? format.type !== "text" : !surveyReadIt(column, format),
      ),
  );
  const numbers = concatenate(rowNumbers);
  const table = { path, settings, rowCount: numbers.length };
  if (pending.size > 0) await secondPass(table, pending, guard, run.signal);
  const formats = settled.map((format, index) =>
    format.type === "text" && !settings.formats
      ? { ...format, ...kept[index].builder.textStyle() }
      : format,
  );
  const columns = kept.map(({ builder }, index) => builder.take(formats[index], numbers));
  for (const [index, column] of columns.entries()) {
    // A column that was asked for as text may be the label, whose letter case does not matter.
    const notice = !kept[index].expected && lookAlikeNotice(path, column);
    if (notice) run.onNotice?.(notice);
  }
  return { ...table, layout, columns, formats, rowNumbers: numbers };
}

/**
 * The column with this name, regardless of letter case and spacing.
 *
 * @throws {InputError} Offering the nearest name, if there is none.
 */
export function findColumn(
  { path, columns }: Pick<Table, "path" | "columns">,
  name: string,
): Column {
  return columns[
    indexOfName(
      path,
      columns.map((column) => column.name),
      name,
    )
  ];
}
