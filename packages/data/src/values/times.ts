export type DateOrder = "dmy" | "mdy" | "ymd";

type Parts = Readonly<Record<string, string | undefined>>;

const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** Hours ahead of UTC. Names that several regions share, such as CST, IST and BST, are left out. */
const ZONE_HOURS: Readonly<Record<string, number>> = {
  PST: -8,
  PDT: -7,
  MST: -7,
  MDT: -6,
  CDT: -5,
  EST: -5,
  EDT: -4,
  WET: 0,
  WEST: 1,
  CET: 1,
  CEST: 2,
  EET: 2,
  EEST: 3,
  JST: 9,
};

const WEEKDAY = String.raw`(?:(?<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*),?\s)?`;
const DAY = String.raw`(?<day>\d\d?)(?<ordinal>st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const SECONDS = String.raw`(?<second>\d\d)(?:[.,](?<fraction>\d{1,9}))?`;
const ZONE_NAME = String.raw`\s[a-z]{2,4}[tk]|[\s[][a-z]+/[a-z_/-]+\]?|\s\([a-z\s]+ time\)`;
const ZONE = String.raw`(?<utc>\s?(?:Z|UTC|GMT))?(?:\s?(?<offset>[-+]\d\d(?::?\d\d)?))?(?<zone>${ZONE_NAME})?`;
const TIME_OF_DAY = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::${SECONDS})?(?:\s?(?<half>[ap]m))?${ZONE}`;
const CLOCK = String.raw`(?:(?:T|,?\s{1,2}|:)${TIME_OF_DAY})?`;
const SPELLINGS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?|[a-z]{3,9})[-/.](?<day>\d\d?)${CLOCK}`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.])(?<middle>\d\d?)\k<mark>(?<last>\d{4}|\d\d)${CLOCK}`,
  String.raw`${WEEKDAY}${DAY}\.?[-/\s]?(?<month>[a-z]{3,9})\.?,?[-/\s]?${YEAR}${CLOCK}`,
  String.raw`${WEEKDAY}(?<month>[a-z]{3,9})\.?[-\s]${DAY},?[-\s]${YEAR}${CLOCK}`,
  String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)T(?<hour>\d\d)(?<minute>\d\d)${SECONDS}${ZONE}`,
  String.raw`${WEEKDAY}(?<month>[a-z]{3})\s{1,2}${DAY}\s${TIME_OF_DAY}\s(?<year>\d{4})`,
].map((pattern) => new RegExp(`^${pattern}$`, "i"));

/** Which part of the date each position of an all-digit date such as 03/04/2024 holds. */
const POSITIONS: Readonly<Record<DateOrder, Parts>> = {
  dmy: { day: "first", month: "middle", year: "last" },
  mdy: { month: "first", day: "middle", year: "last" },
  ymd: { year: "first", month: "middle", day: "last" },
};

function monthIndex(month: string): number {
  if (month[0] <= "9") return Number(month) - 1;
  return MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.toLowerCase()));
}

/** How far a time's zone is ahead of UTC, or NaN if its name alone does not tell. */
export function offsetSeconds({ utc, offset, zone }: Parts): number {
  if (offset === undefined) {
    return utc || !zone ? 0 : 3600 * (ZONE_HOURS[zone.trim()] ?? Number.NaN);
  }
  const minutes = offset.length > 3 ? Number(offset.slice(-2)) : 0;
  return (offset[0] === "-" ? -60 : 60) * (Number(offset.slice(1, 3)) * 60 + minutes);
}

function daySeconds(yearText = "", monthText = "", dayText = ""): number {
  const written = Number(yearText);
  // Two-digit years follow POSIX: 69 to 99 are in the 1900s.
  const year = yearText.length === 2 ? written + (written < 69 ? 2000 : 1900) : written;
  const month = monthIndex(monthText);
  const day = Number(dayText);
  const start = Date.UTC(year, month, day);
  const fits = day >= 1 && (day <= 28 || start < Date.UTC(year, month + 1, 1));
  return fits && year >= 100 && month >= 0 && month < 12 ? start / 1000 : Number.NaN;
}

function clockSeconds(parts: Parts): number {
  const { hour, minute, second = "0", fraction, half } = parts;
  if (hour === undefined) return 0;
  const written = Number(hour);
  if (written > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 60) return Number.NaN;
  const hours = half ? (written % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : written;
  const rest = fraction ? Number(`0.${fraction}`) : 0;
  return hours * 3600 + Number(minute) * 60 + Number(second) - offsetSeconds(parts) + rest;
}

/** The parts of text that is spelled like a date. `mark` is set if its order is open. */
export function matchTime(text: string): Parts | undefined {
  if (text.length < 6 || text.length > 80) return undefined;
  for (const spelling of SPELLINGS) {
    const parts = spelling.exec(text)?.groups;
    if (!parts) continue;
    const isVersion = parts.mark === "." && parts.last.length === 2 && text.length < 8;
    const isWord = parts.month?.[0] > "9" && monthIndex(parts.month) < 0;
    const endsInWord = parts.zone !== undefined && /^\s[A-Z]?[a-z]+$/.test(parts.zone);
    return isVersion || isWord || endsInWord ? undefined : parts;
  }
  return undefined;
}

/** Seconds since 1970, or NaN if there is no such date. A time without a zone is taken as UTC. */
export function timeFrom(parts: Parts, order?: DateOrder): number {
  if (!parts.mark) return daySeconds(parts.year, parts.month, parts.day) + clockSeconds(parts);
  if (!order) return Number.NaN;
  const { year = "", month = "", day = "" } = POSITIONS[order];
  return daySeconds(parts[year], parts[month], parts[day]) + clockSeconds(parts);
}

export function parseTime(text: string, order?: DateOrder): number {
  const parts = matchTime(text);
  return parts ? timeFrom(parts, order) : Number.NaN;
}

function writePart(part: string, date: Date, model: string, example: Parts): string {
  const { first = "00", middle = "00" } = example;
  const padded = (value: number): string =>
    String(value).padStart(Math.min(model.length, first.length, middle.length), "0");
  const named = (name: string): string => (model.length > 3 ? name : name.slice(0, 3));
  const hours = date.getUTCHours();
  const writers: Readonly<Record<string, () => string>> = {
    year: () => String(date.getUTCFullYear()).slice(-model.length),
    month: () =>
      model[0] > "9" ? named(MONTHS[date.getUTCMonth()]) : padded(date.getUTCMonth() + 1),
    day: () => padded(date.getUTCDate()),
    ordinal: () => "",
    weekday: () => named(WEEKDAYS[date.getUTCDay()]),
    hour: () => padded(example.half ? hours % 12 || 12 : hours),
    minute: () => date.toISOString().slice(14, 16),
    second: () => date.toISOString().slice(17, 19),
    fraction: () =>
      date.toISOString().slice(20, 23).padEnd(model.length, "0").slice(0, model.length),
    half: () => (hours < 12 ? "AM" : "PM"),
  };
  return writers[part]?.() ?? model;
}

/** Writes times as `example` is written, and so only as finely. */
export function timeWriter(example: string, order?: DateOrder): (seconds: number) => string {
  const match = SPELLINGS.map((spelling) => new RegExp(spelling, "di").exec(example)).find(Boolean);
  const parts: Parts = match?.groups ?? {};
  const roles = Object.entries(order ? POSITIONS[order] : {});
  const spans = Object.entries(match?.indices?.groups ?? {})
    .flatMap(([name, span]) => (span ? [{ name, start: span[0], end: span[1] }] : []))
    .map((span) => ({ ...span, part: roles.find(([, at]) => at === span.name)?.[0] ?? span.name }))
    .sort((a, b) => b.start - a.start);
  return (seconds) => {
    const date = new Date(Math.round((seconds + offsetSeconds(parts)) * 1000));
    return spans.reduce(
      (text, { part, start, end }) =>
        text.slice(0, start) +
        writePart(part, date, example.slice(start, end), parts) +
        text.slice(end),
      example,
    );
  };
}
