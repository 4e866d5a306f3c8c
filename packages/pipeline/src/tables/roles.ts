import { type Dataset, gather, InputError, parseOptions, type RunOptions } from "@fraudkit/core";
import { findColumn, readLabels, type Table, timesIn, toDataset } from "@fraudkit/data";
import { z } from "zod";
import type { LabelSpelling } from "../detector/state.ts";
import { checkEntityIds } from "./damaged-ids.ts";
import { checkTimeUnit } from "./time-column.ts";

export const roleOptions = z.object({
  label: z.string().describe("The column that says which rows are fraud"),
  positive: z.string().optional().describe("The label's value for fraud"),
  unlabelled: z.string().optional().describe("The label's value for rows that are not known yet"),
  ignore: z.array(z.string()).default([]).describe("Columns to leave out"),
  use: z
    .array(z.string())
    .default([])
    .describe("Columns to use although they look like ids or leaks"),
  time: z.string().optional().describe("The column of times: dates, or seconds"),
  entities: z
    .array(z.string())
    .default([])
    .describe("Columns that name a card, customer or terminal"),
  amount: z.string().optional().describe("The column of amounts"),
  labelDelay: z
    .number()
    .min(0)
    .optional()
    .describe("Seconds until a label is known. With entities, a week"),
});

/** What the user says about a table's columns. */
export type Roles = z.input<typeof roleOptions>;

export interface LabelledTable {
  /** With each name spelled as in the table. */
  readonly roles: z.output<typeof roleOptions>;
  readonly label: LabelSpelling;
  /** For every row of the table: 1, 0, or -1 if unlabelled. */
  readonly labels: Int8Array;
  /** The labelled rows, without the label, time, entity and ignored columns. */
  readonly data: Dataset;
  /** One for each row of `data`. */
  readonly times?: Float64Array;
}

function spelledAsIn(table: Table, given: Roles): LabelledTable["roles"] {
  const roles = parseOptions("roles", roleOptions, given);
  const spelled = (name: string): string => findColumn(table, name).name;
  return {
    ...roles,
    label: spelled(roles.label),
    ignore: roles.ignore.map(spelled),
    use: roles.use.map(spelled),
    time: roles.time === undefined ? undefined : spelled(roles.time),
    entities: roles.entities.map(spelled),
    amount: roles.amount === undefined ? undefined : spelled(roles.amount),
  };
}

function checkRoles(
  table: Table,
  { label, time, entities, amount, labelDelay }: LabelledTable["roles"],
  run: RunOptions,
): void {
  const named = [label, time, amount, ...entities].filter((name) => name !== undefined);
  const repeated = named.find((name, index) => named.indexOf(name) < index);
  if (repeated) throw new InputError(`Column "${repeated}" is given two roles. Give it one.`);
  if (time === undefined && (entities.length > 0 || labelDelay !== undefined)) {
    throw new InputError("--entity and --label-delay need --time, to tell what was known when.");
  }
  if (amount !== undefined && findColumn(table, amount).kind === "category") {
    throw new InputError(
      `${table.path}: column "${amount}" holds text, so it cannot be the amount.`,
    );
  }
  if (time !== undefined) checkTimeUnit(table, time, run);
  checkEntityIds(table, entities);
}

/** Sorts a table's columns by their roles, and reads its labels. */
export function applyRoles(table: Table, given: Roles, run: RunOptions = {}): LabelledTable {
  const roles = spelledAsIn(table, given);
  checkRoles(table, roles, run);
  const { label, positive, unlabelled, time } = roles;
  const { labels, ...spelling } = readLabels(table, { label, positive, unlabelled });
  const ignore = [...roles.ignore, ...roles.entities, ...(time === undefined ? [] : [time])];
  const data = toDataset(table, { label, positive, unlabelled, ignore }, run);
  return {
    roles,
    label: {
      column: label,
      positive: spelling.positive as string,
      negative: spelling.negative,
      unlabelled,
    },
    labels,
    data,
    times: time === undefined ? undefined : gather(timesIn(table, time), data.origins.row),
  };
}
