import { checkpoint, InputError, parseOptions, type RunOptions } from "@fraudkit/core";
import { quoted } from "../values/text.ts";
import { extent, findLayout, type Layout, type Sample } from "./layout.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { cellAddress } from "./names.ts";
import { type ReadOptions, type ReadSettings, readOptions } from "./options.ts";
import { SizeGuard } from "./size-guard.ts";
import { readRecords } from "./sources/index.ts";
import type { Records } from "./sources/source.ts";

/** Rows of data as the file has them, each with one cell for each of `names`. */
export interface CellBatch {
  readonly names: readonly string[];
  readonly rows: string[][];
  /** Each row's number in the file, as a spreadsheet would show it. */
  readonly rowNumbers: number[];
}

export interface RowBatch extends CellBatch {
  readonly layout: Layout;
  /** Set by formats that state their length. */
  readonly totalRows?: number;
}

const SAMPLE_ROWS = 100;

function unevenRow(path: string, number: number, row: string[], layout: Layout): InputError {
  const { names, paddedWidth, delimiter } = layout;
  const expected = Math.max(names.length, row.length === names.length ? paddedWidth : 0);
  const remedy =
    row.length < expected
      ? `The row stops short of column ${quoted(names[extent(row)])}: complete it, or remove it`
      : "Quote any cell that holds the separator, or remove the extra cells";
  const split = delimiter ? ` Cells were split at ${quoted(delimiter)}; see --delimiter.` : "";
  return new InputError(
    `${path}, row ${number}: expected ${expected} cells, but found ${row.length}. ${remedy}.${split}`,
  );
}

function fitsLayout(row: string[], { names: { length: width }, paddedWidth }: Layout): boolean {
  // Where every row ends in a separator, a short row would otherwise pass for one with a gap.
  if (row.length === width) return paddedWidth <= width || row[width - 1] !== "";
  return row.length > width && extent(row) <= width;
}

function dataRows(path: string, records: Records, layout: Layout): RowBatch {
  const { names } = layout;
  const batch: RowBatch = { layout, names, rows: [], rowNumbers: [], totalRows: records.totalRows };
  for (let index = 0; index < records.rows.length; index++) {
    const row = records.rows[index];
    const number = records.firstRow + index;
    // Where columns are declared, a row of gaps is a row all the same.
    const isBlank = extent(row) === 0 && !(records.names && row.length > 1);
    if (number < layout.firstRow || isBlank) continue;
    if (!fitsLayout(row, layout)) throw unevenRow(path, number, row, layout);
    if (row.length > names.length) row.length = names.length;
    for (let at = 0; at < row.length; at++) {
      if (row[at].length <= LIMITS.cellCharacters) continue;
      checkLimit(cellAddress(path, number, names[at]), "cellCharacters", row[at].length);
    }
    batch.rows.push(row);
    batch.rowNumbers.push(number);
  }
  return batch;
}

/** Adds to `sample` until it is full, and says whether it is. */
function fillSample(path: string, sample: Sample, records: Records, fromRow: number): boolean {
  for (const [index, row] of records.rows.entries()) {
    const length = extent(row);
    if (length === 0 || records.firstRow + index < fromRow) continue;
    checkLimit(`${path}, row ${records.firstRow + index}`, "columns", length);
    sample.numbers.push(records.firstRow + index);
    if (sample.rows.push(row) === SAMPLE_ROWS) return true;
  }
  return false;
}

/**
 * A file's rows of data, with the header found and every row's length checked. There is always
 * at least one batch. `isHeld` applies the limits of a table that is kept in memory.
 */
export async function* readRows(
  path: string,
  settings: ReadSettings,
  run: RunOptions = {},
  isHeld = false,
): AsyncGenerator<RowBatch> {
  const sample: Sample = { rows: [], numbers: [] };
  const waiting: Records[] = [];
  const guard = isHeld ? new SizeGuard(path, run) : undefined;
  let layout: Layout | undefined;
  let last: Records = { rows: [], firstRow: 1 };
  for await (const records of readRecords(path, settings)) {
    await checkpoint(run);
    last = records;
    await guard?.check(records, layout?.firstRow, layout?.names.length);
    if (layout || records.names || records.rows.some((row) => extent(row) > 0))
      waiting.push(records);
    if (!layout && !fillSample(path, sample, records, settings.header ?? 0)) continue;
    layout ??= findLayout(path, sample, records, settings, run);
    for (const ready of waiting.splice(0)) yield dataRows(path, ready, layout);
  }
  if (layout) return;
  layout = findLayout(path, sample, last, settings, run);
  for (const ready of waiting.length > 0 ? waiting : [last]) {
    yield dataRows(path, ready, layout);
  }
}

/**
 * Streams a file's cells as their original text, without deciding what they mean.
 *
 * @throws {InputError} If the file cannot be read, or a row has too few or too many cells.
 */
export function readCells(
  path: string,
  options?: ReadOptions,
  run?: RunOptions,
): AsyncIterable<CellBatch> {
  return readRows(path, parseOptions("readCells", readOptions, options), run);
}
