import { createHash } from "node:crypto";
import { InputError } from "../errors.ts";
import { rowRange } from "./rows.ts";
import type { Column, Dataset, Features } from "./types.ts";

export interface DatasetParts {
  readonly columns: readonly Column[];
  /** 1 for fraud, 0 for legitimate. */
  readonly labels: ArrayLike<number | boolean>;
  readonly weights?: ArrayLike<number>;
  /** Shown wherever a row's origin is. @default "data" */
  readonly name?: string;
}

/** @throws {InputError} If names repeat, lengths differ, or a category code is out of range. */
export function createFeatures(
  columns: readonly Column[],
  rowCount: number = columns[0]?.values.length ?? 0,
): Features {
  const names = new Set<string>();
  for (const { name, kind, values, categories = [] } of columns) {
    if (names.has(name)) throw new InputError(`Two columns are named "${name}". Rename one.`);
    names.add(name);
    if (values.length !== rowCount) {
      throw new InputError(`Column "${name}" has ${values.length} values for ${rowCount} rows.`);
    }
    if (kind !== "category") continue;
    const row = values.findIndex((code) => !Number.isNaN(code) && categories[code] === undefined);
    if (row >= 0) {
      throw new InputError(
        `Row ${row + 1} of "${name}" has the unknown category code ${values[row]}.`,
      );
    }
  }
  return { rowCount, columns };
}

function checkedLabels(given: ArrayLike<number | boolean>): Uint8Array {
  const labels = new Uint8Array(given.length);
  for (let row = 0; row < labels.length; row++) {
    const label = given[row];
    if (label === 1 || label === true) labels[row] = 1;
    else if (label !== 0 && label !== false) {
      throw new InputError(
        `Row ${row + 1} has the label ${JSON.stringify(label)}. Use 1 for fraud and 0 otherwise.`,
      );
    }
  }
  return labels;
}

function checkedWeights(given: ArrayLike<number>, rowCount: number): Float64Array {
  if (given.length !== rowCount) {
    throw new InputError(`There are ${given.length} weights for ${rowCount} rows.`);
  }
  const weights = Float64Array.from(given);
  const row = weights.findIndex((weight) => !(weight >= 0 && Number.isFinite(weight)));
  if (row >= 0) {
    throw new InputError(
      `Row ${row + 1} has the weight ${given[row]}. Use a finite number, 0 or more.`,
    );
  }
  return weights;
}

/**
 * Makes a dataset whose rows are all real, and come from one new source.
 *
 * @throws {InputError} If the parts do not fit together, or a label is not 0 or 1.
 */
export function createDataset(parts: DatasetParts): Dataset {
  const labels = checkedLabels(parts.labels);
  const { rowCount, columns } = createFeatures(parts.columns, labels.length);
  const fingerprint = createHash("sha256").update(labels);
  for (const column of columns) fingerprint.update(column.values);
  return {
    rowCount,
    columns,
    labels,
    ...(parts.weights && { weights: checkedWeights(parts.weights, rowCount) }),
    origins: {
      sources: [{ id: fingerprint.digest("hex").slice(0, 24), name: parts.name ?? "data" }],
      source: new Int32Array(rowCount),
      row: rowRange(0, rowCount),
      synthetic: new Uint8Array(rowCount),
    },
    shapedBy: {},
  };
}
