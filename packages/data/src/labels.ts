import { type Column, InputError, parseOptions } from "@fraudkit/core";
import { z } from "zod";
import { cellAddress } from "./reading/names.ts";
import { findColumn, type Table } from "./reading/table.ts";
import { valueWriter } from "./values/formats.ts";
import { parseWrittenNumber } from "./values/numbers.ts";
import { cleanCell, isGap, isGapAmongValues, quoted } from "./values/text.ts";

const labelValue = z.union([z.string(), z.number(), z.boolean()]).transform(String).optional();

export const labelOptions = z.object({
  label: z.string().describe("The column that says which rows are fraud"),
  positive: labelValue.describe("The label that means fraud"),
  unlabelled: labelValue.describe('The label of rows whose outcome is unknown; "" for a gap'),
  requireBoth: z.boolean().default(true).describe("Refuse a file that has only one class"),
});

export type LabelOptions = z.input<typeof labelOptions>;

export interface Labels {
  /** The label column's name, as the table has it. */
  readonly column: string;
  /** The value taken as fraud, and the other one, as the file spells them. */
  readonly positive?: string;
  readonly negative?: string;
  /** For each row: 1 for fraud, 0 for legitimate, -1 for unlabelled. */
  readonly labels: Int8Array;
}

interface LabelClass {
  /** What its spellings share: `1`, `1.0` and `1,0` have one key, as have `Yes` and `yes`. */
  readonly key: string;
  readonly text: string;
  readonly firstRow: number;
  count: number;
}

const FRAUD_WORDS =
  /^(1|true|t|yes|y|fraud|frauds|fraudulent|positive|pos|bad|default|defaulted|anomaly|chargeback)$/;
const LEGITIMATE_WORDS =
  /^(0|false|f|no|n|legit|legitimate|genuine|normal|valid|negative|neg|good|ok|(no|non|not)[-_ ]?(fraud|fraudulent|default))$/;
const TRUTH_KEYS: Readonly<Record<string, string>> = { true: "1", false: "0" };
const MOST_CLASSES_SHOWN = 5;

function keyOf(spelling: string): string {
  const text = cleanCell(spelling).toLowerCase();
  const values = parseWrittenNumber(text)?.values;
  if (values) return String(Number.isNaN(values["."]) ? values[","] : values["."]);
  return Object.hasOwn(TRUTH_KEYS, text) ? TRUTH_KEYS[text] : text;
}

/** The classes in order of appearance, and the class of each value in the column. */
function classesOf(table: Table, column: Column): Map<number, LabelClass> {
  const write = valueWriter(column, table.formats[table.columns.indexOf(column)]);
  const byKey = new Map<string, LabelClass>();
  const byValue = new Map<number, LabelClass>();
  for (let row = 0; row < table.rowCount; row++) {
    const value = column.values[row];
    let found = byValue.get(value);
    if (!found) {
      const text = write(value);
      const key = keyOf(text);
      found = byKey.get(key) ?? { key, text, firstRow: table.rowNumbers[row], count: 0 };
      byKey.set(key, found);
      byValue.set(value, found);
    }
    found.count++;
  }
  return byValue;
}

function listed(classes: readonly LabelClass[]): string {
  const shown = classes.slice(0, MOST_CLASSES_SHOWN);
  const list = shown.map(
    ({ text, count }) => `${quoted(text)} (${count} ${count === 1 ? "row" : "rows"})`,
  );
  return list.join(", ") + (classes.length > shown.length ? ", …" : "");
}

function checkAtMostTwo(path: string, name: string, classes: readonly LabelClass[]): void {
  const gap = classes.find(({ key }) => key === "");
  if (gap) {
    throw new InputError(
      `${cellAddress(path, gap.firstRow, name)}: the label is missing. Fill it in, or set such ` +
        'rows aside with --unlabelled "".',
    );
  }
  if (classes.length <= 2) return;
  throw new InputError(
    `${cellAddress(path, classes[2].firstRow, name)}: ${quoted(classes[2].text)} is a third label ` +
      `value. The column has ${listed(classes)}. If one marks rows whose outcome is unknown, name ` +
      "it with --unlabelled; otherwise correct it, or check --label.",
  );
}

/** The class that means fraud: by its spelling where that tells, and otherwise the rarer one. */
function guessPositive(where: string, classes: readonly LabelClass[]): LabelClass | undefined {
  const keys = classes
    .map(({ key }) => key)
    .sort()
    .join();
  // With 1 and 2, either may be fraud.
  const named = keys === "1,2" ? [] : classes.filter(({ key }) => FRAUD_WORDS.test(key));
  if (named.length === 1) return named[0];
  const unnamed = classes.filter(({ key }) => !LEGITIMATE_WORDS.test(key));
  if (unnamed.length < classes.length && unnamed.length <= 1) return unnamed[0];
  const [rarer, commoner] = classes.toSorted((a, b) => a.count - b.count);
  if (commoner && rarer.count * 1.5 <= commoner.count) return rarer;
  throw new InputError(
    `${where}: it is not clear which label means fraud: ${listed(classes)}. Name it with --positive.`,
  );
}

function namedPositive(
  where: string,
  classes: readonly LabelClass[],
  given: string,
): LabelClass | undefined {
  const key = keyOf(given);
  const found = classes.find((candidate) => candidate.key === key);
  if (found || classes.length < 2) return found;
  throw new InputError(
    `${where}: no row has the label ${quoted(given)}. It has ${listed(classes)}. Check --positive.`,
  );
}

/**
 * Reads a table's label column, and says which value was taken as fraud.
 *
 * @throws {InputError} If a label is missing, or there are not two classes, or neither is clearly fraud.
 */
export function readLabels(table: Table, options: LabelOptions): Labels {
  const {
    label,
    positive: given,
    unlabelled,
    requireBoth,
  } = parseOptions("readLabels", labelOptions, options);
  const column = findColumn(table, label);
  const where = `${table.path}, column ${quoted(column.name)}`;
  const byValue = classesOf(table, column);
  const unknownKeys = unlabelled === undefined ? [] : [keyOf(unlabelled)];
  const isBlank = column.kind === "category" ? isGap : isGapAmongValues;
  if (unlabelled !== undefined && isBlank(unlabelled.trim(), table.settings.missing))
    unknownKeys.push("");
  const classes = [...new Set(byValue.values())].filter(({ key }) => !unknownKeys.includes(key));
  checkAtMostTwo(table.path, column.name, classes);
  if (requireBoth && classes.length < 2) {
    throw new InputError(
      `${where}: both fraud and legitimate rows are needed, but there is ` +
        `${classes.length === 0 ? "no label" : `only ${listed(classes)}`}. Check --label, or use more data.`,
    );
  }
  const positive =
    given === undefined
      ? classes[0] && guessPositive(where, classes)
      : namedPositive(where, classes, given);
  const negative = classes.find((candidate) => candidate !== positive);
  const labels = new Int8Array(table.rowCount);
  for (let row = 0; row < labels.length; row++) {
    const found = byValue.get(column.values[row]);
    if (found === positive) labels[row] = 1;
    else if (found !== negative) labels[row] = -1;
  }
  return {
    column: column.name,
    positive: positive?.text ?? given,
    negative: negative?.text,
    labels,
  };
}
