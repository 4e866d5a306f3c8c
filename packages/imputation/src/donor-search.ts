import { checkpoint, deriveSeed, type RunOptions, rowRange } from "@fraudkit/core";
import { type Arena, parallelFor, threadCount, withArena } from "@fraudkit/kernels";

/** Fixed by the kernel. */
const BLOCK_ROWS = 64;
const QUERIES_PER_TASK = 16;
/** A batch of queries ends at about this many cell comparisons, or this many listed donors. */
const BATCH_COMPARISONS = 2e8;
const BATCH_DONORS = 2 ** 20;

export interface DonorTable {
  /** Training values, column by column, with their gaps. */
  readonly columns: readonly Float64Array[];
  /** What each column's differences are divided by. */
  readonly scales: Float64Array;
  /** 1 for a column in which any two different values are one unit apart. */
  readonly isCategory: Uint8Array;
}

/** The donors of many gaps. A gap's are `neighbors` places long, nearest first, padded with -1. */
export interface Donors {
  readonly rows: Int32Array;
  /** Mean squared differences over the shared columns. */
  readonly distances: Float64Array;
}

export type GapVisitor = (row: number, column: number, donors: Donors, start: number) => void;

/**
 * Puts rows with the same gaps side by side, so that the search can skip whole blocks that have
 * nothing to give a query, or nothing to compare with it. A clash of hashes only costs time.
 */
function orderByGapPattern(columns: readonly Float64Array[]): Int32Array {
  const hashes = new Int32Array(columns[0].length);
  columns.forEach((values, column) => {
    const code = deriveSeed(column);
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) hashes[row] ^= code;
    }
  });
  return rowRange(0, hashes.length).sort((a, b) => hashes[a] - hashes[b] || a - b);
}

interface Blocks {
  readonly count: number;
  readonly cells: Float64Array;
  readonly rows: Int32Array;
  readonly has: Uint8Array;
  readonly firstRows: Int32Array;
}

function packBlocks(arena: Arena, { columns, scales }: DonorTable, order: Int32Array): Blocks {
  const count = Math.ceil(order.length / BLOCK_ROWS);
  const cells = arena.uninitialized(Float64Array, count * BLOCK_ROWS * columns.length);
  const rows = arena.zeros(Int32Array, count * BLOCK_ROWS);
  const has = arena.zeros(Uint8Array, count * columns.length);
  const firstRows = arena.uninitialized(Int32Array, count);
  rows.set(order);
  for (let block = 0; block < count; block++) {
    const members = order.subarray(block * BLOCK_ROWS, (block + 1) * BLOCK_ROWS);
    firstRows[block] = Math.min(...members);
    for (let column = 0; column < columns.length; column++) {
      const slot = block * columns.length + column;
      const values = columns[column];
      for (let i = 0; i < BLOCK_ROWS; i++) {
        const value = i < members.length ? values[members[i]] / scales[column] : Number.NaN;
        cells[slot * BLOCK_ROWS + i] = value;
        if (!Number.isNaN(value)) has[slot] = 1;
      }
    }
  }
  return { count, cells, rows, has, firstRows };
}

function searchBatch(
  table: DonorTable,
  blocks: Blocks,
  columns: readonly Float64Array[],
  rows: Int32Array,
  neighbors: number,
  visit: GapVisitor,
): void {
  withArena((arena) => {
    const width = columns.length;
    const queries = arena.uninitialized(Float64Array, rows.length * width);
    const firstGaps = arena.zeros(Int32Array, rows.length + 1);
    let gaps = 0;
    for (let query = 0; query < rows.length; query++) {
      for (let column = 0; column < width; column++) {
        const value = columns[column][rows[query]];
        queries[query * width + column] = value / table.scales[column];
        if (Number.isNaN(value)) gaps++;
      }
      firstGaps[query + 1] = gaps;
    }
    const donors = {
      rows: arena.uninitialized(Int32Array, gaps * neighbors),
      distances: arena.uninitialized(Float64Array, gaps * neighbors),
    };
    const scratchLength = 2 * BLOCK_ROWS + width;
    parallelFor(
      "imputationNearestDonors",
      Math.ceil(rows.length / QUERIES_PER_TASK),
      queries,
      rows.length,
      QUERIES_PER_TASK,
      firstGaps,
      width,
      arena.copy(Float64Array.from(table.isCategory, (capped) => (capped ? 1 : Infinity))),
      blocks.cells,
      blocks.rows,
      blocks.has,
      blocks.firstRows,
      blocks.count,
      neighbors,
      donors.rows,
      donors.distances,
      arena.uninitialized(Float64Array, threadCount() * scratchLength),
      scratchLength,
    );
    for (let query = 0, gap = 0; query < rows.length; query++) {
      for (let column = 0; column < width; column++) {
        if (!Number.isNaN(queries[query * width + column])) continue;
        visit(rows[query], column, donors, gap++ * neighbors);
      }
    }
  });
}

export type DonorSearch = (
  columns: readonly Float64Array[],
  visit: GapVisitor,
  run: RunOptions,
) => Promise<void>;

/** A search that visits every gap with the nearest training rows that have a value for it. */
export function donorSearch(table: DonorTable, neighbors: number): DonorSearch {
  const order = orderByGapPattern(table.columns);
  const width = table.columns.length;
  const affordable = Math.min(BATCH_COMPARISONS / order.length, BATCH_DONORS / neighbors) / width;
  return async (columns, visit, run) => {
    const rows = rowRange(0, columns[0].length).filter((row) =>
      columns.some((values) => Number.isNaN(values[row])),
    );
    if (rows.length === 0) return;
    const batchRows = Math.max(Math.floor(affordable), QUERIES_PER_TASK * threadCount());
    await withArena(async (arena) => {
      const blocks = packBlocks(arena, table, order);
      for (let start = 0; start < rows.length; start += batchRows) {
        const batch = rows.subarray(start, start + batchRows);
        searchBatch(table, blocks, columns, batch, neighbors, visit);
        await checkpoint(run, { stage: "rows", done: start + batch.length, total: rows.length });
      }
    });
  };
}
