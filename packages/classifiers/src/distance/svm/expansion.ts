import { checkpoint, gather, type RunOptions, rowsWhere } from "@fraudkit/core";
import { type Arena, callKernel, copyInto, parallelFor, threadCount } from "@fraudkit/kernels";
import { type Points, paddedLength, TILE_ROWS } from "./points.ts";

/** Mirrors the kernels' expansion.ts. */
const BLOCK = 64;
/** Coordinates that a thread goes through between checkpoints. */
const TERMS_PER_ROUND = 5e8;

/** Functions x ↦ Σ coefficient × K(vector, x). They share their vectors, and so their kernel values. */
export interface Expansion {
  /** Row-major points. */
  readonly vectors: Float32Array;
  /** For each function, the coefficient of each vector. */
  readonly outputs: readonly Float64Array[];
}

/** Under the linear kernel, each function's terms sum to one vector. */
function collapse(
  { width, values }: Points,
  rows: Int32Array,
  outputs: readonly Float64Array[],
): Expansion {
  const sums = new Float64Array(outputs.length * width);
  outputs.forEach((coefficients, output) => {
    for (let i = 0; i < rows.length; i++) {
      for (let k = 0; k < width; k++)
        sums[output * width + k] += coefficients[i] * values[rows[i] * width + k];
    }
  });
  const units = outputs.map((_, output) =>
    new Float64Array(outputs.length).fill(1, output, output + 1),
  );
  return { vectors: Float32Array.from(sums), outputs: units };
}

/** The expansion over the points `rows`, without the terms that are zero in every output. */
export function expansionOf(
  points: Points,
  rows: Int32Array,
  outputs: readonly Float64Array[],
): Expansion {
  const isUsed = new Uint8Array(rows.length);
  for (const coefficients of outputs) {
    for (let i = 0; i < rows.length; i++) if (coefficients[i] !== 0) isUsed[i] = 1;
  }
  const places = rowsWhere(isUsed, 1);
  const used = gather(rows, places);
  const kept = outputs.map((coefficients) => gather(coefficients, places));
  if (points.kernel === "linear") return collapse(points, used, kept);
  const { width, values } = points;
  const vectors = new Float32Array(used.length * width);
  used.forEach((row, i) => {
    for (let k = 0; k < width; k++) vectors[i * width + k] = values[row * width + k];
  });
  return { vectors, outputs: kept };
}

/** An expansion in the kernels' memory. */
export interface LoadedExpansion {
  readonly vectors: Float32Array;
  readonly norms: Float32Array;
  /** [output][vector] */
  readonly coefficients: Float64Array;
  readonly outputCount: number;
}

export function loadExpansion(
  arena: Arena,
  { vectors, outputs }: Expansion,
  width: number,
): LoadedExpansion {
  const { length } = outputs[0];
  const loaded = {
    vectors: arena.copy(vectors),
    norms: arena.uninitialized(Float32Array, length),
    coefficients: arena.uninitialized(Float64Array, outputs.length * length),
    outputCount: outputs.length,
  };
  for (const [output, own] of outputs.entries())
    copyInto(loaded.coefficients, own, output * length);
  callKernel("svmSquaredNorms", loaded.vectors, length, width, loaded.norms);
  return loaded;
}

/** Each output's value at each of `rows`. */
export async function evaluateExpansion(
  arena: Arena,
  { vectors, norms, coefficients, outputCount }: LoadedExpansion,
  { record, width }: Points,
  rows: Int32Array,
  run: RunOptions,
): Promise<Float64Array[]> {
  const padded = paddedLength(rows.length);
  const targets = arena.copy(rows);
  const terms = [vectors, norms, coefficients, norms.length, outputCount] as const;
  const sums = arena.zeros(Float64Array, outputCount * padded);
  const scratch = arena.uninitialized(
    Float32Array,
    threadCount() * (width + 1 + BLOCK) * TILE_ROWS,
  );
  const tiles = padded / TILE_ROWS;
  const perRound = threadCount() * Math.ceil(TERMS_PER_ROUND / (TILE_ROWS * (vectors.length + 1)));
  for (let first = 0; first < tiles; first += perRound) {
    const count = Math.min(perRound, tiles - first);
    parallelFor("svmExpand", count, record, targets, rows.length, first, ...terms, sums, scratch);
    await checkpoint(run);
  }
  return Array.from({ length: outputCount }, (_, output) =>
    sums.slice(output * padded, output * padded + rows.length),
  );
}
