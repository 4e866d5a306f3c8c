import { type Column, gather, gatherInto } from "@fraudkit/core";
import { type Arena, momentsOf, roundUp, struct, totalsOf } from "@fraudkit/kernels";

/** Mirrors the kernels' kernel.ts. */
export const TILE_ROWS = 16;

/** Keeps products of coordinates finite in single precision. */
const LARGEST_COORDINATE = 1e12;
const ROWS_FOR_CENTRE = 255;

/** How a row becomes a point: (value − centre) × factor. */
export interface Embedding {
  readonly kernel: "rbf" | "linear";
  readonly centres: Float64Array;
  /** √γ for the RBF kernel, and 1 for the linear one. */
  readonly factor: number;
}

/** Single-precision rows in the kernels' memory. */
export interface Points {
  readonly kernel: Embedding["kernel"];
  readonly count: number;
  readonly width: number;
  readonly values: Float32Array;
  readonly record: Uint32Array;
}

export function paddedLength(count: number): number {
  return roundUp(count, TILE_ROWS);
}

/** scikit-learn's "scale": 1 / (columns × the variance of all values together). */
function scaledGamma(columns: readonly Column[], rows: Int32Array): number {
  const all = new Float64Array(columns.length * rows.length);
  for (const [index, { values }] of columns.entries())
    gatherInto(all.subarray(index * rows.length), values, rows);
  const totals = totalsOf(all);
  if (totals.lowest === totals.highest) return 1;
  const gamma = 1 / (columns.length * momentsOf(all, totals).deviation ** 2);
  return Number.isFinite(gamma) ? gamma : 1;
}

/** `rows` are in random order. Neither kernel depends on the centres, which only keep precision. */
export function chooseEmbedding(
  columns: readonly Column[],
  rows: Int32Array,
  { kernel, gamma }: { readonly kernel: Embedding["kernel"]; readonly gamma: number | "scale" },
): Embedding {
  const sample = rows.subarray(0, ROWS_FOR_CENTRE);
  const centres = Float64Array.from(
    columns,
    ({ values }) => gather(values, sample).sort()[sample.length >> 1],
  );
  if (kernel === "linear") return { kernel, centres, factor: 1 };
  return {
    kernel,
    centres,
    factor: Math.sqrt(gamma === "scale" ? scaledGamma(columns, rows) : gamma),
  };
}

export function embed(
  arena: Arena,
  columns: readonly Column[],
  rows: Int32Array,
  { kernel, centres, factor }: Embedding,
): Points {
  const width = columns.length;
  const values = arena.uninitialized(Float32Array, rows.length * width);
  for (let column = 0; column < width; column++) {
    const source = columns[column].values;
    for (let i = 0; i < rows.length; i++) {
      const value = (source[rows[i]] - centres[column]) * factor;
      values[i * width + column] =
        Math.abs(value) > LARGEST_COORDINATE ? Math.sign(value) * LARGEST_COORDINATE : value;
    }
  }
  const record = struct(arena, { values, width, isRbf: Number(kernel === "rbf") });
  return { kernel, count: rows.length, width, values, record };
}
