import { type RandomStream, rowRange } from "@fraudkit/core";
import { type Arena, parallelFor, threadCount } from "@fraudkit/kernels";
import { BIN_SLOTS, type BinnedTable, TILE_WIDTH } from "./binned-table.ts";
import type { BoostingRows, Members, Units } from "./boosting-rows.ts";
import type { SettledBoosting } from "./settings.ts";
import { PREFIX_BYTES, SPLIT } from "./split-layout.ts";

/** XGBoost's floor: a smaller gain is rounding. */
const LEAST_GAIN = 1e-6;
/** With fewer rows, a histogram is quicker to fill than to merge with another. */
const LEAST_ROWS_PER_PART = 4096;
/** A batch's histograms have at most about this many tiles, so that they stay in the cache. */
const BATCH_TILES = 16;
/** Larger nodes keep every thread busy by themselves. */
const BATCH_ROWS = 2 ** 21;
/** As in the kernels' histograms.ts. */
const SCRATCH_BYTES = BIN_SLOTS * PREFIX_BYTES + 4 * TILE_WIDTH;

export interface Split {
  readonly column: number;
  /** The last bin that goes left. */
  readonly bin: number;
  readonly gapsGoLeft: boolean;
  readonly gain: number;
  readonly leftWeight: number;
  readonly rightWeight: number;
}

export interface Siblings {
  readonly smaller: Members;
  /** Gets the smaller child's histograms. */
  readonly histograms: Float64Array;
  /** If given, it becomes the larger child's histograms, and that child is searched too. */
  readonly parent?: Float64Array;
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

/** Finds the best splits of several pairs of siblings at once, on all threads. */
export class SplitSearch {
  /** The length of one node's histograms, in 64-bit cells. */
  readonly histogramLength: number;
  /** The most pairs in one search. It sets the order of random draws, so it ignores the threads. */
  readonly batchSize: number;
  readonly #table: BinnedTable;
  readonly #rows: BoostingRows;
  readonly #settings: SettledBoosting;
  readonly #mostParts: number;
  readonly #partial: Float64Array;
  readonly #parts: Uint32Array;
  readonly #pairs: Uint32Array;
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
    this.batchSize = Math.ceil(
      Math.min(BATCH_TILES / table.tileCount, BATCH_ROWS / table.rowCount),
    );
    const partSlots = this.#mostParts + this.batchSize;
    this.#partial = arena.uninitialized(Float64Array, partSlots * this.histogramLength);
    this.#parts = arena.uninitialized(Uint32Array, 4 * partSlots);
    this.#pairs = arena.uninitialized(Uint32Array, 5 * this.batchSize);
    this.#allowed = arena.zeros(Uint8Array, 2 * this.batchSize * table.columnCount).fill(1);
    this.#penalties = arena.copy(Float64Array.of(settings.l1, settings.l2, settings.minLeafWeight));
    this.#scratch = arena.uninitialized(Uint8Array, threads * SCRATCH_BYTES);
    this.#splits = arena.zeros(Float64Array, 2 * this.batchSize * table.tileCount * SPLIT.length);
  }

  startTree(units: Units, random: RandomStream): void {
    const { columnFraction, splitColumnFraction } = this.#settings;
    this.#units = units;
    if (columnFraction === 1 && splitColumnFraction === 1) return;
    const columns = drawColumns(rowRange(0, this.#table.columnCount), columnFraction, random);
    this.#drawSplitColumns = () => drawColumns(columns, splitColumnFraction, random);
  }

  /** For each pair, the best splits of the smaller child and of the larger. */
  find(pairs: readonly Siblings[]): (Split | undefined)[][] {
    const { tileCount, struct } = this.#table;
    const partCount = this.#writeRecords(pairs);
    this.#drawAllowed(2 * pairs.length);
    const source = [struct, this.#rows.struct] as const;
    parallelFor(
      "treesFillHistograms",
      partCount * tileCount,
      ...source,
      this.#parts,
      this.#scratch,
    );
    parallelFor(
      "treesSearchChildren",
      pairs.length * tileCount,
      ...source,
      this.#pairs,
      this.#allowed,
      this.#penalties,
      this.#units.weight,
      this.#units.gradient,
      this.#scratch,
      this.#splits,
    );
    return pairs.map(({ parent }, pair) => [
      this.#bestSplit(pair, 0),
      parent && this.#bestSplit(pair, 1),
    ]);
  }

  /** Cuts each child that is a large share of the batch into parts, and returns their number. */
  #writeRecords(pairs: readonly Siblings[]): number {
    const total = pairs.reduce((sum, { smaller }) => sum + smaller.count, 1);
    const partialAt = (slot: number): number =>
      this.#partial.byteOffset + 8 * slot * this.histogramLength;
    let slot = 0;
    for (const [pair, { smaller, histograms, parent }] of pairs.entries()) {
      const share = Math.ceil((this.#mostParts * smaller.count) / total);
      const parts = Math.max(1, Math.min(share, Math.floor(smaller.count / LEAST_ROWS_PER_PART)));
      const members = smaller.bits.byteOffset;
      const larger = parent?.byteOffset ?? 0;
      this.#pairs.set([members, parts, partialAt(slot), histograms.byteOffset, larger], 5 * pair);
      for (let part = 0; part < parts && parts > 1; part++, slot++)
        this.#parts.set([members, part, parts, partialAt(slot)], 4 * slot);
    }
    return slot;
  }

  #drawAllowed(childCount: number): void {
    if (!this.#drawSplitColumns) return;
    const { columnCount } = this.#table;
    this.#allowed.fill(0, 0, childCount * columnCount);
    for (let child = 0; child < childCount; child++) {
      for (const column of this.#drawSplitColumns())
        this.#allowed[child * columnCount + column] = 1;
    }
  }

  #bestSplit(pair: number, child: number): Split | undefined {
    const splits = this.#splits;
    const { l1, l2, minGain } = this.#settings;
    const stride = 2 * SPLIT.length;
    const end = (pair + 1) * this.#table.tileCount * stride;
    let best = pair * this.#table.tileCount * stride + child * SPLIT.length;
    for (let other = best; other < end; other += stride) {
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
