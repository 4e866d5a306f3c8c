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

export const ROWS_PER_RECORDS = 1024;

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
