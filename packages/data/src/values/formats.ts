import type { ColumnSchema } from "@fraudkit/core";
import { type NumberStyle, numberWriter, parsePlainNumber, parseWrittenNumber } from "./numbers.ts";
import { cleanCell, isGap, parseBoolean } from "./text.ts";
import { fromSeconds, type TimeUnit } from "./time-units.ts";
import { type DateOrder, parseTime, timeWriter } from "./times.ts";

export type ValueFormat =
  /** With `timeUnit`, the file's numbers are times in that unit, and values are seconds. */
  | ({ readonly type: "number"; readonly timeUnit?: TimeUnit } & NumberStyle)
  /** Values are seconds since 1970. `example` shows the spelling. */
  | { readonly type: "time"; readonly example: string; readonly order?: DateOrder }
  /** Values are 0 and 1. `words` spells them, in that order. */
  | { readonly type: "boolean"; readonly words: readonly string[] }
  | ({ readonly type: "text" } & TextStyle);

/** How a column writes its categories. */
export interface TextStyle {
  /** Among two-letter codes, `NA` is a code and not a gap. */
  readonly twoLetterCodes?: boolean;
  /** What follows whole numbers, such as the `.0` of `596.0`. It is no part of the category. */
  readonly zeros?: string;
}

/** Ids and codes gain these zeros in a table of floating-point numbers. Three may be thousands. */
export const WHOLE_NUMBER = /^(-?\d+)([.,]00?)?$/;

/** A long id that was formatted as a number. An IP address has too few groups to pass for one. */
const GROUPED_ID = /^[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3}){3,}$/;

/** How a column is written in its file. It is JSON, so a model can keep it. */
export type ColumnFormat = { readonly name: string } & ValueFormat;

/** Reads a cleaned cell of a column that is not text. One that does not fit gives NaN. */
export function parseValue(text: string, format: ValueFormat): number {
  if (format.type === "time") return parseTime(text, format.order);
  if (format.type === "number") {
    const plain = format.decimal === "." ? parsePlainNumber(text) : Number.NaN;
    if (!Number.isNaN(plain)) return plain;
    const values = parseWrittenNumber(text)?.values;
    if (!values) return parseBoolean(text);
    const other = format.decimal === "." ? "," : ".";
    return values[Number.isNaN(values[format.decimal]) ? other : format.decimal];
  }
  const digit = parsePlainNumber(text);
  return digit === 0 || digit === 1 ? digit : parseBoolean(text);
}

/** A cell of a text column as a category, or undefined for a gap. */
export function categoryIn(
  cell: string,
  format: TextStyle,
  missing: readonly string[] = [],
): string | undefined {
  // Some systems save an accent as a character of its own.
  const written = cleanCell(cell).normalize();
  const text = GROUPED_ID.test(written)
    ? written.replace(/\D/g, "")
    : (WHOLE_NUMBER.exec(written)?.[1] ?? written);
  const isCode = text === "NA" && format.twoLetterCodes && !missing.includes(text);
  return (isGap(text, missing) || missing.includes(written)) && !isCode ? undefined : text;
}

/** What categories share that differ only in letter case, or by a final point. */
export function categoryKey(category: string): string {
  return category.normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

/** Writes a column's values as its file does. A gap is an empty cell. */
export function valueWriter(column: ColumnSchema, format: ValueFormat): (value: number) => string {
  const words = format.type === "boolean" ? format.words : (column.categories ?? []);
  const zeros = format.type === "text" ? format.zeros : undefined;
  const spelled = zeros ? words.map((word) => word.replace(WHOLE_NUMBER, `$1${zeros}`)) : words;
  let write = (value: number): string => spelled[Math.round(value)];
  if (format.type === "number") {
    const { timeUnit } = format;
    const writeNumber = numberWriter(format);
    write = timeUnit ? (seconds) => writeNumber(fromSeconds(seconds, timeUnit)) : writeNumber;
  }
  if (format.type === "time") write = timeWriter(format.example, format.order);
  return (value) => (Number.isNaN(value) ? "" : write(value));
}
