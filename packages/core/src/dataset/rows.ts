import { InputError } from "../errors.ts";
import { isDataset } from "./row-set.ts";
import type { Dataset, Features } from "./types.ts";

type RowValues = Float64Array | Int32Array | Uint8Array;

function emptyLike<Values extends RowValues>(values: Values, length: number): Values {
  return new (values.constructor as new (length: number) => Values)(length);
}

/** The row indices from `start` up to, but without, `end`. */
export function rowRange(start: number, end: number): Int32Array {
  const rows = new Int32Array(end - start);
  for (let i = 0; i < rows.length; i++) rows[i] = start + i;
  return rows;
}

/** `target[i] = values[rows[i]]`. */
export function gatherInto(target: Float64Array, values: Float64Array, rows: Int32Array): void {
  let i = 0;
  // Unrolled, the loop's own checks cost a quarter as much.
  for (const last = rows.length - 3; i < last; i += 4) {
    target[i] = values[rows[i]];
    target[i + 1] = values[rows[i + 1]];
    target[i + 2] = values[rows[i + 2]];
    target[i + 3] = values[rows[i + 3]];
  }
  for (; i < rows.length; i++) target[i] = values[rows[i]];
}

/** `values[rows[0]], values[rows[1]], …` in a new array of the same type. */
export function gather<Values extends RowValues>(values: Values, rows: ArrayLike<number>): Values {
  const gathered = emptyLike(values, rows.length);
  // A loop that only ever sees one type of array is several times quicker.
  if (values instanceof Float64Array && rows instanceof Int32Array)
    gatherInto(gathered as Float64Array, values, rows);
  else for (let i = 0; i < rows.length; i++) gathered[i] = values[rows[i]];
  return gathered;
}

/** The parts end to end, in a new array of the same type. */
export function concatenate<Values extends RowValues>(parts: readonly Values[]): Values {
  const whole = emptyLike(
    parts[0],
    parts.reduce((sum, part) => sum + part.length, 0),
  );
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** The given rows in the given order, with their labels, weights and origins if they have any. */
export function takeRows(data: Dataset, rows: ArrayLike<number>): Dataset;
export function takeRows(data: Features, rows: ArrayLike<number>): Features;
export function takeRows(data: Features, rows: ArrayLike<number>): Features | Dataset {
  for (let i = 0; i < rows.length; i++) {
    if (!(Number.isInteger(rows[i]) && rows[i] >= 0 && rows[i] < data.rowCount)) {
      throw new InputError(
        `takeRows: there is no row index ${rows[i]} among ${data.rowCount} rows.`,
      );
    }
  }
  const columns = data.columns.map((column) => ({
    ...column,
    values: gather(column.values, rows),
  }));
  if (!isDataset(data)) return { rowCount: rows.length, columns };
  const { sources, source, row, synthetic } = data.origins;
  return {
    rowCount: rows.length,
    columns,
    labels: gather(data.labels, rows),
    ...(data.weights && { weights: gather(data.weights, rows) }),
    origins: {
      sources,
      source: gather(source, rows),
      row: gather(row, rows),
      synthetic: gather(synthetic, rows),
    },
    shapedBy: data.shapedBy,
  };
}

/** The indices at which `flags` equals `value`: `rowsWhere(data.labels, 1)` lists the frauds. */
export function rowsWhere(flags: Uint8Array, value: number): Int32Array {
  const rows = new Int32Array(flags.length);
  let count = 0;
  for (let row = 0; row < flags.length; row++) if (flags[row] === value) rows[count++] = row;
  return rows.slice(0, count);
}

export interface ClassCounts {
  readonly legitimate: number;
  readonly fraud: number;
}

export function classCounts({ labels }: Pick<Dataset, "labels">): ClassCounts {
  let fraud = 0;
  for (let row = 0; row < labels.length; row++) fraud += labels[row];
  return { legitimate: labels.length - fraud, fraud };
}

/** Rows that a sampler has made. */
export interface SyntheticRows {
  readonly labels: Uint8Array;
  /** For each new row, the index in the dataset of the row it was made from. Generators omit it. */
  readonly parents?: Int32Array;
  /** Writes one column's new values straight into place, which spares a copy of every row. */
  fill(values: Float64Array, columnIndex: number): void;
}

/** `data` followed by new rows, marked as synthetic. Each has its parent's weight, or else 1. */
export function appendSynthetic(data: Dataset, added: SyntheticRows): Dataset {
  const { length } = added.labels;
  const rowCount = data.rowCount + length;
  const { parents } = added;
  const inherit = <Values extends RowValues>(values: Values, orphan: number): Values => {
    const whole = emptyLike(values, rowCount);
    whole.set(values);
    if (!parents) return whole.fill(orphan, data.rowCount) as Values;
    for (let i = 0; i < length; i++) whole[data.rowCount + i] = values[parents[i]];
    return whole;
  };
  const columns = data.columns.map((column, index) => {
    const values = new Float64Array(rowCount);
    values.set(column.values);
    added.fill(values.subarray(data.rowCount), index);
    return { ...column, values };
  });
  const { sources, source, row, synthetic } = data.origins;
  return {
    rowCount,
    columns,
    labels: concatenate([data.labels, added.labels]),
    ...(data.weights && { weights: inherit(data.weights, 1) }),
    origins: {
      sources,
      source: inherit(source, -1),
      row: inherit(row, -1),
      synthetic: concatenate([synthetic, new Uint8Array(length).fill(1)]),
    },
    shapedBy: data.shapedBy,
  };
}
