import { InputError } from "@fraudkit/core";
import { checkLimit } from "../limits.ts";
import type { ReadSettings } from "../options.ts";
import { decodedChunks } from "./decode.ts";
import { cellText, checkRereadable, type Records } from "./source.ts";

type JsonRecord = Readonly<Record<string, unknown>>;

/** Matches each string, so as to pass over it, and each whole number too long for a double. */
const LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\w.+-])(\d{16,}|-?Infinity|NaN)(?![\w.])/g;

function parseLine(path: string, line: string, row: number): JsonRecord {
  if (line.trim() === "") return {};
  // Quoting keeps the digits of long ids, and admits the NaN and Infinity that Python writes.
  const json = /[:\s-](?:\d{16}|NaN|Inf)/.test(line)
    ? line.replace(LONG_NUMBER, (match, bare) => (bare ? `"${bare}"` : match))
    : line;
  try {
    const record: unknown = JSON.parse(json);
    if (typeof record === "object" && record && !Array.isArray(record)) return record as JsonRecord;
  } catch {
    // The message below serves for both faults.
  }
  throw new InputError(
    `${path}, row ${row}: this is not a JSON object. Put one whole object on each line.`,
  );
}

async function* parsedLines(
  path: string,
  encoding: string,
): AsyncGenerator<{ records: JsonRecord[]; firstRow: number }> {
  let unfinished = "";
  let firstRow = 1;
  const parse = (lines: string[]): JsonRecord[] =>
    lines.map((line, index) => parseLine(path, line, firstRow + index));
  for await (const chunk of decodedChunks(path, encoding)) {
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop() ?? "";
    yield { records: parse(lines), firstRow };
    firstRow += lines.length;
    checkLimit(`${path}, row ${firstRow}`, "rowCharacters", unfinished.length);
  }
  if (unfinished) yield { records: parse([unfinished]), firstRow };
}

/** Reads twice, since a key may first appear on any line. A key that a line lacks is a gap. */
export async function* readJsonLines(
  path: string,
  { encoding }: ReadSettings,
): AsyncGenerator<Records> {
  await checkRereadable(path);
  const keys = new Set<string>();
  let totalRows = 0;
  for await (const { records } of parsedLines(path, encoding)) {
    totalRows += records.length;
    for (const record of records) for (const key of Object.keys(record)) keys.add(key);
    checkLimit(path, "columns", keys.size);
  }
  if (keys.size === 0) return;
  const names = [...keys];
  for await (const { records, firstRow } of parsedLines(path, encoding)) {
    const rows = records.map((record) =>
      Object.keys(record).length === 0
        ? []
        : names.map((name) => (Object.hasOwn(record, name) ? cellText(record[name]) : "")),
    );
    yield { rows, firstRow, names, totalRows };
  }
}
