import { InputError } from "@fraudkit/core";
import type { ColumnFormat, ValueFormat } from "../values/formats.ts";
import { quoted } from "../values/text.ts";
import { ColumnBuilder } from "./column-builder.ts";
import type { Layout } from "./layout.ts";
import { indexOfName } from "./names.ts";
import type { ReadSettings } from "./options.ts";
import type { SurveyedColumn } from "./settle.ts";
import { ColumnSurvey } from "./survey.ts";

/** A column that is to be read. */
export interface PlannedColumn extends SurveyedColumn {
  /** Its place in a row of the file. */
  readonly position: number;
  readonly builder: ColumnBuilder;
}

/** With `formats`, those columns and then any other `text` ones. Otherwise all but an index. */
export function planColumns(path: string, layout: Layout, settings: ReadSettings): PlannedColumn[] {
  const { formats, missing } = settings;
  const positionOf = (name: string): number => indexOfName(path, layout.names, name);
  const plan = (name: string, position: number, expected?: ValueFormat): PlannedColumn => ({
    name,
    position,
    expected,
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
