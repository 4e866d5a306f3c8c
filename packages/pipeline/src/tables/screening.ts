import { decisionTree } from "@fraudkit/classifiers";
import {
  type Column,
  classCounts,
  type Dataset,
  type Features,
  flagScores,
  MOST_ONE_HOT_CATEGORIES,
  selectColumns,
} from "@fraudkit/core";
import { stratifiedFolds, stratifiedSample } from "@fraudkit/data";
import { confusionMatrix, correlationMatrix, mcc } from "@fraudkit/evaluation";
import { distinctCount } from "./column-counts.ts";

/** Why a column should not go into a model. */
export interface Finding {
  readonly column: string;
  /** An id or a clock cannot generalise. A leak would not be known when a new row is scored. */
  readonly kind: "id" | "clock" | "leak";
  readonly reason: string;
}

/** Fewer values than this are a handful of groups, whatever the column is called. */
const LEAST_ID_VALUES = 20;
const ID_NAME = /(?:^|[\s_.-])(?:id|uuid)$|^id[\s_.-]/i;
const CAMEL_CASE_ID_NAME = /[a-z](?:Id|ID)$/;
/** With fewer rows of a class, an honest column can separate them by luck. */
const LEAST_ROWS_OF_A_CLASS = 10;
const LEAKING_MCC = 0.95;
const MOST_SCREENED_ROWS = 200_000;

/** Whole numbers that all differ are ids if they count up, are closely packed, or are long codes. */
function areSerialNumbers(values: Float64Array): boolean {
  const sorted = values.toSorted();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  return (
    most - least < 2 * values.length ||
    values.every((value, row) => value === sorted[row]) ||
    (least >= 1e7 && String(least).length === String(most).length)
  );
}

function idReason(column: Column): string | undefined {
  const { name, kind, values } = column;
  const distinct = kind === "number" ? 0 : distinctCount(column);
  if (distinct < LEAST_ID_VALUES) return undefined;
  if (ID_NAME.test(name) || CAMEL_CASE_ID_NAME.test(name))
    return `is named as an id, and has ${distinct} values`;
  if (kind === "integer")
    return distinct === values.length && areSerialNumbers(values)
      ? "has its own number for each row"
      : undefined;
  return distinct > Math.min(values.length / 2, MOST_ONE_HOT_CATEGORIES)
    ? `has ${distinct} different texts`
    : undefined;
}

function isClock(column: Column, times: Float64Array): boolean {
  if (column.kind === "category") return false;
  const columns = [column, { name: "", kind: "number" as const, values: times }];
  return Math.abs(correlationMatrix({ rowCount: times.length, columns }).values[0][1]) > 0.99;
}

/** Columns from which alone a small tree, fitted on half the rows, gets the other half's labels. */
async function findLeaks(data: Dataset): Promise<Finding[]> {
  const sample =
    data.rowCount > MOST_SCREENED_ROWS
      ? stratifiedSample(data, { rows: MOST_SCREENED_ROWS })
      : data;
  const { fraud, legitimate } = classCounts(sample);
  if (Math.min(fraud, legitimate) < LEAST_ROWS_OF_A_CLASS) return [];
  const [{ train, test }] = stratifiedFolds(sample, { folds: 2, keepDuplicatesTogether: false });
  const leaks: Finding[] = [];
  for (const { name } of data.columns) {
    const model = await decisionTree({ maxDepth: 4 }).fit(selectColumns(train, [name]));
    const agreement = mcc(confusionMatrix(test.labels, flagScores(await model.score(test))));
    if (agreement < LEAKING_MCC) continue;
    leaks.push({
      column: name,
      kind: "leak",
      reason: `gives the label away by itself (MCC ${agreement.toFixed(2)})`,
    });
  }
  return leaks;
}

export function findIds({ columns }: Features): Finding[] {
  return columns.flatMap((column): Finding[] => {
    const reason = idReason(column);
    return reason ? [{ column: column.name, kind: "id", reason }] : [];
  });
}

export function leftOutNotice({ column, reason }: Finding): string {
  return `Left out "${column}", which ${reason}. To use it, give --use "${column}".`;
}

export function withoutFindings<Rows extends Features>(
  rows: Rows,
  findings: readonly Finding[],
): Rows {
  return {
    ...rows,
    columns: rows.columns.filter(({ name }) => !findings.some(({ column }) => column === name)),
  };
}

/** Finds columns that look like ids, that repeat the time, or that give the label away. */
export async function screenColumns(data: Dataset, times?: Float64Array): Promise<Finding[]> {
  const ids = findIds(data);
  const clocks = withoutFindings(data, ids)
    .columns.filter((column) => times && isClock(column, times))
    .map(({ name }): Finding => ({ column: name, kind: "clock", reason: "only follows the time" }));
  return [...ids, ...clocks, ...(await findLeaks(withoutFindings(data, [...ids, ...clocks])))];
}
