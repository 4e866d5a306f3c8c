import {
  type Column,
  checkpoint,
  deriveSeed,
  type Features,
  type RunOptions,
} from "@fraudkit/core";
import {
  type Component,
  drawModes,
  fitMixtures,
  type MixtureSettings,
} from "../mixtures/mixtures.ts";

const LIGHTEST_MODE = 0.005;
/** A scalar of 1 lies this many standard deviations from its mode's mean. */
const SCALAR_SDS = 4;
const LARGEST_SCALAR = 0.99;

/** A number is encoded as a scalar, followed by a one-hot mode that says how to read it. */
export interface NumberCoding {
  readonly kind: "number";
  /** Where the one-hot part lies in an encoded row. */
  readonly start: number;
  readonly width: number;
  readonly means: Float64Array;
  readonly sds: Float64Array;
}

/** One-hot, over the categories that occur in training. A gap counts as one more. */
export interface CategoryCoding {
  readonly kind: "category";
  readonly start: number;
  readonly width: number;
  /** The category code of each position, with NaN for the gap. */
  readonly codes: Float64Array;
  readonly counts: Float64Array;
}

export type Coding = NumberCoding | CategoryCoding;

/** Rows are kept as a position and a scalar for each value, and made one-hot a batch at a time. */
export interface EncodedColumn {
  readonly coding: Coding;
  readonly positions: Uint8Array | Uint16Array;
  readonly scalars?: Float32Array;
}

export function encodedWidth(codings: readonly Coding[]): number {
  const { start, width } = codings[codings.length - 1];
  return start + width;
}

function encodeNumbers(
  values: Float64Array,
  mixture: Component[],
  start: number,
  seed: number,
): EncodedColumn {
  const modes = mixture.filter(({ weight }) => weight > LIGHTEST_MODE);
  const means = Float64Array.from(modes, ({ mean }) => mean);
  const sds = Float64Array.from(modes, ({ sd }) => sd);
  const positions = drawModes(values, modes, seed);
  const scalars = new Float32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const scalar = (values[row] - means[positions[row]]) / (SCALAR_SDS * sds[positions[row]]);
    scalars[row] = Math.max(-LARGEST_SCALAR, Math.min(LARGEST_SCALAR, scalar));
  }
  const coding = { kind: "number", start: start + 1, width: modes.length, means, sds } as const;
  return { coding, positions, scalars };
}

export function encodeCategories({ values }: Column, start: number): EncodedColumn {
  const codes = Float64Array.from(new Set(values)).sort();
  const positionOf = new Map(Array.from(codes, (code, position) => [code, position]));
  const positions = new Uint16Array(values.length);
  const counts = new Float64Array(codes.length);
  for (let row = 0; row < values.length; row++) {
    positions[row] = positionOf.get(values[row]) ?? 0;
    counts[positions[row]]++;
  }
  return { coding: { kind: "category", start, width: codes.length, codes, counts }, positions };
}

/** Mode-specific normalisation of the numbers, and one-hot positions for the categories. */
export async function encodeColumns(
  { columns }: Features,
  settings: MixtureSettings,
  run: RunOptions = {},
): Promise<EncodedColumn[]> {
  const numbers = columns.filter(({ kind }) => kind !== "category");
  const mixtures = await fitMixtures(
    numbers.map(({ values }) => values),
    settings,
    run,
  );
  const encoded: EncodedColumn[] = [];
  let start = 0;
  for (const [index, column] of columns.entries()) {
    const seed = deriveSeed(settings.seed, "modes", index);
    const next =
      column.kind === "category"
        ? encodeCategories(column, start)
        : encodeNumbers(column.values, mixtures[numbers.indexOf(column)], start, seed);
    encoded.push(next);
    start = next.coding.start + next.coding.width;
    await checkpoint(run);
  }
  return encoded;
}

/** The given rows as a row-major matrix, `stride` values apart. */
export function expandRows(
  columns: readonly EncodedColumn[],
  rows: Int32Array,
  stride: number,
): Float32Array {
  const matrix = new Float32Array(rows.length * stride);
  for (const { coding, positions, scalars } of columns) {
    for (let i = 0, at = coding.start; i < rows.length; i++, at += stride) {
      matrix[at + positions[rows[i]]] = 1;
      if (scalars) matrix[at - 1] = scalars[rows[i]];
    }
  }
  return matrix;
}

/** Reads generated rows back into one array of values for each column. */
export function decodeRows(codings: readonly Coding[], matrix: Float32Array): Float64Array[] {
  const stride = encodedWidth(codings);
  const columns = codings.map(() => new Float64Array(matrix.length / stride));
  for (let row = 0; row * stride < matrix.length; row++) {
    for (let index = 0; index < codings.length; index++) {
      const coding = codings[index];
      const at = row * stride + coding.start;
      let best = 0;
      for (let k = 1; k < coding.width; k++) if (matrix[at + k] > matrix[at + best]) best = k;
      columns[index][row] =
        coding.kind === "category"
          ? coding.codes[best]
          : coding.means[best] + matrix[at - 1] * SCALAR_SDS * coding.sds[best];
    }
  }
  return columns;
}
