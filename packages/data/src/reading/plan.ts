import { InputError } from "@fraudkit/core";
import type { ColumnFormat, ValueFormat } from "../values/formats.ts";
import { quoted } from "../values/text.ts";
import type { TimeUnit } from "../values/time-units.ts";
import { ColumnBuilder } from "./column-builder.ts";
import type { Layout } from "./layout.ts";
import { indexOfName } from "./names.ts";
import type { ReadSettings } from "./options.ts";
import type { RowBatch } from "./rows.ts";
import type { SurveyedColumn } from "./settle.ts";
import { ColumnSurvey } from "./survey.ts";

/** A column that is to be read. */
export interface PlannedColumn extends SurveyedColumn {
  /** Its place in a row of the file. */
  readonly position: number;
  readonly builder: ColumnBuilder;
}

function trainedTimeUnit(format?: ValueFormat): TimeUnit | undefined {
  return format?.type === "number" ? format.timeUnit : undefined;
}

/** With `formats`, those columns and then any other `text` ones. Otherwise all but an index. */
export function planColumns(path: string, layout: Layout, settings: ReadSettings): PlannedColumn[] {
  const { formats, missing, time } = settings;
  const positionOf = (name: string): number => indexOfName(path, layout.names, name);
  const timePosition = time && positionOf(time.column);
  const plan = (name: string, position: number, expected?: ValueFormat): PlannedColumn => ({
    name,
    position,
    expected,
    timeUnit: position === timePosition ? time?.unit : trainedTimeUnit(expected),
    survey: new ColumnSurvey(missing),
    builder: new ColumnBuilder(path, name, missing),
  });
  const asText = new Set(
    [...settings.text, ...(formats ? [] : layout.textColumns)].map(positionOf),
  );
  const trained = (formats ?? []).map((format) =>
    plan(format.name, positionOf(format.name), format),
  );
  const taken = new Map<number, string>();
  for (const { name, position } of trained) {
    const other = taken.get(position);
    if (other !== undefined) {
      throw new InputError(
        `${path}: column ${quoted(layout.names[position])} cannot be both ${quoted(other)} and ` +
          `${quoted(name)}. Add the missing column.`,
      );
    }
    taken.set(position, name);
  }
  const others = layout.names.flatMap((name, position) => {
    if (taken.has(position)) return [];
    if (asText.has(position)) return [plan(name, position, { type: "text" })];
    return formats || (layout.hasIndex && position === 0) ? [] : [plan(name, position)];
  });
  return [...trained, ...others];
}

/** Whether the values that the survey returned are those that `format` gives. */
export function surveyReadIt({ survey }: SurveyedColumn, format: ColumnFormat): boolean {
  if (format.type === "text" || survey.first.deferred) return false;
  if (format.type === "boolean") return !survey.first.number;
  return !(format.type === "number" && format.decimal === "," && survey.first["open plain number"]);
}

/** Surveys a batch, and keeps its text, or its values as the survey reads them. */
export function collect(
  column: PlannedColumn,
  isText: boolean,
  { rows, rowNumbers }: RowBatch,
): void {
  const { position, survey, builder, expected } = column;
  if (!isText) {
    for (let i = 0; i < rows.length; i++)
      builder.push(survey.add(rows[i][position], rowNumbers[i]));
    return;
  }
  for (let i = 0; i < rows.length; i++) {
    const code = builder.pushText(rows[i][position]);
    if (!expected) survey.addCoded(code, rows[i][position], rowNumbers[i]);
  }
}

/** Keeps a batch's cells, once their format is known. */
export function collectAs(
  { builder, position }: PlannedColumn,
  format: ColumnFormat,
  { rows, rowNumbers }: RowBatch,
): void {
  for (let i = 0; i < rows.length; i++) builder.pushCell(rows[i][position], rowNumbers[i], format);
}
