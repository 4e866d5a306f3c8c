import { InputError, suggestName } from "../errors.ts";
import type { Column, ColumnSchema, Features } from "./types.ts";

export function schemaOf(features: Features): ColumnSchema[] {
  return features.columns.map(({ values: _values, ...schema }) => schema);
}

/** @throws {InputError} If no column has that name. */
export function columnNamed(features: Features, name: string): Column {
  const column = features.columns.find((candidate) => candidate.name === name);
  if (column) return column;
  const names = features.columns.map((candidate) => candidate.name);
  throw new InputError(`There is no column "${name}". ${suggestName(name, names)}`);
}

/** The same rows with only the named columns, in that order. */
export function selectColumns<Rows extends Features>(data: Rows, names: readonly string[]): Rows {
  return { ...data, columns: names.map((name) => columnNamed(data, name)) };
}

/** Rounds computed values, in place, to what the column can hold: whole numbers, or its decimals. */
export function roundToColumn(values: Float64Array, column: ColumnSchema): Float64Array {
  const decimals = column.kind === "number" ? column.decimals : 0;
  if (decimals === undefined) return values;
  const scale = 10 ** decimals;
  // Adding zero turns -0 into 0.
  for (let i = 0; i < values.length; i++) values[i] = Math.round(values[i] * scale) / scale + 0;
  return values;
}

function recode(column: Column, categories: readonly string[]): Float64Array {
  if (column.categories === categories) return column.values;
  const codes = new Map(categories.map((category, code) => [category, code]));
  const codeOf = (text: string): number => codes.get(text) ?? Number.NaN;
  if (column.kind !== "category") return column.values.map((value) => codeOf(String(value)));
  const translation = (column.categories ?? []).map(codeOf);
  if (translation.every((code, before) => code === before)) return column.values;
  const values = column.values.slice();
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) values[row] = translation[values[row] | 0];
  }
  return values;
}

/**
 * Arranges `features` as a fitted step expects them: columns matched by name, others left out,
 * and categories given the codes they had in training. A category first seen now becomes a gap.
 *
 * @throws {InputError} If a column is missing, or holds text where training had numbers.
 */
export function alignColumns(features: Features, schema: readonly ColumnSchema[]): Column[] {
  return schema.map((expected, index) => {
    const inPlace = features.columns[index];
    const column = inPlace?.name === expected.name ? inPlace : columnNamed(features, expected.name);
    if (expected.kind === "category") {
      return { ...expected, values: recode(column, expected.categories ?? []) };
    }
    if (column.kind === "category") {
      throw new InputError(
        `Column "${expected.name}" held numbers in training, but now holds text such as ` +
          `"${column.categories?.[0]}".`,
      );
    }
    return column;
  });
}
