import { type RandomStream, rowRange } from "@fraudkit/core";
import { type Arena, parallelFor, threadCount } from "@fraudkit/kernels";
import { BIN_SLOTS, type BinnedTable, TILE_WIDTH } from "./binned-table.ts";
import type { BoostingRows, Members, Units } from "./boosting-rows.ts";
import type { SettledBoosting } from "./settings.ts";
import { PREFIX_BYTES, SPLIT } from "./struct.ts";

/** XGBoost's floor: a smaller gain is rounding. */
const LEAST_GAIN = 1e-6;
/** With fewer rows, a histogram is quicker to fill than to merge with another. */
const LEAST_ROWS_PER_PART = 4096;

export interface Split {
  readonly column: number;
  /** The last bin that goes left. */
  readonly bin: number;
  readonly gapsGoLeft: boolean;
  readonly gain: number;
  readonly leftWeight: number;
  readonly rightWeight: number;
}

/** A sum of gradients, after the L1 penalty has pulled it towards zero. */
export function shrink(sum: number, l1: number): number {
  return Math.sign(sum) * Math.max(0, Math.abs(sum) - l1);
}

function drawColumns(columns: Int32Array, fraction: number, random: RandomStream): Int32Array {
  if (fraction === 1) return columns;
  const count = Math.max(1, Math.floor(fraction * columns.length));
  return random.shuffle(columns.slice()).subarray(0, count);
}

/** Finds the best splits of two siblings at once, on all threads. */
export class SplitSearch {
  /** The length of one node's histograms, in 64-bit cells. */
  readonly histogramLength: number;
  readonly #table: BinnedTable;
  readonly #rows: BoostingRows;
  readonly #settings: SettledBoosting;
  readonly #mostParts: number;
  readonly #partial: Float64Array;
  readonly #allowed: Uint8Array;
  readonly #penalties: Float64Array;
  readonly #scratch: Uint8Array;
  readonly #splits: Float64Array;
  #units: Units = { weight: 1, gradient: 1 };
  #drawSplitColumns?: () => Int32Array;

  constructor(arena: Arena, table: BinnedTable, rows: BoostingRows, settings: SettledBoosting) {
    const threads = threadCount();
    this.#table = table;
    this.#rows = rows;
    this.#settings = settings;
    this.histogramLength = table.tileCount * TILE_WIDTH * BIN_SLOTS;
    // Integer sums do not depend on how the rows are divided, so this may follow the threads.
    this.#mostParts = threads === 1 ? 1 : Math.ceil((4 * threads) / table.tileCount);
    this.#partial = arena.uninitialized(Float64Array, this.#mostParts * this.histogramLength);
    this.#allowed = arena.zeros(Uint8Array, 2 * table.columnCount).fill(1);
    this.#penalties = arena.copy(Float64Array.of(settings.l1, settings.l2, settings.minLeafWeight));
    this.#scratch = arena.uninitialized(Uint8Array, threads * BIN_SLOTS * PREFIX_BYTES);
    this.#splits = arena.zeros(Float64Array, 2 * table.tileCount * SPLIT.length);
  }

  startTree(units: Units, random: RandomStream): void {
    const { columnFraction, splitColumnFraction } = this.#settings;
    this.#units = units;
    if (columnFraction === 1 && splitColumnFraction === 1) return;
    const columns = drawColumns(rowRange(0, this.#table.columnCount), columnFraction, random);
    this.#drawSplitColumns = () => drawColumns(columns, splitColumnFraction, random);
  }

  /**
   * Fills `histograms` from the members. If `parent` is given, it becomes the histograms of their
   * sibling, whose split is returned second.
   */
  find(members: Members, histograms: Float64Array, parent?: Float64Array): (Split | undefined)[] {
    const { tileCount, columnCount, struct } = this.#table;
    const wanted = Math.floor(members.count / LEAST_ROWS_PER_PART);
    const parts = Math.max(1, Math.min(this.#mostParts, wanted));
    const source = [struct, this.#rows.struct, members.bits, parts, this.#partial] as const;
    if (this.#drawSplitColumns) {
      this.#allowed.fill(0);
      for (const offset of [0, columnCount]) {
        for (const column of this.#drawSplitColumns()) this.#allowed[offset + column] = 1;
      }
    }
    if (parts > 1) parallelFor("treesFillHistograms", tileCount * parts, ...source, this.#scratch);
    parallelFor(
      "treesSearchChildren",
      tileCount,
      ...source,
      histograms,
      parent ?? 0,
      this.#allowed,
      this.#penalties,
      this.#units.weight,
      this.#units.gradient,
      this.#scratch,
      this.#splits,
    );
    return [this.#bestSplit(0), parent && this.#bestSplit(1)];
  }

  #bestSplit(child: number): Split | undefined {
    const splits = this.#splits;
    const { l1, l2, minGain } = this.#settings;
    let best = child * SPLIT.length;
    for (let other = best; other < splits.length; other += 2 * SPLIT.length) {
      if (splits[other + SPLIT.worth] > splits[best + SPLIT.worth]) best = other;
    }
    const worth = splits[best + SPLIT.worth];
    if (worth < 0) return undefined;
    const weight = splits[best + SPLIT.weight];
    const gain = worth - shrink(splits[best + SPLIT.sum], l1) ** 2 / (weight + l2);
    if (!(gain > LEAST_GAIN && gain >= minGain)) return undefined;
    return {
      column: splits[best + SPLIT.column],
      bin: splits[best + SPLIT.bin],
      gapsGoLeft: splits[best + SPLIT.gapsGoLeft] === 1,
      gain,
      leftWeight: splits[best + SPLIT.leftWeight],
      rightWeight: weight - splits[best + SPLIT.leftWeight],
    };
  }
}
