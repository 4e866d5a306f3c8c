import { InputError, type RunOptions } from "@fraudkit/core";
import { cleanCell, quoted } from "../values/text.ts";
import { findHeader, type HeaderPosition } from "./header.ts";
import { checkLimit } from "./limits.ts";
import { expectedNames, type ReadSettings } from "./options.ts";
import type { Records } from "./sources/source.ts";

/** Where a file's table is, and what its columns are called. */
export interface Layout {
  /** The header as written. */
  readonly header: readonly string[];
  /** One for each cell of a row. A column without a name is called by its position: x1, x2, … */
  readonly names: readonly string[];
  /** Whether the first column only numbers the rows. */
  readonly hasIndex: boolean;
  /** The number in the file of the first row that may hold data. */
  readonly firstRow: number;
  /** The length of a row, with any separators that trail every row. */
  readonly paddedWidth: number;
  readonly textColumns: readonly string[];
  readonly delimiter?: string;
}

/** A file's first rows that are not blank, with their numbers in the file. */
export interface Sample {
  readonly rows: string[][];
  readonly numbers: number[];
}

/** The length of a row without its empty last cells. */
export function extent(row: readonly string[]): number {
  let length = row.length;
  while (length > 0 && row[length - 1].trim() === "") length--;
  return length;
}

function headerPosition(path: string, sample: Sample, settings: ReadSettings): HeaderPosition {
  if (settings.header === undefined) {
    return findHeader(sample.rows, expectedNames(settings), settings.missing);
  }
  const header = sample.numbers.indexOf(settings.header);
  if (header < 0 && settings.header > 0) {
    throw new InputError(
      `${path}, row ${settings.header}: there are no names here. Check --header.`,
    );
  }
  return { header, firstData: header + 1 };
}

function columnNames(where: string, header: readonly string[]): string[] {
  const positions = new Map<string, number>();
  return header.map((cell, index) => {
    const name = cleanCell(cell) || `x${index + 1}`;
    if (positions.has(name)) {
      throw new InputError(
        `${where}: columns ${positions.get(name)} and ${index + 1} are both named ` +
          `${quoted(name)}. Rename one.`,
      );
    }
    positions.set(name, index + 1);
    return name;
  });
}

function usualLength(rows: readonly string[][]): number {
  return rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
}

function isIndex(name: string, body: readonly string[][]): boolean {
  const cells = body.map((row) => row[0].trim());
  // Joined tables repeat their row numbers, and R's row names need not be numbers.
  const looksLikeOne =
    cells.every((cell) => /^\d+$/.test(cell)) || new Set(cells).size === cells.length;
  return /^(Unnamed: 0)?$/.test(name.trim()) && looksLikeOne;
}

/** The header's cells. Where several rows make the header, the others fill its blanks. */
function headerCells({ rows }: Sample, { header, firstData }: HeaderPosition): string[] {
  const body = rows.slice(firstData);
  const usual = usualLength(body);
  const reach = Math.max(0, ...body.filter((row) => row.length === usual).map(extent));
  if (header < 0) return Array.from({ length: reach }, () => "");
  const cells = rows[header].map((cell, at) =>
    cell.trim() ? cell : (rows.slice(header + 1, firstData).find((row) => row[at])?.[at] ?? cell),
  );
  return cells.slice(0, Math.max(extent(cells), reach));
}

function describe(path: string, sample: Sample, position: HeaderPosition): string | undefined {
  const { header, firstData } = position;
  const skipped = sample.numbers.slice(0, firstData).filter((_, index) => index !== header);
  if (skipped.length === 0 && header >= 0) return undefined;
  const names =
    header < 0
      ? "no header was found, so the columns are named x1, x2, …"
      : `the column names were taken from row ${sample.numbers[header]}`;
  const rest = skipped.length > 0 ? `; not read as data: row ${skipped.join(", ")}` : "";
  return `${path}: ${names}${rest}. Use --header to choose another row.`;
}

/** With no header to go by, the decimal commas of `1,5;2,5` can pass for the separators. */
function checkSplitAtCommas(path: string, { rows, numbers }: Sample): void {
  if (!rows.every((row) => row.some((cell) => /^\d+[;\t|]-?\d+$/.test(cell)))) return;
  throw new InputError(
    `${path}, row ${numbers[0]}: the commas could be separators or decimal marks. Name the ` +
      "separator with --delimiter.",
  );
}

/** @throws {InputError} If the file is empty, or a name repeats. */
export function findLayout(
  path: string,
  sample: Sample,
  source: Omit<Records, "rows" | "firstRow">,
  settings: ReadSettings,
  run: RunOptions,
): Layout {
  const { names: declared, textColumns = [], delimiter } = source;
  if (!declared && sample.rows.length === 0) throw new InputError(`${path} is empty.`);
  const position = declared ? { header: -1, firstData: 0 } : headerPosition(path, sample, settings);
  if (position.header < 0 && delimiter === "," && !settings.delimiter)
    checkSplitAtCommas(path, sample);
  const header = declared ?? headerCells(sample, position);
  checkLimit(path, "columns", header.length);
  const body = sample.rows.slice(position.firstData);
  const notice = !declared && settings.header === undefined && describe(path, sample, position);
  if (notice) run.onNotice?.(notice);
  const isNamed = declared !== undefined || position.header >= 0;
  const hasIndex = isNamed && header.length > 1 && isIndex(header[0], body);
  if (hasIndex) run.onNotice?.(`${path}: the unnamed first column is an index, and is left out.`);
  const where = position.header < 0 ? path : `${path}, row ${sample.numbers[position.header]}`;
  return {
    header,
    names: columnNames(where, header),
    hasIndex,
    firstRow: (sample.numbers[position.firstData - 1] ?? 0) + 1,
    paddedWidth: usualLength(body),
    textColumns,
    delimiter,
  };
}
