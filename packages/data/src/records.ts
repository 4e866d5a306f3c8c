import {
  type Column,
  categoryColumn,
  type Features,
  InputError,
  type PlainValue,
} from "@fraudkit/core";
import { indexOfName } from "./reading/names.ts";
import { type ColumnFormat, categoryIn, parseValue } from "./values/formats.ts";
import { cleanCell, isGapAmongValues, quoted } from "./values/text.ts";

export type InputRecord = Readonly<Record<string, PlainValue | Date | bigint>>;

/** In seconds, this is beyond the year 5000. In milliseconds, it is in 1973. */
const LATEST_SECONDS = 1e11;

function fieldOf(record: InputRecord, name: string, row: number): InputRecord[string] {
  if (Object.hasOwn(record, name)) return record[name];
  const keys = Object.keys(record);
  return record[keys[indexOfName(`Record ${row + 1} (give null for a gap)`, keys, name)]];
}

function numberFrom(
  field: NonNullable<InputRecord[string]>,
  format: ColumnFormat,
): number | undefined {
  let value = Number.NaN;
  if (typeof field === "string") {
    const text = cleanCell(field);
    if (isGapAmongValues(text)) return Number.NaN;
    value = parseValue(text, format);
  } else if (field instanceof Date) {
    if (format.type === "time") value = field.getTime() / 1000;
  } else if (typeof field !== "object") {
    value = Number(field);
    if (Number.isNaN(value)) return value;
    if (format.type === "time" && Math.abs(value) > LATEST_SECONDS) return undefined;
  }
  return Number.isFinite(value) ? value : undefined;
}

function columnFrom(records: readonly InputRecord[], format: ColumnFormat): Column {
  const { name, type } = format;
  if (format.type === "text") {
    const cells = records.map((record, row) => String(fieldOf(record, name, row) ?? ""));
    return categoryColumn(
      name,
      cells.map((cell) => categoryIn(cell, format)),
    );
  }
  const values = new Float64Array(records.length);
  for (let row = 0; row < records.length; row++) {
    const field = fieldOf(records[row], name, row) ?? Number.NaN;
    const value = numberFrom(field, format);
    if (value === undefined) {
      const wanted = type === "time" ? "a Date, a written date or seconds since 1970" : `a ${type}`;
      throw new InputError(
        `Record ${row + 1}, field ${quoted(name)}: expected ${wanted}, but found ${quoted(String(field))}.`,
      );
    }
    values[row] = value;
  }
  return { name, kind: "number", values };
}

/**
 * Reads plain records as a file with these `formats` would be read. Names are matched regardless
 * of letter case and spacing, and other fields are passed over. `null` is a gap.
 *
 * @throws {InputError} If a field is absent, or does not suit its column.
 */
export function recordsToFeatures(
  records: readonly InputRecord[],
  formats: readonly ColumnFormat[],
): Features {
  return {
    rowCount: records.length,
    columns: formats.map((format) => columnFrom(records, format)),
  };
}
