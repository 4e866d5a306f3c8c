import type { TimeUnit } from "@fraudkit/data";
import { type Command, InvalidArgumentError, Option } from "commander";

export interface CommonFlags {
  readonly json?: boolean;
}

export interface ReadFlags {
  readonly encoding?: string;
  readonly delimiter?: string;
  readonly decimal?: "." | ",";
  readonly dateOrder?: "dmy" | "mdy" | "ymd";
  readonly header?: number;
  readonly sheet?: string;
  readonly missing?: string[];
  readonly text?: string[];
}

export interface LabelFlags {
  readonly label?: string;
  readonly positive?: string;
  readonly unlabelled?: string;
}

export interface RoleFlags extends LabelFlags {
  readonly label: string;
  readonly ignore?: string[];
  readonly use?: string[];
  readonly time?: string;
  readonly timeUnit?: TimeUnit;
  readonly entity?: string[];
  readonly amount?: string;
  readonly labelDelay?: string;
}

export interface MethodFlags {
  readonly set?: string[];
  readonly seed?: number;
}

/** Listed here too, since loading the data package would slow --help. */
const TIME_UNITS: readonly TimeUnit[] = [
  "seconds",
  "milliseconds",
  "hours",
  "days",
  "excel",
  "yyyymmdd",
];

export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

export function numberIn(
  least: number,
  most = Infinity,
  kind: "number" | "whole number" = "number",
): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    const isOfKind = kind === "number" ? Number.isFinite(value) : Number.isSafeInteger(value);
    if (isOfKind && value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `Give a ${kind}${most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`}.`,
    );
  };
}

export function wholeNumber(least: number): (text: string) => number {
  return numberIn(least, Infinity, "whole number");
}

export function addReadFlags(command: Command): Command {
  return command
    .optionsGroup("Reading the file (needed only when it leaves the matter open):")
    .option("--encoding <name>", "text encoding, such as windows-1252 or utf-16le")
    .option("--delimiter <text>", 'what separates cells, such as ";" or tab')
    .addOption(new Option("--decimal <mark>", "the decimal mark").choices([".", ","]))
    .addOption(
      new Option("--date-order <order>", "how to read 03/04/2024").choices(["dmy", "mdy", "ymd"]),
    )
    .option("--header <row>", "the row with the column names, or 0 for none", wholeNumber(0))
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--missing <a,b>", "further spellings of a missing value", list)
    .option("--text <a,b>", "columns to read as categories", list);
}

export function addLabelValueFlags(command: Command): Command {
  return command
    .option("--positive <value>", "the label's value for fraud")
    .option("--unlabelled <value>", 'the value for rows not known yet ("" for an empty cell)');
}

export function addRoleFlags(command: Command, needsLabel = true): Command {
  const label = new Option("--label <column>", "the column that says which rows are fraud");
  command.optionsGroup("Columns:").addOption(label.makeOptionMandatory(needsLabel));
  return addLabelValueFlags(command)
    .option("--ignore <a,b>", "columns to leave out", list)
    .option("--use <a,b>", "columns to use although they look like ids or leaks", list)
    .option("--time <column>", "dates, or seconds; validation then moves forward in time")
    .addOption(
      new Option("--time-unit <unit>", "what the numbers in --time count").choices(TIME_UNITS),
    )
    .option("--entity <a,b>", "columns that name a card or terminal, for history features", list)
    .option("--amount <column>", "the amount, for spending features and the money caught")
    .option("--label-delay <time>", "how late labels arrive (default with --entity: 7d)");
}

export function addMethodFlags(command: Command): Command {
  return command
    .option(
      "--set <option=value>",
      "a method's option, such as trees=300 or smote.neighbors=3",
      (text, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option("--seed <n>", "seed of every random choice (default: 0)", wholeNumber(0));
}
