import { copyInto } from "./copy.ts";
import { kernels } from "./engine.ts";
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
  const placeOf = (row: number): number =>
    offset + Math.floor(row / runs.length) * runs.stride + (row % runs.length);
  if (source.length > 0 && placeOf(source.length - 1) >= target.length)
    throw new RangeError("A column has more values than there are rows.");
  let largest = 0;
  inStretches(source, (address, length, start) => {
    const place = target.byteOffset + 4 * placeOf(start);
    const own = kernels().columnsNarrow(address, length, centre, place, runs.length, runs.stride);
    largest = Math.max(largest, own);
  });
  return largest;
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
