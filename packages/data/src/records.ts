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
import { toSeconds } from "./values/time-units.ts";

export type InputRecord = Readonly<Record<string, PlainValue | Date | bigint>>;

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
    if (format.type === "time") value = toSeconds(value, "seconds");
  }
  if (format.type === "number" && format.timeUnit) value = toSeconds(value, format.timeUnit);
  return Number.isFinite(value) ? value : undefined;
}

function wantedFor(format: ColumnFormat): string {
  if (format.type === "time") return "a Date, a written date or seconds since 1970";
  const unit = format.type === "number" && format.timeUnit;
  return unit ? `a time in the unit "${unit}"` : `a ${format.type}`;
}

function unsuitable(
  row: number,
  name: string,
  wanted: string,
  field: InputRecord[string],
): InputError {
  return new InputError(
    `Record ${row + 1}, field ${quoted(name)}: expected ${wanted}, but found ${quoted(String(field))}.`,
  );
}

function columnFrom(records: readonly InputRecord[], format: ColumnFormat): Column {
  const { name } = format;
  if (format.type === "text") {
    const cells = records.map((record, row) => {
      const field = fieldOf(record, name, row) ?? "";
      if (typeof field === "number" && Math.abs(field) > Number.MAX_SAFE_INTEGER) {
        throw unsuitable(row, name, "text, since so long a number has lost its last digits", field);
      }
      return String(field);
    });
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
      throw unsuitable(row, name, wantedFor(format), field);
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
