import type { Session } from "./session.ts";

/** Uniform within ±`limit`. */
export function uniformValues({ random }: Session, length: number, limit: number): Float32Array {
  const values = new Float32Array(length);
  for (let i = 0; i < length; i++) values[i] = (2 * random.uniform() - 1) * limit;
  return values;
}

/** Glorot and Bengio's limit, which keeps the variance of signals and of gradients alike. */
export function glorotLimit(fanIn: number, fanOut: number): number {
  return Math.sqrt(6 / (fanIn + fanOut));
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Random orthonormal rows, by Gram-Schmidt. There must be no more rows than columns. */
export function orthogonalRows({ random }: Session, rows: number, columns: number): Float32Array {
  const values = new Float32Array(rows * columns);
  for (let i = 0; i < values.length; i++) values[i] = random.normal();
  const rowAt = (row: number): Float32Array => values.subarray(row * columns, (row + 1) * columns);
  for (let row = 0; row < rows; row++) {
    const current = rowAt(row);
    for (let earlier = 0; earlier < row; earlier++) {
      const basis = rowAt(earlier);
      const overlap = dot(current, basis);
      for (let i = 0; i < columns; i++) current[i] -= overlap * basis[i];
    }
    const norm = Math.sqrt(dot(current, current));
    for (let i = 0; i < columns; i++) current[i] /= norm;
  }
  return values;
}
