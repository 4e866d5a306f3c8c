import { InputError } from "../errors.ts";
import { columnNamed } from "./columns.ts";
import { createDataset, createFeatures } from "./create.ts";
import type { Column, Dataset, Features } from "./types.ts";

/** A number, a category, or a gap (`null`, `undefined` or NaN). */
export type PlainValue = number | boolean | string | null | undefined;
export type PlainRecord = Readonly<Record<string, PlainValue>>;

const MOST_FIXED_DECIMALS = 4;

function fitsDecimals(values: Float64Array, decimals: number): boolean {
  const scale = 10 ** decimals;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value) || (value | 0) === value) continue;
    if (Math.round(value * scale) / scale !== value) return false;
  }
  return true;
}

/** A column of numbers, with its kind and any fixed precision read from the values. */
export function numberColumn(name: string, values: Float64Array): Column {
  if (fitsDecimals(values, 0)) return { name, kind: "integer", values };
  for (let decimals = 1; decimals <= MOST_FIXED_DECIMALS; decimals++) {
    if (fitsDecimals(values, decimals)) return { name, kind: "number", decimals, values };
  }
  return { name, kind: "number", values };
}

/** A column of categories, coded in sorted order so that row order does not matter. */
export function categoryColumn(name: string, cells: readonly (string | undefined)[]): Column {
  const categories = [...new Set(cells)].filter((cell) => cell !== undefined).sort();
  const codes = new Map<string | undefined, number>(categories.map((text, code) => [text, code]));
  const values = Float64Array.from(cells, (cell) => codes.get(cell) ?? Number.NaN);
  return { name, kind: "category", categories, values };
}

function plainColumn(name: string, cells: readonly PlainValue[]): Column {
  const isText = cells.some((cell) => typeof cell === "string");
  const known = cells.map((cell, row) => {
    if (cell === null || cell === undefined || Number.isNaN(cell)) return undefined;
    if (isText ? typeof cell === "string" : typeof cell === "number" || typeof cell === "boolean") {
      return cell;
    }
    throw new InputError(
      `Row ${row + 1} of "${name}" is of type ${typeof cell}. A column holds either text or numbers.`,
    );
  });
  return isText
    ? categoryColumn(name, known as (string | undefined)[])
    : numberColumn(name, Float64Array.from(known, Number));
}

/** Rows given as records. Text becomes categories, and a key that a record lacks becomes a gap. */
export function featuresFromRecords(records: readonly PlainRecord[]): Features {
  const names = new Set(records.flatMap((record) => Object.keys(record)));
  const cellsOf = (name: string): PlainValue[] =>
    records.map((record) => (Object.hasOwn(record, name) ? record[name] : undefined));
  return createFeatures(
    [...names].map((name) => plainColumn(name, cellsOf(name))),
    records.length,
  );
}

/** Rows given as arrays. Columns are named `x1`, `x2`, … unless `names` is given. */
export function featuresFromRows(
  rows: readonly (readonly PlainValue[])[],
  names: readonly string[] = (rows[0] ?? []).map((_, index) => `x${index + 1}`),
): Features {
  const uneven = rows.findIndex((row) => row.length !== names.length);
  if (uneven >= 0) {
    throw new InputError(
      `Row ${uneven + 1} has ${rows[uneven].length} values, not ${names.length}.`,
    );
  }
  const columns = names.map((name, index) =>
    plainColumn(
      name,
      rows.map((row) => row[index]),
    ),
  );
  return createFeatures(columns, rows.length);
}

/** @example datasetFromRows([[12.5, "web"], [980, "shop"]], [0, 1], ["amount", "channel"]) */
export function datasetFromRows(
  rows: readonly (readonly PlainValue[])[],
  labels: ArrayLike<number | boolean>,
  names?: readonly string[],
): Dataset {
  return createDataset({ columns: featuresFromRows(rows, names).columns, labels });
}

/** @example datasetFromRecords([{ amount: 12.5, fraud: false }], { label: "fraud" }) */
export function datasetFromRecords(
  records: readonly PlainRecord[],
  { label }: { readonly label: string },
): Dataset {
  const features = featuresFromRecords(records);
  const labelColumn = columnNamed(features, label);
  return createDataset({
    columns: features.columns.filter((column) => column !== labelColumn),
    labels: records.map((record) => record[label] as number | boolean),
  });
}
