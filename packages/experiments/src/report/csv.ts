import { type Cell, toCsv } from "@fraudkit/data";
import { FIELDS, type Measurement } from "../results/runs.ts";
import type { Table, TableCell } from "../results/tables.ts";

/** One measurement a row. An undefined metric has an empty value. */
export function runsCsv(measurements: readonly Measurement[]): string {
  const columns = [...FIELDS, "value"] as const;
  return toCsv([columns, ...measurements.map((row) => columns.map((column) => row[column]))]);
}

/** Unrounded fractions, with each SD in a column of its own and the scope in a last one. */
export function csvTable({ columns, rows }: Table, scope?: string): string {
  const hasSd = columns.map((_, column) => rows.some((row) => typeof row[column] === "object"));

  function values(cell: TableCell, column: number): Cell[] {
    if (typeof cell === "object") return [cell.mean, cell.sd];
    return hasSd[column] ? [cell, undefined] : [cell];
  }

  const header = columns.flatMap((name, column) => (hasSd[column] ? [name, `${name} SD`] : name));
  const body = rows.map((row) => row.flatMap(values));
  if (!scope) return toCsv([header, ...body]);
  return toCsv([[...header, "scope"], ...body.map((row) => [...row, scope])]);
}
