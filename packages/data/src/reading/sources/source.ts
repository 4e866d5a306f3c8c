import { stat } from "node:fs/promises";
import { InputError } from "@fraudkit/core";
import type { ReadSettings } from "../options.ts";

/** Consecutive rows of a file as text, with any titles, headers and blank rows among them. */
export interface Records {
  readonly rows: string[][];
  /** The number of the first of them in the file, from 1. */
  readonly firstRow: number;
  /** Set by delimited text. */
  readonly delimiter?: string;
  /** Set by formats that declare their columns. */
  readonly names?: readonly string[];
  /** Columns that the format declares to be categories. */
  readonly textColumns?: readonly string[];
  /** Set by formats that state their length. */
  readonly totalRows?: number;
}

export type Source = (path: string, settings: ReadSettings) => AsyncIterable<Records>;

const ROWS_PER_RECORDS = 1024;

/** A typed value as text that reads back exactly. Nested values become JSON. */
export function cellText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined) return "";
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) return "invalid date";
    return value
      .toISOString()
      .replace("T", " ")
      .replace(/(\.000)?Z$/, "");
  }
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
}

/** Rows of typed values as text, a few at a time. */
export function* inRecords(
  rows: readonly (readonly unknown[])[],
  firstRow: number,
): Generator<Records> {
  for (let start = 0; start < rows.length; start += ROWS_PER_RECORDS) {
    const some = rows.slice(start, start + ROWS_PER_RECORDS);
    yield { rows: some.map((row) => row.map(cellText)), firstRow: firstRow + start };
  }
}

/** For a library's failure to read a binary file. */
export function unreadable(path: string, format: string, cause: unknown): InputError {
  const reason = cause instanceof Error ? ` (${cause.message})` : "";
  return new InputError(
    `${path} cannot be read as ${format}${reason}. Get a new copy of it, or save it as CSV.`,
    { cause },
  );
}

/** A pipe gives its text only once. */
export async function isRereadable(path: string): Promise<boolean> {
  const stats = await stat(path);
  return stats.isFile() || stats.isDirectory();
}

/** @throws {InputError} If `path` is a pipe. */
export async function checkRereadable(path: string): Promise<void> {
  if (await isRereadable(path)) return;
  throw new InputError(`${path} must be read twice, which a pipe cannot be. Save it as a file.`);
}
