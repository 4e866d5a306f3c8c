import {
  type Dataset,
  type Features,
  InputError,
  LeakError,
  type RunOptions,
  selectColumns,
  takeRows,
} from "@fraudkit/core";
import { DAY, History, type Table } from "@fraudkit/data";
import type { TableLayout } from "../detector/state.ts";
import { applyRoles, type LabelledTable, type Roles } from "./roles.ts";
import { sketchRows } from "./row-sketch.ts";
import { type Finding, leftOutNotice, screenColumns, withoutFindings } from "./screening.ts";
import { spanOf, withTimeUnit } from "./time-column.ts";

/** A table's labelled rows as a model should see them. */
export interface PreparedTable {
  /** `origins.row` gives each row's index in the table. */
  readonly data: Dataset;
  readonly layout: TableLayout;
  readonly leftOut: readonly Finding[];
}

const USUAL_LABEL_DELAY = 7 * DAY;

async function columnsToLeaveOut({ data, times, roles }: LabelledTable): Promise<Finding[]> {
  const columns = data.columns.filter(({ name }) => !roles.use.includes(name));
  const findings = await screenColumns({ ...data, columns }, times);
  const leaks = findings.filter(({ kind }) => kind === "leak");
  if (leaks.length > 0) {
    const names = leaks.map(({ column }) => column).join(",");
    throw new LeakError(
      `${leaks.map(({ column, reason }) => `Column "${column}" ${reason}.`).join(" ")} If that is only known ` +
        `after the fact, leave it out with --ignore "${names}". If new rows will have it, keep it with --use "${names}".`,
    );
  }
  return findings.filter(({ column }) => column !== roles.amount);
}

function historyOf(table: Table, { roles, labels }: LabelledTable): History | undefined {
  const {
    time,
    entities,
    amount,
    labelDelay = entities.length > 0 ? USUAL_LABEL_DELAY : 0,
  } = roles;
  if (time === undefined) return undefined;
  const history = new History({ time, entities, amount, labelDelay });
  history.add(table, labels);
  return history;
}

/**
 * Reads the labels, leaves out ids, and derives history features.
 *
 * @throws {LeakError} If a column gives the label away, and is neither in `ignore` nor in `use`.
 */
export async function prepareTable(
  table: Table,
  given: Roles,
  run: RunOptions = {},
): Promise<PreparedTable> {
  const labelled = applyRoles(table, given, run);
  const { data, roles, times } = labelled;
  const leftOut = await columnsToLeaveOut(labelled);
  for (const finding of leftOut) run.onNotice?.(leftOutNotice(finding));
  const inputs = withoutFindings(data, leftOut).columns;
  const read = new Set([
    ...inputs.map(({ name }) => name),
    roles.time,
    roles.amount,
    ...roles.entities,
  ]);
  const formats = table.formats
    .filter(({ name }) => read.has(name))
    .map((format) => (format.name === roles.time ? withTimeUnit(format) : format));
  const selected = selectColumns<Features>(
    table,
    formats.map(({ name }) => name),
  );
  const raw = data.rowCount === table.rowCount ? selected : takeRows(selected, data.origins.row);
  const history = historyOf(table, labelled);
  const columns = [...inputs, ...(history?.featuresFor(raw) ?? [])];
  if (columns.length === 0) throw new InputError(`${table.path} has no column left to learn from.`);
  const layout = {
    formats,
    label: labelled.label,
    amount: roles.amount,
    history: history?.spec,
    span: times ? spanOf(times) : 0,
    sketch: sketchRows(raw),
  };
  return { data: { ...data, columns }, layout, leftOut };
}
