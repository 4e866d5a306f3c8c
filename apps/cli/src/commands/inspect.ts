import {
  type Column,
  classCounts,
  columnNamed,
  type Dataset,
  type RunOptions,
} from "@fraudkit/core";
import { type ColumnFormat, duplicateGroups, stratifiedSample, type Table } from "@fraudkit/data";
import { degOver } from "@fraudkit/evaluation";
import { medianImputer } from "@fraudkit/imputation";
import {
  applyRoles,
  distinctCount,
  type Finding,
  gapCount,
  type LabelledTable,
  screenColumns,
  withoutFindings,
} from "@fraudkit/pipeline";
import { rowsAndFrauds } from "../figures.ts";
import { readFile, rolesOf } from "../files.ts";
import type { CommonFlags, ReadFlags, RoleFlags } from "../flags.ts";
import { aligned, count, percent } from "../format.ts";
import { printResult } from "../terminal.ts";

interface Overlap {
  readonly rows: number;
  readonly overall: number;
  readonly fraud: number;
  readonly legitimate: number;
}

interface ColumnFacts {
  readonly name: string;
  readonly kind: string;
  readonly role: string;
  readonly distinct: number;
  readonly gaps: number;
}

const NEIGHBORS = 5;
const MOST_OVERLAP_ROWS = 50_000;

function roleOf(
  name: string,
  { label, time, amount, entities, ignore }: LabelledTable["roles"],
): string {
  const roles = {
    label: [label],
    time: [time],
    amount: [amount],
    entity: entities,
    ignored: ignore,
  };
  return Object.entries(roles).find(([, names]) => names.includes(name))?.[0] ?? "";
}

function kindOf({ kind }: Column, { type }: ColumnFormat): string {
  return type === "time" || type === "boolean" ? type : kind;
}

function advice({ column, kind }: Finding, data: Dataset): string {
  if (kind === "leak") return "training stops until you --ignore or --use it";
  const repeats = kind === "id" && 2 * distinctCount(columnNamed(data, column)) < data.rowCount;
  return `training leaves it out${repeats ? ". If it names a card or a terminal, give it as --entity, with --time" : ""}`;
}

async function overlapOf(data: Dataset, run: RunOptions): Promise<Overlap | undefined> {
  if (data.rowCount <= NEIGHBORS || data.columns.length === 0) return undefined;
  const sample =
    data.rowCount > MOST_OVERLAP_ROWS ? stratifiedSample(data, { rows: MOST_OVERLAP_ROWS }) : data;
  const filled = await (await medianImputer().fit(sample)).transform(sample);
  return { rows: sample.rowCount, ...(await degOver(filled, { neighbors: NEIGHBORS }, run)) };
}

function columnFacts(table: Table, roles?: LabelledTable["roles"]): ColumnFacts[] {
  return table.columns.map((column, index) => ({
    name: column.name,
    kind: kindOf(column, table.formats[index]),
    role: roles ? roleOf(column.name, roles) : "",
    distinct: distinctCount(column),
    gaps: gapCount(column),
  }));
}

function columnTable(columns: readonly ColumnFacts[]): string {
  return aligned([
    ["column", "kind", "values", "gaps", columns.some(({ role }) => role) ? "role" : ""],
    ...columns.map(({ name, kind, distinct, gaps, role }) => [
      name,
      kind,
      count(distinct),
      count(gaps),
      role,
    ]),
  ]);
}

/** For a user who does not know the label's name yet. */
function listColumns(table: Table, json?: boolean): void {
  const columns = columnFacts(table);
  const candidates = columns
    .filter(({ distinct }) => distinct === 2)
    .map(({ name }) => `"${name}"`);
  printResult(json, { rows: table.rowCount, columns }, [
    `${count(table.rowCount)} rows.`,
    columnTable(columns),
    "Give --label to see the classes, duplicates, overlap and leaks." +
      (candidates.length > 0 ? ` These columns have two values: ${candidates.join(", ")}.` : ""),
  ]);
}

export default async function inspect(
  path: string,
  flags: CommonFlags & ReadFlags & Partial<RoleFlags>,
  run: RunOptions,
): Promise<void> {
  const table = await readFile(path, flags, run);
  if (flags.label === undefined) return listColumns(table, flags.json);
  const { data, times, roles, label } = applyRoles(
    table,
    rolesOf({ ...flags, label: flags.label }),
    run,
  );
  const findings = await screenColumns(data, times);
  const columns = columnFacts(table, roles);
  const usable = withoutFindings(data, findings);
  const repeated = duplicateGroups(times ? data : usable).filter((first, row) => first !== row);
  const duplicates = {
    rows: repeated.length,
    frauds: repeated.filter((first) => data.labels[first]).length,
  };
  const totals = {
    rows: data.rowCount,
    frauds: classCounts(data).fraud,
    unlabelled: table.rowCount - data.rowCount,
  };
  const overlap = await overlapOf(usable, run);

  printResult(flags.json, { ...totals, label, columns, duplicates, overlap, findings }, [
    `${rowsAndFrauds(totals)}, where "${label.column}" is "${label.positive}".` +
      (totals.unlabelled > 0 ? ` ${count(totals.unlabelled)} more are unlabelled.` : ""),
    columnTable(columns),
    `Duplicates: ${count(duplicates.rows)} rows repeat an earlier one, ${count(duplicates.frauds)} of them frauds.`,
    overlap &&
      `Overlap: ${percent(overlap.fraud)} of frauds and ${percent(overlap.legitimate)} of legitimate rows have the ` +
        `other class among their ${NEIGHBORS} nearest${overlap.rows < data.rowCount ? `, in a sample of ${count(overlap.rows)}` : ""}.`,
    findings
      .map((finding) => `"${finding.column}" ${finding.reason}: ${advice(finding, data)}.`)
      .join("\n") || "No column looks like an id or gives the label away.",
  ]);
}
