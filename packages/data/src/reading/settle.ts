import { InputError } from "@fraudkit/core";
import type { ColumnFormat, ValueFormat } from "../values/formats.ts";
import { type DecimalMark, parseWrittenNumber } from "../values/numbers.ts";
import { quoted } from "../values/text.ts";
import type { TimeUnit } from "../values/time-units.ts";
import { type DateOrder, matchTime, offsetSeconds, timeWriter } from "../values/times.ts";
import { cellAddress } from "./names.ts";
import type { ReadSettings } from "./options.ts";
import type { CellType, ColumnSurvey, Witness } from "./survey.ts";

export interface SurveyedColumn {
  readonly name: string;
  readonly survey: ColumnSurvey;
  /** The format that the column had in training, or was declared to have. */
  readonly expected?: ValueFormat;
  /** Set if its numbers are times. */
  readonly timeUnit?: TimeUnit;
}

export interface FileFacts {
  readonly path: string;
  readonly settings: ReadSettings;
  readonly delimiter?: string;
  readonly notify?: (message: string) => void;
}

interface Context extends FileFacts, SurveyedColumn {
  /** The decimal marks that some column of the file proves to be in use. */
  readonly provenMarks: ReadonlySet<DecimalMark>;
}

type ValueType = Exclude<CellType, "word">;

const VALUE_TYPES: readonly ValueType[] = ["number", "time", "boolean"];
const PLURALS = { number: "numbers", time: "dates", boolean: "true and false" } as const;
/** Stands in for a cell in a time's format, so that a saved model holds none of the file's. */
const EXAMPLE_TIME = Date.UTC(2001, 8, 3, 4, 5, 6) / 1000;

function refuse({ path, name }: Context, { row, text }: Witness, problem: string): never {
  throw new InputError(`${cellAddress(path, row, name)}: ${quoted(text)} ${problem}`);
}

function byRow(witnesses: readonly (Witness | undefined)[]): Witness[] {
  return witnesses.filter((witness) => witness !== undefined).sort((a, b) => a.row - b.row);
}

function likelyType({ counts, first, words }: ColumnSurvey): ValueType | "text" {
  const [type] = VALUE_TYPES.toSorted((a, b) => counts[b] - counts[a]);
  if (type === "number" && first.code && !first.fraction && !first.deferred) return "text";
  // Measurements stay measurements even if "unknown" outnumbers them.
  const hasPlaceholders = words.size <= 2 && (first.fraction || first.time);
  return counts[type] >= counts.word || hasPlaceholders ? type : "text";
}

function checkOneType(context: Context, type: ValueType): void {
  const { survey, expected, name } = context;
  // Another export may write true and false as 1 and 0, or the reverse.
  const isAlike = (other: CellType): boolean =>
    expected !== undefined && [type, other].sort().join() === "boolean,number";
  const others = [...VALUE_TYPES, "word" as const].filter(
    (other) => other !== type && !isAlike(other),
  );
  const [stray] = byRow(others.map((other) => survey.first[other]));
  if (!stray) return;
  const asGap = `make it a gap with --missing ${quoted(stray.text)}`;
  let remedy = `Correct it, ${asGap}, or read the column as categories with --text ${quoted(name)}`;
  if (expected) remedy = `Correct it, or ${asGap}`;
  if (survey.counts[type] === 0) remedy = `Write the column as ${PLURALS[type]}`;
  refuse(
    context,
    stray,
    `is in a column ${expected ? "that was trained on" : "of"} ${PLURALS[type]}. ${remedy}.`,
  );
}

function decimalMark(context: Context): DecimalMark {
  const { survey, settings, delimiter, provenMarks, expected } = context;
  const { "not .": needsComma, "not ,": needsPoint, "open number": written } = survey.first;
  if (needsComma && needsPoint) {
    const [earlier, later] = byRow([needsComma, needsPoint]);
    const other = `${quoted(earlier.text)} in row ${earlier.row}`;
    refuse(context, later, `has another decimal mark than ${other}. Write them one way.`);
  }
  if (needsComma || needsPoint) return needsComma ? "," : ".";
  const [open] = byRow([written, survey.first["open plain number"]]);
  const usesCommas = provenMarks.size === 1 && provenMarks.has(",");
  // A format with typed numbers writes them with a point, but may also hold numbers as text.
  const mayBeTyped = !written && delimiter === undefined;
  if (mayBeTyped && !(open && usesCommas)) return ".";
  if (settings.decimal) return settings.decimal;
  if (usesCommas && !mayBeTyped) return ",";
  if (!open) return ".";
  const hasComma = written?.text.includes(",") ?? false;
  if (!hasComma && provenMarks.size === 1 && !usesCommas) return ".";
  const isUsual = !hasComma && delimiter !== ";" && provenMarks.size === 0;
  if (isUsual) return ".";
  // Training settles it only if it showed what this separator is for.
  const separator = hasComma ? "," : ".";
  if (expected?.type === "number" && [expected.decimal, expected.group].includes(separator)) {
    return expected.decimal;
  }
  const values = parseWrittenNumber(open.text)?.values;
  return refuse(
    context,
    open,
    `could be ${values?.["."]} or ${values?.[","]}, and the column does not settle it. ` +
      'Give --decimal "." or --decimal ",".',
  );
}

