import { readFile, stat } from "node:fs/promises";
import { InputError, suggestName } from "@fraudkit/core";
import { unzipEntries } from "../../unzip.ts";
import { quoted } from "../../values/text.ts";
import { checkLimit } from "../limits.ts";
import type { ReadSettings } from "../options.ts";
import { inRecords, type Records, unreadable } from "./source.ts";

interface Sheet {
  readonly sheet: string;
  readonly data: readonly (readonly unknown[])[];
}

function chooseSheet(path: string, sheets: readonly Sheet[], wanted: string | undefined): Sheet {
  const names = sheets.map(({ sheet }) => sheet);
  if (wanted !== undefined) {
    if (names.includes(wanted)) return sheets[names.indexOf(wanted)];
    throw new InputError(
      `${path}: there is no sheet ${quoted(wanted)}. ${suggestName(wanted, names)}`,
    );
  }
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (filled.length <= 1) return filled[0] ?? { sheet: "", data: [] };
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

export async function* readXlsx(path: string, settings: ReadSettings): AsyncGenerator<Records> {
  checkLimit(path, "wholeFileBytes", (await stat(path)).size);
  const archive = await readFile(path);
  // Unzips nothing, but checks the sizes that the archive declares.
  await unzipEntries(path, archive, () => false);
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(archive, { trim: false, parseNumber }).catch((error) => {
    throw unreadable(path, "an xlsx workbook", error);
  });
  const { data } = chooseSheet(path, sheets, settings.sheet);
  yield* inRecords(
    data.map((row) => row.map(withWholeSeconds)),
    1,
  );
}
