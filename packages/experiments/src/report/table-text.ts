import type { Table, TableCell } from "../results/tables.ts";

const MISSING = "–";

export function formatNumber(value: number, digits: number): string {
  if (Number.isNaN(value)) return MISSING;
  return value.toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative",
  });
}

/** A table as it is read: what HTML, Markdown and LaTeX have in common. Nothing is escaped yet. */
export interface TableText {
  readonly title: string;
  readonly note?: string;
  readonly columns: readonly string[];
  readonly numeric: readonly boolean[];
  readonly rows: readonly (readonly string[])[];
}

/** @param scope What the section's data was, such as "simulated". Every title carries it. */
export function scopedTitle(
  block: { readonly title: string; readonly scope?: string },
  scope: string | undefined,
): string {
  const words = block.scope ?? scope;
  return words ? `${block.title} (${words})` : block.title;
}

export function tableText(table: Table, scope?: string): TableText {
  const { columns, rows, percent, digits = percent ? 2 : 3 } = table;
  const isCount = (cell: TableCell): boolean =>
    typeof cell === "string" || Number.isInteger(cell) || Number.isNaN(cell);
  // In a table of percentages, a column of ones is 100%, not a count.
  const counts = columns.map(
    (_, column) =>
      rows.every((row) => isCount(row[column])) &&
      (!percent || rows.some((row) => Number(row[column]) > 1)),
  );
  const decimal = (value: number): string => formatNumber(percent ? value * 100 : value, digits);

  function text(cell: TableCell, column: number): string {
    if (typeof cell === "string") return cell;
    if (typeof cell === "number") return counts[column] ? formatNumber(cell, 0) : decimal(cell);
    return decimal(cell.mean) + (Number.isNaN(cell.sd) ? "" : ` ± ${decimal(cell.sd)}`);
  }

  const title = percent && !table.title.includes("%") ? `${table.title}, %` : table.title;
  return {
    title: scopedTitle({ ...table, title }, scope),
    note: table.note,
    columns,
    numeric: columns.map((_, column) => rows.some((row) => typeof row[column] !== "string")),
    rows: rows.map((row) => row.map(text)),
  };
}
