import { gather, InputError } from "@fraudkit/core";
import {
  type Arena,
  copyInto,
  narrowInto,
  parallelFor,
  roundUp,
  struct,
  threadCount,
  withArena,
} from "@fraudkit/kernels";
import { drawFolds, encodeCategories } from "./categories.ts";
import { MOST_BINS } from "./settings.ts";
import type { TrainingRows } from "./training-rows.ts";
import type { ColumnBins, TrainingSet, TreeColumn, TreeInput } from "./types.ts";

export const BIN_SLOTS = 256;
export const GAP_BIN = 255;
export const TILE_WIDTH = 16;
/** Edges come from a sample of at most this many values, and from the column's extremes. */
const SAMPLE_SIZE = 32_768;
/** Columns are binned in batches of about this many values, which stay in the cache. */
const BATCH_VALUES = 1 << 19;

/** Training values as one byte each, in the kernels' memory. */
export class BinnedTable {
  readonly rowCount: number;
  readonly paddedRows: number;
  readonly columnCount: number;
  readonly tileCount: number;
  /** The kernels' `Table`. */
  readonly struct: Uint32Array;
  readonly #bins: Uint8Array;
  readonly #edges: Float32Array;
  readonly #centres: Float32Array;
  readonly #binCounts: Int32Array;

  constructor(arena: Arena, rowCount: number, columnCount: number) {
    this.rowCount = rowCount;
    this.paddedRows = roundUp(rowCount, 64);
    this.columnCount = columnCount;
    this.tileCount = Math.ceil(columnCount / TILE_WIDTH);
    this.#bins = arena.uninitialized(Uint8Array, columnCount * this.paddedRows);
    this.#edges = arena.uninitialized(Float32Array, columnCount * BIN_SLOTS);
    this.#centres = arena.zeros(Float32Array, columnCount * BIN_SLOTS);
    this.#binCounts = arena.zeros(Int32Array, columnCount);
    this.struct = struct(arena, {
      rowCount,
      paddedRows: this.paddedRows,
      columnCount,
      bins: this.#bins,
      tiles: arena.zeros(Uint8Array, this.tileCount * TILE_WIDTH * this.paddedRows),
      edges: this.#edges,
      centres: this.#centres,
      binCounts: this.#binCounts,
      sharesBins: arena.zeros(Uint8Array, columnCount),
    });
  }

  /** Views into the table. */
  column(column: number): ColumnBins {
    const [slots, rows] = [column * BIN_SLOTS, column * this.paddedRows];
    return {
      count: this.#binCounts[column],
      bins: this.#bins.subarray(rows, rows + this.rowCount),
      edges: this.#edges.subarray(slots, slots + BIN_SLOTS),
      centres: this.#centres.subarray(slots, slots + BIN_SLOTS),
    };
  }

  setColumn(column: number, { count, bins, edges, centres }: ColumnBins): void {
    this.#binCounts[column] = count;
    copyInto(this.#bins, bins, column * this.paddedRows);
    copyInto(this.#edges, edges, column * BIN_SLOTS);
    copyInto(this.#centres, centres, column * BIN_SLOTS);
  }

  /** @param kept Gets the values, as [column][row]. */
  bin(
    columns: number[],
    valuesOf: (column: number) => Float64Array,
    maxBins: number,
    kept?: Float32Array,
  ): void {
    const { rowCount } = this;
    const threads = threadCount();
    const wanted = roundUp(Math.ceil(BATCH_VALUES / rowCount), threads);
    const batchSize = Math.min(columns.length, wanted);
    const sampleSize = Math.min(rowCount, SAMPLE_SIZE);
    withArena((arena) => {
      const reused = arena.uninitialized(Float32Array, kept ? 0 : batchSize * rowCount);
      const scratch = arena.uninitialized(Uint32Array, threads * (2 * (sampleSize + 2) + 256));
      for (let first = 0; first < columns.length; first += batchSize) {
        const batch = arena.copy(Int32Array.from(columns.slice(first, first + batchSize)));
        const values = kept?.subarray(first * rowCount) ?? reused;
        for (const [slot, column] of batch.entries())
          narrowInto(values, valuesOf(column), { offset: slot * rowCount });
        const args = [this.struct, batch, values, maxBins, sampleSize, scratch] as const;
        parallelFor("treesBinColumn", batch.length, ...args);
      }
    });
    // A column's extremes always take part in its outer bins' centres.
    const infinite = columns.find((column) => !this.column(column).centres.every(Number.isFinite));
    if (infinite === undefined) return;
    throw new InputError(
      `Column ${infinite + 1} holds a value that is infinite in single precision. Correct it, or ` +
        "make it a gap.",
    );
  }
}

/**
 * The same columns with their bins attached, so that later fits skip that work. Bins depend on no
 * target. Category columns are returned as they are, because their order does.
 */
export function binColumns<Given extends TreeColumn>(columns: readonly Given[]): Given[] {
  return columns.map((column) => {
    if (column.kind === "category" || column.values.length === 0) return column;
    return withArena((arena) => {
      const table = new BinnedTable(arena, column.values.length, 1);
      table.bin([0], () => column.values, MOST_BINS);
      const { count, bins, edges, centres } = table.column(0);
      const binned = { count, bins: bins.slice(), edges: edges.slice(), centres: centres.slice() };
      return { ...column, binned };
    });
  });
}

interface BinningSettings {
  readonly maxBins?: number;
  readonly seed: number;
  /** Also returns the values, as [column][row], unless some columns came with their bins. */
  readonly keepsValues?: boolean;
}

/** Bins the training rows, and says how later rows become the trees' inputs. */
export function binTrainingSet(
  arena: Arena,
  { columns, families }: TrainingSet,
  rows: TrainingRows,
  { maxBins = MOST_BINS, seed, keepsValues }: BinningSettings,
): { table: BinnedTable; inputs: TreeInput[]; values?: Float32Array } {
  const table = new BinnedTable(arena, rows.count, columns.length);
  const inputs: TreeInput[] = columns.map((_, column) => ({ column }));
  const { indices } = rows;
  let folds: Uint8Array | undefined;

  function valuesOf(column: number): Float64Array {
    const { kind, values: all } = columns[column];
    const values = indices ? gather(all, indices) : all;
    if (kind !== "category") return values;
    const encoded = encodeCategories(values, rows, () => {
      folds ??= drawFolds(rows, seed, families);
      return folds;
    });
    inputs[column] = { column, table: encoded.table };
    return encoded.values;
  }

  const unbinned: number[] = [];
  for (const [column, { binned }] of columns.entries()) {
    if (!binned || binned.count > maxBins) unbinned.push(column);
    else
      table.setColumn(column, indices ? { ...binned, bins: gather(binned.bins, indices) } : binned);
  }
  const values =
    keepsValues && unbinned.length === columns.length
      ? arena.uninitialized(Float32Array, columns.length * rows.count)
      : undefined;
  table.bin(unbinned, valuesOf, maxBins, values);
  parallelFor("treesFillTile", table.tileCount, table.struct);
  return { table, inputs, values };
}