function checkTrainedUnit(context: Context, witness: Witness, unit: string): void {
  if (context.expected?.type !== "number") return;
  const { prefix = "", suffix = "" } = context.expected;
  const trained = (prefix + suffix).trim();
  if (trained === "" || trained === unit) return;
  refuse(context, witness, `is not in ${trained}, as the column was in training. Convert it.`);
}

function numberFormat(context: Context): ValueFormat {
  const { first, units, fewestDecimals } = context.survey;
  if (first.infinite) {
    refuse(context, first.infinite, "is infinite. Correct it, or make it a gap with --missing.");
  }
  const [unit, otherUnit] = byRow([
    ...units.values(),
    units.has("%") ? first["bare number"] : undefined,
  ]);
  if (otherUnit) {
    const other = `${quoted(unit.text)} in row ${unit.row}`;
    refuse(context, otherUnit, `has another unit than ${other}. Convert the column to one unit.`);
  }
  const decimal = decimalMark(context);
  const { prefix = "", suffix = "" } = parseWrittenNumber(unit?.text ?? "") ?? {};
  if (unit) checkTrainedUnit(context, unit, (prefix + suffix).trim());
  const group = [first.grouped, first["open number"], first["open plain number"]]
    .map((witness) => parseWrittenNumber(witness?.text ?? "")?.digits.match(/\D/)?.[0])
    .find((mark) => mark !== undefined && mark !== decimal);
  const fewest = fewestDecimals[decimal];
  return {
    type: "number",
    decimal,
    ...(context.timeUnit && { timeUnit: context.timeUnit }),
    ...(group && { group }),
    ...(prefix && { prefix }),
    ...(suffix && { suffix }),
    ...(fewest > 0 && fewest < Infinity && { fewestDecimals: fewest }),
  };
}

function dateOrder(context: Context, sample: Witness): DateOrder {
  const { survey, settings, expected, path, name } = context;
  const { first } = survey;
  const { mark } = matchTime(sample.text) ?? {};
  const usual: DateOrder[] = mark === "-" ? ["dmy", "mdy", "ymd"] : ["dmy", "mdy"];
  const offered = settings.dateOrder ? [settings.dateOrder] : usual;
  const possible = offered.filter((order) => !first[`not ${order}`]);
  const trained = expected?.type === "time" ? expected.order : undefined;
  if (trained && !settings.dateOrder && !first[`not ${trained}`]) return trained;
  if (possible.length === 0) {
    const [misfit, earlier] = byRow(offered.map((order) => first[`not ${order}`])).reverse();
    const other = earlier ? `${quoted(earlier.text)} in row ${earlier.row}` : "--date-order";
    refuse(
      context,
      misfit,
      `has another order of day and month than ${other}. Write them one way.`,
    );
  }
  if (possible.length === 1 || !first["open date"]) return possible[0];
  if (mark === ".") {
    context.notify?.(`${path}: dates in ${quoted(name)} were read day first. See --date-order.`);
    return "dmy";
  }
  return refuse(
    context,
    first["open date"],
    "could be more than one date, and the column does not settle it. Give " +
      `${possible.map((order) => `--date-order ${order}`).join(" or ")}.`,
  );
}

function timeFormat(context: Context): ValueFormat {
  const { "impossible date": impossible, deferred, timed, time } = context.survey.first;
  if (impossible) {
    const problem = Number.isNaN(offsetSeconds(matchTime(impossible.text) ?? {}))
      ? "names a time zone, but not its offset. Write the offset, such as +05:30, or remove the name."
      : "is not a real date. Correct it, or make it a gap with --missing.";
    refuse(context, impossible, problem);
  }
  const order = deferred && dateOrder(context, deferred);
  const example = timeWriter((timed ?? time)?.text ?? "2001-01-01", order)(EXAMPLE_TIME);
  return { type: "time", example, ...(order && { order }) };
}

function booleanFormat({ survey }: Context): ValueFormat {
  const seen = survey.first.boolean?.text ?? "true";
  if (seen === seen.toUpperCase()) return { type: "boolean", words: ["FALSE", "TRUE"] };
  return {
    type: "boolean",
    words: seen === seen.toLowerCase() ? ["false", "true"] : ["False", "True"],
  };
}

function settle(context: Context): ValueFormat {
  const { survey, expected, path, name } = context;
  const type = expected?.type ?? likelyType(survey);
  if (type !== "text") {
    checkOneType(context, type);
    return { number: numberFormat, time: timeFormat, boolean: booleanFormat }[type](context);
  }
  const value = survey.first.code ?? survey.first.number;
  if (value && !expected) {
    const reason = survey.first.code
      ? `to keep the digits of ${quoted(value.text)}`
      : `although row ${value.row} is a number`;
    context.notify?.(`${path}: column ${quoted(name)} was read as text, ${reason}.`);
  }
  return expected ?? { type: "text" };
}

/**
 * Decides how each column is written, from a survey of all its cells.
 *
 * @throws {InputError} At a cell that is wrong, or that has two readings.
 */
export function settleFormats(file: FileFacts, columns: readonly SurveyedColumn[]): ColumnFormat[] {
  const numeric = columns.filter(({ survey }) => likelyType(survey) === "number");
  const provenMarks = new Set<DecimalMark>();
  for (const { survey } of numeric) {
    if (survey.first["not ."]) provenMarks.add(",");
    if (survey.first["not ,"]) provenMarks.add(".");
  }
  return columns.map((column) => ({
    ...settle({ ...file, ...column, provenMarks }),
    name: column.name,
  }));
}
