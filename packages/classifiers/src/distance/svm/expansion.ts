import { checkpoint, type RunOptions } from "@fraudkit/core";
import { parallelFor, threadCount, withArena } from "@fraudkit/kernels";
import { type Points, paddedLength, TILE_ROWS } from "./points.ts";

/** Mirrors the kernels' expansion.ts. */
const BLOCK = 64;
/** Coordinates that a thread goes through between checkpoints. */
const TERMS_PER_ROUND = 5e8;

/** The function x ↦ Σ coefficient × K(vector, x). */
export interface Expansion {
  /** Row-major points. */
  readonly vectors: Float32Array;
  readonly coefficients: Float64Array;
}

/** The expansion over `rows`, without its zero terms. Under the linear kernel they sum to one vector. */
export function expansionOf(
  points: Points,
  rows: Int32Array,
  coefficients: Float64Array,
): Expansion {
  const { width, values } = points;
  const used = rows.filter((_, i) => coefficients[i] !== 0);
  const nonZero = coefficients.filter((coefficient) => coefficient !== 0);
  if (points.kernel === "linear") {
    const sum = new Float64Array(width);
    used.forEach((row, i) => {
      for (let k = 0; k < width; k++) sum[k] += nonZero[i] * values[row * width + k];
    });
    return { vectors: Float32Array.from(sum), coefficients: Float64Array.of(1) };
  }
  const vectors = new Float32Array(used.length * width);
  used.forEach((row, i) => {
    for (let k = 0; k < width; k++) vectors[i * width + k] = values[row * width + k];
  });
  return { vectors, coefficients: nonZero };
}

/** The expansion's value at each of `rows`. */
export function evaluateExpansion(
  expansion: Expansion,
  points: Points,
  rows: Int32Array,
  run: RunOptions,
): Promise<Float64Array> {
  return withArena(async (arena) => {
    const { length } = expansion.coefficients;
    const targets = arena.copy(rows);
    const vectors = arena.copy(expansion.vectors);
    const coefficients = arena.copy(expansion.coefficients);
    const sums = arena.zeros(Float64Array, paddedLength(rows.length));
    const scratch = arena.uninitialized(
      Float32Array,
      threadCount() * (points.width + BLOCK) * TILE_ROWS,
    );
    const tiles = sums.length / TILE_ROWS;
    const perRound =
      threadCount() * Math.ceil(TERMS_PER_ROUND / (TILE_ROWS * (vectors.length + 1)));
    for (let first = 0; first < tiles; first += perRound) {
      const count = Math.min(perRound, tiles - first);
      parallelFor(
        "svmExpand",
        count,
        points.record,
        targets,
        rows.length,
        first,
        vectors,
        coefficients,
        length,
        sums,
        scratch,
      );
      await checkpoint(run);
    }
    return sums.slice(0, rows.length);
  });
}
