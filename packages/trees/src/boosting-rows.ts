import type { RandomStream } from "@fraudkit/core";
import { type Arena, copyInto, parallelFor, struct, threadCount } from "@fraudkit/kernels";
import type { BinnedTable } from "./binned-table.ts";
import type { SettledBoosting } from "./settings.ts";

const ROWS_PER_TASK = 8192;
/** Partitioning does very little for each row, so its tasks are longer. */
const ROWS_PER_PARTITION_TASK = 32_768;
/** The most nodes that one call divides or settles. A leaf's place among them has seven bits. */
export const MOST_BATCHED_NODES = 127;
/** As in the kernels' settling.ts. */
const SETTLING_BYTES = 128 * 64 + ROWS_PER_TASK;
/** Smaller tables are quick without thinning. */
const LEAST_THINNED_ROWS = 10_000;

/** Some of the training rows, as one bit each. */
export interface Members {
  readonly bits: Uint8Array;
  readonly count: number;
}

/** The members of a node, to be divided by one column's bins. */
export interface Partition {
  readonly bits: Uint8Array;
  /** Gets the members that go left, which leave `bits`. */
  readonly leftBits: Uint8Array;
  readonly bins: Uint8Array;
  readonly lastLeftBin: number;
  readonly gapsGoLeft: boolean;
}

/** What one unit of a packed weight, and of a packed gradient, is worth. */
export interface Units {
  readonly weight: number;
  readonly gradient: number;
}

export interface Loss {
  readonly isLogistic: boolean;
  readonly splitsByResiduals: boolean;
  readonly targets: Float32Array;
  readonly weights: Float32Array;
  readonly base: number;
}

/** No sum of rows can overflow 31 bits, and a power of two keeps whole weights exact. */
function unitFor(total: number): number {
  return 2 ** Math.max(-100, Math.ceil(Math.log2(total)) - 30);
}

function sumOf(values: ArrayLike<number>, first: number, stride: number, count: number): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += values[first + i * stride];
  return sum;
}

/** Every training row's margin, gradient and leaf, while boosting runs. */
export class BoostingRows {
  /** The kernels' `BoostingRows`. */
  readonly struct: Uint32Array;
  readonly #table: BinnedTable;
  readonly #totals: Float64Array;
  readonly #steps: Float32Array;
  readonly #records: Uint32Array;
  readonly #leftCounts: Int32Array;
  readonly #leafSums: Float64Array;
  readonly #scratch: Uint8Array;
  readonly #taskCount: number;
  readonly #stretches: number;
  readonly #mayThin: boolean;
  #hasSteps = false;

  constructor(arena: Arena, table: BinnedTable, loss: Loss) {
    const { paddedRows } = table;
    const padded = (values: Float32Array): Float32Array => {
      const copy = arena.zeros(Float32Array, paddedRows);
      copyInto(copy, values);
      return copy;
    };
    this.#table = table;
    this.#mayThin =
      loss.isLogistic && !loss.splitsByResiduals && table.rowCount >= LEAST_THINNED_ROWS;
    this.#taskCount = Math.ceil(paddedRows / ROWS_PER_TASK);
    this.#totals = arena.zeros(Float64Array, 4 * this.#taskCount);
    this.#stretches = Math.ceil(paddedRows / ROWS_PER_PARTITION_TASK);
    this.#records = arena.uninitialized(Uint32Array, 5 * MOST_BATCHED_NODES);
    this.#leftCounts = arena.uninitialized(Int32Array, this.#stretches * MOST_BATCHED_NODES);
    this.#leafSums = arena.uninitialized(Float64Array, 2 * this.#taskCount * MOST_BATCHED_NODES);
    this.#scratch = arena.uninitialized(Uint8Array, threadCount() * SETTLING_BYTES);
    this.#steps = arena.zeros(Float32Array, MOST_BATCHED_NODES + 1);
    // Every row starts in the one leaf of a tree that holds only the base.
    this.#steps[1] = loss.base;
    this.struct = struct(arena, {
      paddedRows,
      rowsPerTask: ROWS_PER_TASK,
      isLogistic: Number(loss.isLogistic),
      splitsByResiduals: Number(loss.splitsByResiduals),
      targets: padded(loss.targets),
      weights: padded(loss.weights),
      margins: arena.zeros(Float32Array, paddedRows),
      leaves: arena.uninitialized(Uint8Array, paddedRows).fill(1),
      steps: this.#steps,
      pairs: arena.uninitialized(Float32Array, 2 * paddedRows),
      packed: arena.uninitialized(Int32Array, 2 * paddedRows),
      sampled: arena.uninitialized(Uint8Array, paddedRows / 8),
      totals: this.#totals,
    });
  }

  /** Moves the margins by the latest tree, and prepares the next tree's gradients. */
  advance({ rowFraction, thinning }: SettledBoosting, random: RandomStream): Units {
    const tasks = this.#taskCount;
    const [rowSeed, thinningSeed] = [random.integer(2 ** 31), random.integer(2 ** 31)];
    parallelFor("treesGradients", tasks, this.struct, rowFraction, rowSeed);
    this.#hasSteps = false;
    const [weights, magnitudes, squares] = [0, 1, 2].map((lane) =>
      sumOf(this.#totals, lane, 4, tasks),
    );
    const thins = this.#mayThin && Number.isFinite(squares);
    const floor = thins ? thinning * Math.sqrt(squares / this.#table.rowCount) : 0;
    // A raised hessian is no larger than its raised gradient.
    const weight = unitFor(floor > 0 ? Math.max(weights, magnitudes) : weights);
    const gradient = unitFor(magnitudes);
    const packing = [1 / weight, 1 / gradient, floor, thinningSeed] as const;
    parallelFor("treesPackGradients", tasks, this.struct, ...packing);
    return { weight, gradient };
  }

  /** Returns the number of members that went left in each partition. */
  partition(partitions: readonly Partition[]): number[] {
    const records = this.#records;
    const stretches = this.#stretches;
    let at = 0;
    for (const { bits, leftBits, bins, lastLeftBin, gapsGoLeft } of partitions) {
      records[at++] = bits.byteOffset;
      records[at++] = leftBits.byteOffset;
      records[at++] = bins.byteOffset;
      records[at++] = lastLeftBin;
      records[at++] = Number(gapsGoLeft);
    }
    const { length } = partitions;
    const words = this.#table.paddedRows / 64;
    const layout = [length, words, Math.ceil(words / stretches)] as const;
    parallelFor("treesPartition", stretches, records, ...layout, this.#leftCounts);
    return partitions.map((_, index) => sumOf(this.#leftCounts, index, length, stretches));
  }

  /** Moves each leaf's members by the step that it chooses, given their sums in double precision. */
  settle(
    leaves: readonly Members[],
    stepOf: (leaf: number, hessian: number, gradient: number) => number,
  ): void {
    const [records, sums, tasks] = [this.#records, this.#leafSums, this.#taskCount];
    const { length } = leaves;
    if (this.#hasSteps) parallelFor("treesTakeSteps", tasks, this.struct);
    for (let leaf = 0; leaf < length; leaf++) records[leaf] = leaves[leaf].bits.byteOffset;
    parallelFor("treesSettleLeaves", tasks, this.struct, records, length, this.#scratch, sums);
    for (let leaf = 0; leaf < length; leaf++) {
      const hessian = sumOf(sums, 2 * leaf, 2 * length, tasks);
      this.#steps[leaf + 1] = stepOf(leaf, hessian, sumOf(sums, 2 * leaf + 1, 2 * length, tasks));
    }
    this.#hasSteps = true;
  }
}
