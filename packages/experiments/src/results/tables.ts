import type { Field, Filter, Runs } from "./runs.ts";
import type { Spread } from "./series.ts";

export type TableCell = string | number | Spread;

interface TableLook {
  /** The name of its files, in kebab case. */
  readonly name: string;
  readonly title: string;
  readonly note?: string;
  /** Names the data behind it, where that is not its section's. */
  readonly scope?: string;
  /** Also goes in the Markdown summary. */
  readonly main?: boolean;
  /** Decimals shown. Columns of whole numbers show none. @default 3, or 2 for percentages */
  readonly digits?: number;
  /** Shows fractions as percentages. */
  readonly percent?: boolean;
}

export interface Table extends TableLook {
  readonly kind: "table";
  readonly columns: readonly string[];
  readonly rows: readonly (readonly TableCell[])[];
}

export function table(parts: Omit<Table, "kind">): Table {
  if (!/^[a-z0-9][a-z0-9_.-]*$/.test(parts.name)) {
    throw new Error(`The table name "${parts.name}" is a file name: write it in kebab case.`);
  }
  const ragged = parts.rows.find((row) => row.length !== parts.columns.length);
  if (ragged) {
    throw new Error(
      `Table "${parts.name}" has ${parts.columns.length} columns, but a row of ${ragged.length}.`,
    );
  }
  return { kind: "table", ...parts };
}

/** The combinations of `fields` that occur, with the first field changing slowest. */
function combinations(runs: Runs, [field, ...rest]: readonly Field[]): Filter[] {
  if (field === undefined) return [{}];
  return runs.distinct(field).flatMap((value) => {
    const chosen = { [field]: value };
    return combinations(runs.where(chosen), rest).map((others) => ({ ...chosen, ...others }));
  });
}

/** Mean ± SD over seeds, with a row and a column for each combination of the given fields. */
export function meanTable(
  runs: Runs,
  layout: TableLook & {
    readonly rows: readonly Field[];
    readonly columns: readonly Field[];
    /** How fields and their values are written, where that differs from the runs. */
    readonly names?: Readonly<Record<string, string>>;
  },
): Table {
  const { names = {}, ...look } = layout;
  const nameOf = (value: unknown = ""): string =>
    Object.hasOwn(names, String(value)) ? names[String(value)] : String(value);
  const columns = combinations(runs, layout.columns);
  const headings = columns.map((column) => Object.values(column).map(nameOf).filter(Boolean));
  return table({
    ...look,
    columns: [...layout.rows.map(nameOf), ...headings.map((parts) => parts.join(", ") || "value")],
    rows: combinations(runs, layout.rows).map((row) => {
      const inRow = runs.where(row);
      return [...Object.values(row).map(nameOf), ...columns.map((column) => inRow.series(column))];
    }),
  });
}
