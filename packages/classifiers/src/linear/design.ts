import { evenSample } from "@fraudkit/core";
import {
  type Arena,
  callKernel,
  copyInto,
  type KernelArgument,
  narrowInto,
  parallelFor,
  struct,
} from "@fraudkit/kernels";

/** A category column that is not one-hot encoded, with the number of its categories. */
export interface CodeColumn {
  readonly values: Float64Array;
  readonly count: number;
}

export interface WeightedRows {
  readonly columns: readonly Float64Array[];
  readonly codes: readonly CodeColumn[];
  readonly labels: Uint8Array;
  readonly weights?: Float64Array;
}

/** Sums are split into this many parts whatever the number of threads, and added in order. */
const MOST_TASKS = 32;
const CENTRE_SAMPLE = 101;

/**
 * A typical value of the column. Unlike a mean it ignores outliers, so that subtracting it keeps
 * the differences between ordinary rows in single precision, and leaves 0/1 columns exact.
 */
export function roughMedian(values: Float64Array): number {
  const sample = evenSample(values, CENTRE_SAMPLE);
  return sample[sample.length >> 1];
}

/** For each row and code column, the place of its coefficient. Gaps share the last place. */
function writePlaces(
  codes: readonly CodeColumn[],
  firstPlace: number,
  blockRows: number,
  places: Int32Array,
): void {
  const stride = codes.length * blockRows;
  let first = firstPlace;
  for (const [index, { values, count }] of codes.entries()) {
    for (let start = 0, at = index * blockRows; start < values.length; start += blockRows) {
      const end = Math.min(values.length, start + blockRows);
      for (let row = start; row < end; row++) {
        if (!Number.isNaN(values[row])) places[at + row - start] = first + values[row];
      }
      at += stride;
    }
    first += count;
  }
}

/** Training rows in the kernels' memory. Column 0 is the intercept's, and zeros pad the rest. */
export class Design {
  /** The number of plain columns, padding included. */
  readonly width: number;
  /** The number of coefficients: the plain columns', each category's, and one for all gaps. */
  readonly size: number;
  readonly rowCount: number;
  readonly blockRows: number = callKernel("linearBlockRows");
  /** Negative for a fraud, and 0 in the rows that pad the last block. */
  readonly signedWeights: Float64Array;
  readonly #arena: Arena;
  readonly #struct: Uint32Array;
  readonly #taskCount: number;
  #partialSums: Float64Array = new Float64Array(0);

  constructor(
    arena: Arena,
    { columns, codes, labels, weights }: WeightedRows,
    centres: readonly number[],
  ) {
    const { blockRows } = this;
    this.#arena = arena;
    this.rowCount = labels.length;
    this.width = 4 * Math.ceil((columns.length + 1) / 4);
    this.size = codes.reduce((sum, { count }) => sum + count, this.width + 1);
    const blockCount = Math.ceil(labels.length / blockRows);
    this.#taskCount = Math.min(MOST_TASKS, Math.ceil(blockCount / 4));
    const stride = this.width * blockRows;
    const values = arena.uninitialized(Float32Array, blockCount * stride);
    values.fill(0, values.length - stride);
    for (let start = 0; start < values.length; start += stride) {
      values.fill(1, start, start + blockRows);
      values.fill(0, start + (columns.length + 1) * blockRows, start + stride);
    }
    const runs = { length: blockRows, stride };
    for (const [index, column] of columns.entries())
      narrowInto(values, column, { offset: (index + 1) * blockRows, centre: centres[index], runs });
    const places = arena.uninitialized(Int32Array, blockCount * codes.length * blockRows);
    writePlaces(codes, this.width, blockRows, places.fill(this.size - 1));
    this.#struct = struct(arena, {
      values,
      width: this.width,
      places,
      placeColumns: codes.length,
      size: this.size,
      blockCount,
      taskCount: this.#taskCount,
    });
    const signed = arena.zeros(Float64Array, blockCount * blockRows);
    for (let row = 0; row < labels.length; row++)
      signed[row] = (1 - 2 * labels[row]) * (weights ? weights[row] : 1);
    this.signedWeights = signed;
  }

  /** Runs a kernel over all rows, and returns the `length` sums that it gathers. */
  sum(
    kernel: "linearLoss" | "linearMoments" | "linearHessian",
    length: number,
    ...args: KernelArgument[]
  ): Float64Array {
    const taskCount = this.#taskCount;
    if (this.#partialSums.length < taskCount * length) {
      this.#partialSums = this.#arena.uninitialized(Float64Array, taskCount * length);
    }
    const parts = this.#partialSums;
    callKernel("columnsClear", parts, 8 * taskCount * length);
    const run = parallelFor as (
      name: typeof kernel,
      tasks: number,
      ...rest: KernelArgument[]
    ) => void;
    run(kernel, taskCount, this.#struct, ...args, parts);
    const sums = new Float64Array(length);
    callKernel("linearAddParts", parts, taskCount, length);
    copyInto(sums, parts.subarray(0, length));
    return sums;
  }
}
