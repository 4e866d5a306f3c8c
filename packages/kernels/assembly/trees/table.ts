import { at } from "../shared/elements";

/** Room for one column's bins, in histograms and in the arrays of edges and centres. */
export const BIN_SLOTS = 256;
/** The last bin holds the gaps, so values have up to 255. */
export const GAP_BIN = 255;
/** Columns in a tile. Their histograms fit in the first-level cache together. */
export const TILE_WIDTH = 16;

/** Training values as one byte each, in two layouts. `binned-table.ts` writes these fields. */
@unmanaged export class Table {
  rowCount: i32;
  /** `rowCount` rounded up to a multiple of 64. */
  paddedRows: i32;
  columnCount: i32;
  /** u8 [column][row] */
  bins: usize;
  /** u8 [tile][row][column within the tile] */
  tiles: usize;
  /** f32 [column][bin]: a value is in this bin or an earlier one if it is below the edge. */
  edges: usize;
  /** f32 [column][bin]: a typical value of the bin. */
  centres: usize;
  /** i32 [column]: the bins in use, without the gaps' bin. */
  binCounts: usize;
  /** u8 [column]: whether there were too many different values to give each a bin. */
  sharesBins: usize;

  @inline column(column: i32): usize {
    return this.bins + <usize>column * <usize>this.paddedRows;
  }

  @inline tile(tile: i32): usize {
    return this.tiles + <usize>tile * <usize>this.paddedRows * TILE_WIDTH;
  }

  @inline tileCount(): i32 {
    return (this.columnCount + TILE_WIDTH - 1) / TILE_WIDTH;
  }

  @inline tileWidth(tile: i32): i32 {
    return min(TILE_WIDTH, this.columnCount - tile * TILE_WIDTH);
  }

  @inline edgesOf(column: i32): usize {
    return at<f32>(this.edges, column * BIN_SLOTS);
  }

  @inline centresOf(column: i32): usize {
    return at<f32>(this.centres, column * BIN_SLOTS);
  }
}

/** Copies the columns of tile `task` into rows, 64 rows at a time. */
export function treesFillTile(task: i32, _thread: i32, tableAt: usize): void {
  const table = changetype<Table>(tableAt);
  const width = table.tileWidth(task);
  for (let first = 0; first < table.paddedRows; first += 64) {
    for (let column = 0; column < width; column++) {
      let source = table.column(task * TILE_WIDTH + column) + first;
      let target = table.tile(task) + <usize>first * TILE_WIDTH + column;
      for (let end = source + 64; source < end; source += 4, target += 4 * TILE_WIDTH) {
        store<u8>(target, load<u8>(source));
        store<u8>(target, load<u8>(source, 1), TILE_WIDTH);
        store<u8>(target, load<u8>(source, 2), 2 * TILE_WIDTH);
        store<u8>(target, load<u8>(source, 3), 3 * TILE_WIDTH);
      }
    }
  }
}
