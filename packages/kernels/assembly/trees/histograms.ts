// Boosting's histograms: packed pairs, as [column][bin]. Only the smaller child's rows are read;
// its sibling's histogram is what remains of their parent's.
import { at, get } from "../shared/elements";
import { boundWorths, COLUMN_BYTES } from "./bounds";
import { BoostingRows } from "./gradients";
import { item, listRows } from "./members";
import { Penalties, PREFIX_BYTES, Prefix, SPLIT_BYTES, Split, searchColumn } from "./split";
import { BIN_SLOTS, GAP_BIN, TILE_WIDTH, Table } from "./table";

const TILE_BYTES: usize = <usize>TILE_WIDTH * COLUMN_BYTES;
/** Each thread's scratch holds a column's prefixes and a tile's bounds, or else rows and their copies. */
const BOUNDS_OFFSET: usize = <usize>BIN_SLOTS * PREFIX_BYTES;
const SCRATCH_BYTES: usize = BOUNDS_OFFSET + 4 * TILE_WIDTH;
const BATCH_ROWS = 160;
const LIST_BYTES: usize = 1024;
const COPY_BYTES: usize = 32;

/** One of `parts` stretches of a node's rows. `boosted-splits.ts` writes these fields. */
@unmanaged class Part {
  members: usize;
  index: i32;
  parts: i32;
  histograms: usize;
}

/** Two children whose splits are wanted. `boosted-splits.ts` writes these fields. */
@unmanaged class Siblings {
  /** The smaller child's rows. With one part they are summed during the search. */
  members: usize;
  parts: i32;
  /** The parts' histograms, end to end. */
  partial: usize;
  smaller: usize;
  /** Their parent's histograms, which become the larger child's, or 0 if those are not wanted. */
  larger: usize;
}

/** Written out, because only a literal offset becomes part of the instruction. */
@inline function addFour(histograms: usize, bins: usize, pair: u64): void {
  let cell = histograms + (<usize>load<u8>(bins) << 3);
  store<u64>(cell, load<u64>(cell) + pair);
  cell = histograms + (<usize>load<u8>(bins, 1) << 3);
  store<u64>(cell, load<u64>(cell, COLUMN_BYTES) + pair, COLUMN_BYTES);
  cell = histograms + (<usize>load<u8>(bins, 2) << 3);
  store<u64>(cell, load<u64>(cell, 2 * COLUMN_BYTES) + pair, 2 * COLUMN_BYTES);
  cell = histograms + (<usize>load<u8>(bins, 3) << 3);
  store<u64>(cell, load<u64>(cell, 3 * COLUMN_BYTES) + pair, 3 * COLUMN_BYTES);
}

/**
 * Adds the listed rows. They are first copied together in a short loop, so that their cache
 * misses overlap. Exported so that it stays a function of its own, which V8 optimises between calls.
 */
export function treesAddRows(
  histograms: usize,
  tile: usize,
  width: i32,
  packed: usize,
  list: usize,
  listEnd: usize,
): void {
  const copies = list + LIST_BYTES;
  let end = copies;
  for (; list < listEnd; list += 4, end += COPY_BYTES) {
    const row = load<i32>(list);
    v128.store(end, v128.load(at<v128>(tile, row)));
    store<u64>(end, get<u64>(packed, row), TILE_WIDTH);
  }
  for (let bins = copies; bins < end; bins += COPY_BYTES) {
    const pair = load<u64>(bins, TILE_WIDTH);
    addFour(histograms, bins, pair);
    if (width > 4) addFour(histograms + 4 * COLUMN_BYTES, bins + 4, pair);
    if (width > 8) addFour(histograms + 8 * COLUMN_BYTES, bins + 8, pair);
    if (width > 12) addFour(histograms + 12 * COLUMN_BYTES, bins + 12, pair);
  }
}

/** Sums one of `parts` stretches of the `members`, for one tile. */
function fillTile(
  table: Table,
  rows: BoostingRows,
  tile: i32,
  members: usize,
  part: i32,
  parts: i32,
  histograms: usize,
  list: usize,
): void {
  const width = table.tileWidth(tile);
  const words = ((table.paddedRows >> 6) + parts - 1) / parts;
  const end = min(table.paddedRows >> 6, (part + 1) * words);
  memory.fill(histograms, 0, <usize>width * COLUMN_BYTES);
  const sampled = rows.sampled;
  let listEnd = list;
  for (let word = part * words; word < end; word++) {
    listEnd = listRows(listEnd, word << 6, get<u64>(members, word) & get<u64>(sampled, word));
    if (listEnd < at<i32>(list, BATCH_ROWS) && word + 1 < end) continue;
    treesAddRows(histograms, table.tile(tile), width, rows.packed, list, listEnd);
    listEnd = list;
  }
}

/** One task for each part and tile. */
export function treesFillHistograms(
  task: i32,
  thread: i32,
  tableAt: usize,
  rowsAt: usize,
  parts: usize,
  scratch: usize,
): void {
  const table = changetype<Table>(tableAt);
  const part = item<Part>(parts, task / table.tileCount());
  const tile = task % table.tileCount();
  const histograms = part.histograms + <usize>tile * TILE_BYTES;
  const list = scratch + <usize>thread * SCRATCH_BYTES;
  fillTile(table, changetype<BoostingRows>(rowsAt), tile, part.members, part.index, part.parts, histograms, list);
}

