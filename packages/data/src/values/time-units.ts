import { DAY, HOUR } from "../history/durations.ts";
import { parseTime } from "./times.ts";

export const TIME_UNITS = [
  "seconds",
  "milliseconds",
  "hours",
  "days",
  "excel",
  "yyyymmdd",
] as const;

/** What the numbers in a column of times count. */
export type TimeUnit = (typeof TIME_UNITS)[number];

/** In seconds, this is beyond the year 5000. In milliseconds, it is in 1973. */
const LATEST_SECONDS = 1e11;

const EXCEL_DAY_OF_1970 = 25_569;
/** Excel's day counts from 1990 to 2049. */
const EXCEL_DAYS = [32_874, 54_789];
const PACKED_DATE = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:(\d\d)(\d\d)?(\d\d)?)?$/;

function fromPackedDate(value: number): number {
  const [, year, month, day, hour = "00", minute = "00", second = "00"] =
    PACKED_DATE.exec(String(value)) ?? [];
  return parseTime(`${year}-${month}-${day} ${hour}:${minute}:${second}`);
}

const SECONDS_IN = { seconds: 1, hours: HOUR, days: DAY } as const;

function convert(value: number, unit: TimeUnit): number {
  if (unit === "yyyymmdd") return fromPackedDate(value);
  // A day's fraction is seldom exact, and 14:00 must not become 13:59:59.9.
  if (unit === "excel") return Math.round((value - EXCEL_DAY_OF_1970) * DAY);
  return unit === "milliseconds" ? value / 1000 : value * SECONDS_IN[unit];
}

/** A number as seconds, or NaN if it cannot be a time in that unit. */
export function toSeconds(value: number, unit: TimeUnit): number {
  const seconds = convert(value, unit);
  return Math.abs(seconds) <= LATEST_SECONDS ? seconds : Number.NaN;
}

export function fromSeconds(seconds: number, unit: TimeUnit): number {
  if (unit === "excel") return seconds / DAY + EXCEL_DAY_OF_1970;
  if (unit === "milliseconds") return Math.round(seconds * 1000);
  if (unit !== "yyyymmdd") return seconds / SECONDS_IN[unit];
  const digits = new Date(seconds * 1000).toISOString().replace(/\D/g, "");
  return Number(digits.slice(0, seconds % DAY === 0 ? 8 : 14));
}

/** The unit that a column's numbers suggest. */
export function likelyTimeUnit(values: Float64Array): Exclude<TimeUnit, "hours" | "days"> {
  if (values.every((value) => !Number.isNaN(fromPackedDate(value)))) return "yyyymmdd";
  if (values.every((value) => value >= EXCEL_DAYS[0] && value < EXCEL_DAYS[1])) return "excel";
  return values.some((value) => value > LATEST_SECONDS) ? "milliseconds" : "seconds";
}
