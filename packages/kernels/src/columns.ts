import { withArena } from "./arena.ts";
import { copyInto } from "./copy.ts";
import { callKernel, kernels } from "./engine.ts";
import { STAGE_LENGTH, stage } from "./heap.ts";

/**
 * Copies `values` into the kernels' memory a stretch at a time, and calls `visit` while it is
 * still in the cache. With the copy, a vector pass takes a third of the time of a JavaScript loop.
 * The stretch at `address` is padded with gaps to a multiple of 8, and lasts until `visit` returns.
 */
export function inStretches(
  values: Float64Array,
  visit: (address: number, length: number, start: number) => void,
): void {
  const staged = stage();
  for (let start = 0; start < values.length; start += STAGE_LENGTH) {
    const length = Math.min(STAGE_LENGTH, values.length - start);
    copyInto(staged, length < values.length ? values.subarray(start, start + length) : values);
    kernels().columnsPad(staged.byteOffset, length);
    visit(staged.byteOffset, length, start);
  }
}

export interface Narrowing {
  /** The place of the first value in the target. */
  readonly offset: number;
  /** Subtracted from every value. @default 0 */
  readonly centre?: number;
  /** Values go in runs of `length`, a power of two up to 4096, that start `stride` apart. */
  readonly runs?: { readonly length: number; readonly stride: number };
}

const ONE_RUN = { length: STAGE_LENGTH, stride: STAGE_LENGTH };

/** Writes doubles to an arena's array in single precision, and returns their largest magnitude. */
export function narrowInto(
  target: Float32Array,
  source: Float64Array,
  { offset, centre = 0, runs = ONE_RUN }: Narrowing,
): number {
  let largest = 0;
  inStretches(source, (address, length, start) => {
    const place = target.byteOffset + 4 * (offset + (start / runs.length) * runs.stride);
    const own = kernels().columnsNarrow(address, length, centre, place, runs.length, runs.stride);
    largest = Math.max(largest, own);
  });
  return largest;
}

/** Of a column's known values. With none, `lowest` is above `highest` and the mean is NaN. */
export interface Totals {
  readonly count: number;
  readonly lowest: number;
  readonly highest: number;
  readonly mean: number;
}

export function totalsOf(values: Float64Array): Totals {
  return withArena((arena) => {
    const lanes = arena.zeros(Float64Array, 8).fill(Infinity, 0, 2).fill(-Infinity, 2, 4);
    inStretches(values, (address, length) =>
      kernels().columnsTotal(address, length, lanes.byteOffset),
    );
    const count = lanes[4] + lanes[5];
    return {
      count,
      lowest: Math.min(lanes[0], lanes[1]),
      highest: Math.max(lanes[2], lanes[3]),
      mean: (lanes[6] + lanes[7]) / count,
    };
  });
}

/** The mean and population standard deviation of known values, of which at least two differ. */
export function momentsOf(
  values: Float64Array,
  { count, lowest, highest, mean }: Totals,
): { mean: number; deviation: number } {
  // Working in units of the range keeps tiny values from vanishing when squared.
  const factor = Math.min(Number.MAX_VALUE, 1 / (highest - lowest));
  return withArena((arena) => {
    const lanes = arena.zeros(Float64Array, 4);
    inStretches(values, (address, length) =>
      kernels().columnsDeviations(address, length, mean, factor, lanes.byteOffset),
    );
    // What is left of the deviations' sum is the first mean's rounding error.
    const error = (lanes[0] + lanes[1]) / count;
    const variance = (lanes[2] + lanes[3]) / count - error * error;
    return { mean: mean + error / factor, deviation: Math.sqrt(Math.max(0, variance)) / factor };
  });
}

function mapped(
  values: Float64Array,
  change: (address: number, length: number) => void,
): Float64Array {
  const result = new Float64Array(values.length);
  inStretches(values, (address, length, start) => {
    change(address, length);
    copyInto(result, stage().subarray(0, length), start);
  });
  return result;
}

/** A copy of `values` with `fill` in each gap. */
export function fillGaps(values: Float64Array, fill: number): Float64Array {
  return mapped(values, (address, length) => kernels().columnsFillGaps(address, length, fill));
}

/** `(value - centre) / scale`, in a new array. */
export function rescaled(values: Float64Array, centre: number, scale: number): Float64Array {
  return mapped(values, (address, length) =>
    kernels().columnsRescale(address, length, centre, scale),
  );
}

/**
 * Calls `read` with the known values, of which there must be some, sorted just enough that the
 * quantiles at the ascending `shares` can be read from them. They last until it returns.
 */
export function withQuantilesInPlace<Result>(
  values: Float64Array,
  shares: readonly number[],
  read: (known: number[]) => Result,
): Result {
  return withArena((arena) => {
    const copy = arena.copy(values);
    const count = callKernel("columnsDropGaps", copy, copy.length);
    let start = 0;
    for (const place of shares.map((share) => share * (count - 1))) {
      for (let rank = Math.max(start, Math.floor(place)); rank <= Math.ceil(place); start = ++rank)
        callKernel("columnsSelect", copy, start, count, rank);
    }
    // simple-statistics takes typed arrays, although its types say otherwise.
    return read(copy.subarray(0, count) as unknown as number[]);
  });
}
