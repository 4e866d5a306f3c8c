import type { RandomStream } from "@fraudkit/core";
import { type Arena, parallelFor } from "@fraudkit/kernels";
import type { BinnedTable } from "./binned-table.ts";
import type { SettledBoosting } from "./settings.ts";
import { struct } from "./struct.ts";

const ROWS_PER_TASK = 8192;
/** Partitioning does very little for each row, so its tasks are longer. */
const ROWS_PER_PARTITION_TASK = 65_536;
/** Smaller tables are quick without thinning. */
const LEAST_THINNED_ROWS = 10_000;

/** Some of the training rows, as one bit each. */
export interface Members {
  readonly bits: Uint8Array;
  readonly count: number;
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

/** Every training row's margin, gradient and leaf, while boosting runs. */
export class BoostingRows {
  /** The kernels' `BoostingRows`. */
  readonly struct: Uint32Array;
  readonly #table: BinnedTable;
  readonly #totals: Float64Array;
  readonly #leafValues: Float32Array;
  readonly #taskCount: number;
  readonly #mayThin: boolean;

  constructor(arena: Arena, table: BinnedTable, loss: Loss, maxDepth: number) {
    const { paddedRows } = table;
    const padded = (values: Float32Array): Float32Array => {
      const copy = arena.zeros(Float32Array, paddedRows);
      copy.set(values);
      return copy;
    };
    this.#table = table;
    this.#mayThin =
      loss.isLogistic && !loss.splitsByResiduals && table.rowCount >= LEAST_THINNED_ROWS;
    this.#taskCount = Math.ceil(paddedRows / ROWS_PER_TASK);
    this.#totals = arena.zeros(Float64Array, 4 * this.#taskCount);
    this.#leafValues = arena.zeros(Float32Array, 2 * Math.min(paddedRows, 2 ** maxDepth));
    // Every row starts in leaf 0 of a tree that holds only the base.
    this.#leafValues[0] = loss.base;
    this.struct = struct(arena, {
      paddedRows,
      rowsPerTask: ROWS_PER_TASK,
      isLogistic: Number(loss.isLogistic),
      splitsByResiduals: Number(loss.splitsByResiduals),
      targets: padded(loss.targets),
      weights: padded(loss.weights),
      margins: arena.zeros(Float32Array, paddedRows),
      leaves: arena.zeros(Int32Array, paddedRows),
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
    parallelFor("treesGradients", tasks, this.struct, this.#leafValues, rowFraction, rowSeed);
    const [weights, magnitudes, squares] = [0, 1, 2].map((lane) => this.#total(tasks, lane));
    const thins = this.#mayThin && Number.isFinite(squares);
    const floor = thins ? thinning * Math.sqrt(squares / this.#table.rowCount) : 0;
    // A raised hessian is no larger than its raised gradient.
    const weight = unitFor(floor > 0 ? Math.max(weights, magnitudes) : weights);
    const gradient = unitFor(magnitudes);
    const packing = [1 / weight, 1 / gradient, floor, thinningSeed] as const;
    parallelFor("treesPackGradients", tasks, this.struct, ...packing);
    return { weight, gradient };
  }

  /** Moves the members that go left into `leftBits`, and returns their number. */
  partition(
    { bits }: Members,
    leftBits: Uint8Array,
    bins: Uint8Array,
    lastLeftBin: number,
    gapsGoLeft: boolean,
  ): number {
    const tasks = Math.ceil(this.#table.paddedRows / ROWS_PER_PARTITION_TASK);
    const rule = [bins, lastLeftBin, Number(gapsGoLeft), ROWS_PER_PARTITION_TASK] as const;
    parallelFor("treesPartition", tasks, this.struct, bits, leftBits, ...rule);
    return this.#total(tasks, 0);
  }

  /** Puts the members in a leaf, and returns their sums in double precision. */
  settle({ bits, count }: Members, leaf: number): { hessian: number; gradient: number } {
    const { paddedRows } = this.#table;
    const rowsPerTask = ROWS_PER_TASK * Math.ceil(paddedRows / Math.max(1, count));
    const length = Math.min(paddedRows, rowsPerTask);
    const tasks = Math.ceil(paddedRows / length);
    parallelFor("treesSettleLeaf", tasks, this.struct, bits, leaf, length);
    return { hessian: this.#total(tasks, 0), gradient: this.#total(tasks, 1) };
  }

  setLeafValue(leaf: number, value: number): void {
    this.#leafValues[leaf] = value;
  }

  #total(taskCount: number, lane: number): number {
    let total = 0;
    for (let task = 0; task < taskCount; task++) total += this.#totals[4 * task + lane];
    return total;
  }
}
