import { createHash } from "node:crypto";
import {
  type Dataset,
  type Features,
  type RunOptions,
  schemaOf,
  selectColumns,
} from "@fraudkit/core";
import type { Split, Table } from "@fraudkit/data";
import { prepareTable, type Roles, splitterFor, type TableLayout } from "@fraudkit/pipeline";

/** The prepared rows, which every cell shares. */
export interface Comparison {
  readonly data: Dataset;
  /** The table's time column, if it has one. */
  readonly clock: Features;
  readonly history: TableLayout["history"];
}

export interface Splitting {
  readonly repeats: number;
  readonly seed: number;
}

export async function prepareComparison(
  table: Table,
  roles: Roles,
  run: RunOptions,
): Promise<Comparison> {
  const { data, layout } = await prepareTable(table, roles, run);
  const { history } = layout;
  const { rowCount, columns } = selectColumns<Features>(table, history ? [history.time] : []);
  return { data, clock: { rowCount, columns }, history };
}

export function checksumOf({ data, clock, history }: Comparison): string {
  const hash = createHash("sha256")
    .update(JSON.stringify([schemaOf(data), history]))
    .update(data.labels);
  for (const { values } of [...data.columns, ...clock.columns]) hash.update(values);
  return hash.digest("hex");
}

export function splitOf(
  { data, clock, history }: Comparison,
  { repeats, seed }: Splitting,
  repeat: number,
): Split {
  const splitter = splitterFor(clock, { history });
  return history
    ? splitter.folds(data, repeats, seed)[repeat]
    : splitter.holdOut(data, seed + repeat);
}

/** Divides a split's training rows again, to tune a threshold. */
export function tuningSplitOf(
  { clock, history }: Comparison,
  { seed }: Splitting,
  train: Dataset,
): Split {
  return splitterFor(clock, { history }).holdOut(train, seed);
}
