import { readFile, stat } from "node:fs/promises";
import { InputError, suggestName } from "@fraudkit/core";
import { unzipEntries } from "../../unzip.ts";
import { quoted } from "../../values/text.ts";
import { BYTES_PER_CELL, checkLimit, LIMITS } from "../limits.ts";
import { nameKey } from "../names.ts";
import { expectedNames, type ReadSettings } from "../options.ts";
import { cellText, inRecords, type Records, unreadable } from "./source.ts";

interface Sheet {
  readonly sheet: string;
  readonly data: readonly (readonly unknown[])[];
}

const HEADER_ROWS = 100;

function hasNames({ data }: Sheet, names: readonly string[]): boolean {
  return data.slice(0, HEADER_ROWS).some((row) => {
    const keys = new Set(row.map((cell) => nameKey(cellText(cell))));
    return names.every((name) => keys.has(nameKey(name)));
  });
}

function chooseSheet(path: string, sheets: readonly Sheet[], settings: ReadSettings): Sheet {
  const wanted = settings.sheet;
  const names = sheets.map(({ sheet }) => sheet);
  if (wanted !== undefined) {
    if (names.includes(wanted)) return sheets[names.indexOf(wanted)];
    throw new InputError(
      `${path}: there is no sheet ${quoted(wanted)}. ${suggestName(wanted, names)}`,
    );
  }
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (filled.length <= 1) return filled[0] ?? { sheet: "", data: [] };
  const suitable = filled.filter((sheet) => hasNames(sheet, expectedNames(settings)));
  if (suitable.length === 1) return suitable[0];
  throw new InputError(
    `${path} has several sheets: ${filled.map(({ sheet }) => quoted(sheet)).join(", ")}. Choose one with --sheet.`,
  );
}

/** Whole numbers stay as text, which keeps the digits of long ids. */
function parseNumber(text: string): string | number {
  return /^\d+$/.test(text) ? text : Number(text);
}

/** A workbook stores times as fractions of a day, which the reader can round a millisecond down. */
function withWholeSeconds(cell: unknown): unknown {
  return cell instanceof Date && cell.getUTCMilliseconds() === 999
    ? new Date(cell.getTime() + 1)
    : cell;
}

const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]{1,3})(\d+)"[^<>]*(?<!\/)>\s*<(?!\/)/g;

/** The reader fills the whole rectangle up to the farthest value, however few cells hold one. */
function checkSpan(path: string, xml: string): void {
  let lastColumn = "";
  let lastRow = 0;
  for (const [, column, row] of xml.matchAll(FILLED_CELL)) {
    if (column.padStart(3) > lastColumn.padStart(3)) lastColumn = column;
    lastRow = Math.max(lastRow, Number(row));
  }
  const width = Buffer.from(lastColumn).reduce((sum, letter) => sum * 26 + letter - 64, 0);
  if (lastRow <= LIMITS.rows && width * lastRow * BYTES_PER_CELL <= LIMITS.wholeFileBytes) return;
  throw new InputError(
    `${path}: values reach column ${lastColumn} and row ${lastRow}, which is too large a sheet. ` +
      "Clear any stray cells, or save it as CSV.",
  );
}

const ERROR_OR_ISO_DATE = /(<(?:\w+:)?c\s[^<>]*?\bt=)"[ed]"/g;
const FORMULA_WITHOUT_VALUE =
  /<((?:\w+:)?)c (r="\w+")(?![^<>]*\bt="str")[^<>]*(?<!\/)>\s*<\1f\b[^<]*(?:<\/\1f>\s*)?(?:<\1v\s*\/>|<\1v><\/\1v>)?\s*<\/\1c>/g;
const NOT_CALCULATED = "#NOT-CALCULATED!";

/**
 * Marks as text the cells that the reader would get wrong: it makes gaps of errors such as
 * `#DIV/0!` and of formulas with no saved value, and reads ISO dates in the machine's time zone.
 */
function withDoubtfulCellsAsText(xml: string): string {
  return xml
    .replace(ERROR_OR_ISO_DATE, '$1"str"')
    .replace(FORMULA_WITHOUT_VALUE, `<$1c $2 t="str"><$1v>${NOT_CALCULATED}</$1v></$1c>`);
}

function checkCalculated(path: string, { data }: Sheet): void {
  const row = data.findIndex((cells) => cells.includes(NOT_CALCULATED));
  if (row < 0) return;
  throw new InputError(
    `${path}, row ${row + 1}, column ${data[row].indexOf(NOT_CALCULATED) + 1}: the formula has ` +
      "no saved value. Open the workbook in a spreadsheet program, and save it again.",
  );
}

export async function* readXlsx(path: string, settings: ReadSettings): AsyncGenerator<Records> {
  checkLimit(path, "wholeFileBytes", (await stat(path)).size);
  const parts = await unzipEntries(path, await readFile(path), (name) =>
    /\.(xml|rels)$/.test(name),
  );
  for (const [name, bytes] of Object.entries(parts)) {
    // Latin-1 gives every byte back as it was, whatever the part's own encoding.
    const xml = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
    checkSpan(path, xml);
    parts[name] = Buffer.from(withDoubtfulCellsAsText(xml), "latin1");
  }
  // The reader gets the parts that were checked, so it cannot be made to unzip more than they hold.
  const { zipSync } = await import("fflate");
  const archive = Buffer.from(zipSync(parts, { level: 0 }).buffer);
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(archive, { trim: false, parseNumber }).catch((error) => {
    throw unreadable(path, "an xlsx workbook", error);
  });
  const sheet = chooseSheet(path, sheets, settings);
  checkCalculated(path, sheet);
  yield* inRecords(
    sheet.data.map((row) => row.map(withWholeSeconds)),
    1,
  );
}
