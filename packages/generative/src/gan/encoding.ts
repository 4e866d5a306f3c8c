import { type Features, type RandomStream, randomStream, rowRange } from "@fraudkit/core";
import { type Coding, decodeRows, encodeCategories, expandRows } from "../ctgan/encoding.ts";

/** Enough to follow any column's distribution to within a thousandth. */
const MOST_QUANTILES = 1024;

/** An encoded row has each number's rank in [0, 1], followed by the one-hot categories. */
export interface RowCoding {
  readonly width: number;
  readonly isCategory: readonly boolean[];
  /** For each number column, its values at evenly spaced ranks from 0 to 1. */
  readonly quantiles: readonly Float64Array[];
  readonly categories: readonly Coding[];
}

/** Rows by value. Ties fall in random order, so that the ranks of any column are uniform. */
function sortedRows(values: Float64Array, random: RandomStream): Int32Array {
  return random.shuffle(rowRange(0, values.length)).sort((a, b) => values[a] - values[b]);
}

export function encodeRows(
  { rowCount, columns }: Features,
  seed: number,
): { coding: RowCoding; matrix: Float32Array } {
  const isCategory = columns.map(({ kind }) => kind === "category");
  const numbers = columns.filter((_, index) => !isCategory[index]);
  let width = numbers.length;
  const oneHot = columns
    .filter((_, index) => isCategory[index])
    .map((column) => {
      const encoded = encodeCategories(column, width);
      width += encoded.coding.width;
      return encoded;
    });
  const categories = oneHot.map(({ coding }) => coding);
  const matrix = expandRows(oneHot, rowRange(0, rowCount), width);
  const length = Math.min(rowCount, MOST_QUANTILES);
  const quantiles = numbers.map(({ values }, index) => {
    const rows = sortedRows(values, randomStream(seed, "ties", index));
    for (let rank = 0; rank < rowCount; rank++) {
      matrix[rows[rank] * width + index] = (rank + 0.5) / rowCount;
    }
    const spacing = (rowCount - 1) / (length - 1);
    return Float64Array.from({ length }, (_, knot) => values[rows[Math.round(knot * spacing)]]);
  });
  return { coding: { width, isCategory, quantiles, categories }, matrix };
}

function valuesAtRanks(
  quantiles: Float64Array,
  matrix: Float32Array,
  index: number,
  width: number,
): Float64Array {
  const values = new Float64Array(matrix.length / width);
  const last = quantiles.length - 1;
  for (let row = 0; row < values.length; row++) {
    const place = matrix[row * width + index] * last;
    const below = Math.min(Math.floor(place), last - 1);
    values[row] = quantiles[below] + (place - below) * (quantiles[below + 1] - quantiles[below]);
  }
  return values;
}

/** One array of values for each column, in the order of training. */
export function decodeColumns(coding: RowCoding, matrix: Float32Array): Float64Array[] {
  const numbers = coding.quantiles.map((quantiles, index) =>
    valuesAtRanks(quantiles, matrix, index, coding.width),
  );
  const categories = coding.categories.length > 0 ? decodeRows(coding.categories, matrix) : [];
  return coding.isCategory.flatMap((isCategory) =>
    (isCategory ? categories : numbers).splice(0, 1),
  );
}