@inline function combineCells(target: usize, source: usize, subtracts: bool): void {
  const before = v128.load(target);
  const change = v128.load(source);
  v128.store(target, subtracts ? i64x2.sub(before, change) : i64x2.add(before, change));
}

/** Adds one tile's histograms to another's, or subtracts them. */
@inline function combine(target: usize, source: usize, table: Table, tile: i32, subtracts: bool): void {
  for (let i = 0, width = table.tileWidth(tile); i < width; i++, target += COLUMN_BYTES, source += COLUMN_BYTES) {
    const end = <usize>get<i32>(table.binCounts, tile * TILE_WIDTH + i) << 3;
    let offset: usize = 0;
    for (; offset < end; offset += 32) {
      combineCells(target + offset, source + offset, subtracts);
      combineCells(target + offset + 16, source + offset + 16, subtracts);
    }
    if (offset < COLUMN_BYTES) combineCells(target + COLUMN_BYTES - 16, source + COLUMN_BYTES - 16, subtracts);
  }
}

@inline function unpack(pair: v128, units: v128): v128 {
  return f64x2.mul(f64x2.convert_low_i32x4_s(pair), units);
}

function searchCells(best: Split, table: Table, column: i32, cells: usize, penalties: Penalties, units: v128, prefixes: usize): void {
  let running = i64x2.splat(0);
  let next = prefixes;
  for (let bin = 0, end = get<i32>(table.binCounts, column); bin < end; bin++) {
    running = i64x2.add(running, v128.load64_zero(at<u64>(cells, bin)));
    changetype<Prefix>(next).pair = unpack(running, units);
    changetype<Prefix>(next).bin = bin;
    next += <usize>(get<u64>(cells, bin) != 0) * PREFIX_BYTES;
  }
  const count = <i32>((next - prefixes) / PREFIX_BYTES);
  const gaps = unpack(v128.load64_zero(at<u64>(cells, GAP_BIN)), units);
  searchColumn(best, penalties, column, prefixes, count, 0, count, gaps);
}

function searchTile(
  best: Split,
  table: Table,
  tile: i32,
  histograms: usize,
  allowed: usize,
  penalties: Penalties,
  units: v128,
  scratch: usize,
): void {
  const first = tile * TILE_WIDTH;
  const width = table.tileWidth(tile);
  const bounds = scratch + BOUNDS_OFFSET;
  const weightUnit = f64x2.extract_lane(units, 0);
  const gradientUnit = f64x2.extract_lane(units, 1);
  boundWorths(histograms, at<i32>(table.binCounts, first), width, penalties, weightUnit, bounds);
  let top = -1;
  for (let i = 0; i < width; i++) {
    if (get<u8>(allowed, first + i) && (top < 0 || get<f32>(bounds, i) > get<f32>(bounds, top))) top = i;
  }
  best.worth = -1;
  if (top < 0) return;
  searchCells(best, table, first + top, histograms + <usize>top * COLUMN_BYTES, penalties, units, scratch);
  const bar = (best.worth * weightUnit) / (gradientUnit * gradientUnit);
  let rivals = 0;
  for (let i = 0; i < width; i++) rivals |= <i32>(get<u8>(allowed, first + i) && get<f32>(bounds, i) >= bar) << i;
  if (rivals == 1 << top) return;
  // Ties go to the first column, so the rivals are searched in order.
  best.worth = -1;
  for (; rivals != 0; rivals &= rivals - 1) {
    const i = ctz(rivals);
    searchCells(best, table, first + i, histograms + <usize>i * COLUMN_BYTES, penalties, units, scratch);
  }
}

/**
 * One task for each pair of siblings and tile: completes both children's histograms, and writes
 * their best splits. `allowed` holds a flag for each pair, child and column.
 */
export function treesSearchChildren(
  task: i32,
  thread: i32,
  tableAt: usize,
  rowsAt: usize,
  pairs: usize,
  allowed: usize,
  penaltiesAt: usize,
  weightUnit: f64,
  gradientUnit: f64,
  scratch: usize,
  splits: usize,
): void {
  const table = changetype<Table>(tableAt);
  const penalties = changetype<Penalties>(penaltiesAt);
  const tileCount = table.tileCount();
  const pair = item<Siblings>(pairs, task / tileCount);
  const tile = task % tileCount;
  const width = table.tileWidth(tile);
  const own = pair.smaller + <usize>tile * TILE_BYTES;
  const space = scratch + <usize>thread * SCRATCH_BYTES;
  if (pair.parts == 1) fillTile(table, changetype<BoostingRows>(rowsAt), tile, pair.members, 0, 1, own, space);
  else memory.fill(own, 0, <usize>width * COLUMN_BYTES);
  for (let part = 0; part < pair.parts && pair.parts > 1; part++) {
    combine(own, pair.partial + <usize>(part * tileCount + tile) * TILE_BYTES, table, tile, false);
  }
  const units = f64x2(weightUnit, gradientUnit);
  const flags = allowed + <usize>(2 * (task / tileCount) * table.columnCount);
  const best = splits + <usize>task * 2 * SPLIT_BYTES;
  searchTile(changetype<Split>(best), table, tile, own, flags, penalties, units, space);
  if (pair.larger == 0) return;
  const sibling = pair.larger + <usize>tile * TILE_BYTES;
  const other = changetype<Split>(best + SPLIT_BYTES);
  combine(sibling, own, table, tile, true);
  searchTile(other, table, tile, sibling, flags + table.columnCount, penalties, units, space);
}
