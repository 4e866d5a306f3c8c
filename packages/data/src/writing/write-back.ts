import {
  type Column,
  type Dataset,
  type Features,
  InputError,
  roundToColumn,
  rowsWhere,
} from "@fraudkit/core";
import { type LabelOptions, readLabels } from "../labels.ts";
import type { Layout } from "../reading/layout.ts";
import { indexOfName, nameKey } from "../reading/names.ts";
import { readRows } from "../reading/rows.ts";
import { checkRereadable } from "../reading/sources/source.ts";
import { fileChanged, findColumn, type Table } from "../reading/table.ts";
import { valueWriter } from "../values/formats.ts";
import { quoted } from "../values/text.ts";
import { checkNotInput } from "./atomic.ts";
import { delimiterFor, inBatches, type Row, writeCsv } from "./csv.ts";

/** A computed column, tied to its place and spelling in the file. */
interface Placed {
  readonly position: number;
  /** The values that the file has. */
  readonly original: Float64Array;
  cellAt(row: number): string;
}

function place(table: Table, column: Column): Placed {
  const original = findColumn(table, column.name);
  const write = valueWriter(column, table.formats[table.columns.indexOf(original)]);
  const values = roundToColumn(column.values.slice(), original);
  return {
    position: indexOfName(table.path, table.layout.names, column.name),
    original: original.values,
    cellAt: (row) => write(values[row]),
  };
}

/** Reads the file again for its text, so that a table need not hold it. `edit` may drop a row. */
async function* editedRows(
  table: Table,
  edit: (cells: string[], row: number) => Row | undefined,
): AsyncGenerator<Row[]> {
  await checkRereadable(table.path);
  let count = 0;
  for await (const { rows, rowNumbers } of readRows(table.path, table.settings)) {
    if (rowNumbers.some((number, index) => number !== table.rowNumbers[count + index]))
      throw fileChanged(table.path);
    yield rows.map((cells, index) => edit(cells, count + index)).filter((row) => row !== undefined);
    count += rows.length;
  }
  if (count !== table.rowCount) throw fileChanged(table.path);
}

function headerOf({ header, names }: Layout): readonly string[] {
  return header.some(Boolean) ? header : names;
}

async function writeLike(
  path: string,
  table: Table,
  header: readonly string[],
  rows: AsyncIterable<Row[]>,
): Promise<void> {
  await checkNotInput(path, [table.path]);
  // Semicolons go with decimal commas, and with the spreadsheet that will open the file.
  await writeCsv(
    path,
    header,
    rows,
    delimiterFor(path, table.layout.delimiter === ";" ? ";" : ","),
  );
}

/**
 * Writes the table's file as CSV, with its gaps taken from `filled`, which has the same rows.
 * Known cells keep their text, and new ones are written as their column is.
 */
export async function writeImputed(path: string, table: Table, filled: Features): Promise<void> {
  if (filled.rowCount !== table.rowCount) {
    throw new InputError(
      `writeImputed: there are ${filled.rowCount} filled rows for ${table.rowCount}.`,
    );
  }
  const columns = filled.columns.map((column) => place(table, column));
  const rows = editedRows(table, (cells, row) => {
    for (const column of columns) {
      if (Number.isNaN(column.original[row])) cells[column.position] = column.cellAt(row);
    }
    return cells;
  });
  await writeLike(path, table, headerOf(table.layout), rows);
}

/**
 * Writes a resampled `toDataset(table, labelling)` as CSV, with one more column, `synthetic`. Real
 * rows that were kept, and unlabelled ones, come first with their own text. Synthetic rows follow,
 * empty in the columns that were ignored.
 */
export async function writeResampled(
  path: string,
  table: Table,
  resampled: Dataset,
  labelling: LabelOptions,
): Promise<void> {
  const { names } = table.layout;
  const clash = names.find((name) => nameKey(name) === "synthetic");
  if (clash !== undefined) {
    throw new InputError(
      `${table.path} already has a column ${quoted(clash)}. Rename it, or resample the original file.`,
    );
  }
  const { column, labels, positive, negative } = readLabels(table, labelling);
  const { synthetic, row: originalRow } = resampled.origins;
  const isKept = labels.map((label) => Number(label < 0));
  for (const row of rowsWhere(synthetic, 0)) isKept[originalRow[row]] = 1;
  const columns = resampled.columns.map((made) => place(table, made));
  const labelPosition = indexOfName(table.path, names, column);
  function* syntheticRows(): Generator<Row> {
    for (const row of rowsWhere(synthetic, 1)) {
      const cells = names.map(() => "");
      for (const made of columns) cells[made.position] = made.cellAt(row);
      cells[labelPosition] = (resampled.labels[row] ? positive : negative) ?? "";
      yield [...cells, 1];
    }
  }
  async function* allRows(): AsyncGenerator<Row[]> {
    yield* editedRows(table, (cells, row) => (isKept[row] ? [...cells, 0] : undefined));
    yield* inBatches(syntheticRows());
  }
  await writeLike(path, table, [...headerOf(table.layout), "synthetic"], allRows());
}
