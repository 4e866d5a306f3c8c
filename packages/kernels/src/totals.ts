import { withArena } from "./arena.ts";
import { inStretches } from "./columns.ts";
import { copyInto } from "./copy.ts";
import { callKernel, kernels } from "./engine.ts";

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
    const copy = arena.uninitialized(Float64Array, values.length);
    copyInto(copy, values);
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
