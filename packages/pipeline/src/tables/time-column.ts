import { InputError, type RunOptions } from "@fraudkit/core";
import { type ColumnFormat, DAY, likelyTimeUnit, type Table, timesIn } from "@fraudkit/data";

const LOOKS = {
  excel: "Excel's day counts",
  yyyymmdd: "dates without separators",
  milliseconds: "milliseconds",
} as const;

export function spanOf(times: Float64Array): number {
  let [first, last] = [Infinity, -Infinity];
  for (let row = 0; row < times.length; row++) {
    first = Math.min(first, times[row]);
    last = Math.max(last, times[row]);
  }
  return Math.max(0, last - first);
}

function lacksUnit(format?: ColumnFormat): boolean {
  return format?.type === "number" && format.timeUnit === undefined;
}

/** @throws {InputError} If the column holds numbers of no stated unit, and they are not like seconds. */
export function checkTimeUnit(table: Table, name: string, run: RunOptions): void {
  const times = timesIn(table, name);
  if (!lacksUnit(table.formats.find((format) => format.name === name))) return;
  const unit = likelyTimeUnit(times);
  if (unit !== "seconds") {
    throw new InputError(
      `${table.path}, row ${table.rowNumbers[0]}, column "${name}": ${times[0]} and the other times ` +
        `look like ${LOOKS[unit]}. Say what they are, with --time-unit ${unit} or --time-unit seconds.`,
    );
  }
  if (spanOf(times) >= DAY) return;
  run.onNotice?.(
    `${table.path}: the numbers in "${name}" were read as seconds, and so span less than a day. ` +
      "If they count hours or days, give --time-unit.",
  );
}

/** Makes a model remember that its times were seconds, so that it refuses milliseconds later. */
export function withTimeUnit(format: ColumnFormat): ColumnFormat {
  return format.type === "number" ? { timeUnit: "seconds", ...format } : format;
}
