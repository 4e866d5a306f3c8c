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
function checkSpan(path: string, xml: Uint8Array): void {
  let lastColumn = "";
  let lastRow = 0;
  const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length).toString("latin1");
  for (const [, column, row] of text.matchAll(FILLED_CELL)) {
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

export async function* readXlsx(path: string, settings: ReadSettings): AsyncGenerator<Records> {
  checkLimit(path, "wholeFileBytes", (await stat(path)).size);
  const parts = await unzipEntries(path, await readFile(path), (name) =>
    /\.(xml|rels)$/.test(name),
  );
  for (const part of Object.values(parts)) checkSpan(path, part);
  // The reader gets the parts that were checked, so it cannot be made to unzip more than they hold.
  const { zipSync } = await import("fflate");
  const archive = Buffer.from(zipSync(parts, { level: 0 }).buffer);
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(archive, { trim: false, parseNumber }).catch((error) => {
    throw unreadable(path, "an xlsx workbook", error);
  });
  const { data } = chooseSheet(path, sheets, settings);
  yield* inRecords(
    data.map((row) => row.map(withWholeSeconds)),
    1,
  );
}
