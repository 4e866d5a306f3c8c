import type { Features } from "@fraudkit/core";
import { standardScaler } from "@fraudkit/data";

/** In standard deviations. Beyond it a network's sums could overflow, and its score be NaN. */
const FARTHEST = 1e6;

export type Scalings = readonly ({ readonly center: number; readonly scale: number } | null)[];

export async function fitScalings({ rowCount, columns }: Features): Promise<Scalings> {
  return (await standardScaler().fit({ rowCount, columns })).state;
}

/** The rows from `start` to `end`, standardised, as a row-major matrix. */
export function inputMatrix(
  { rowCount, columns }: Features,
  scalings: Scalings,
  start = 0,
  end = rowCount,
): Float32Array {
  const matrix = new Float32Array((end - start) * columns.length);
  for (const [index, { values }] of columns.entries()) {
    const { center, scale } = scalings[index] ?? { center: 0, scale: 1 };
    for (let row = start, at = index; row < end; row++, at += columns.length) {
      const value = (values[row] - center) / scale;
      matrix[at] = Math.abs(value) > FARTHEST ? Math.sign(value) * FARTHEST : value;
    }
  }
  return matrix;
}
