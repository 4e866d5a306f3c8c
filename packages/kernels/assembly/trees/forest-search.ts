// Finds a forest node's split among randomly drawn columns. Children draw other columns than
// their parent did, so nothing can be subtracted; instead, the cost follows the occupied bins.
import { at, get, put } from "../shared/elements";
import { randomBelow, randomBits } from "../shared/random";
import { searchClasses } from "./class-search";
import { SAMPLE_BYTES, Sample, Workspace } from "./forest-state";
import { PREFIX_BYTES, Prefix, prefixAt, searchColumn } from "./split";
import { BIN_SLOTS, GAP_BIN, TILE_WIDTH, Table } from "./table";

/** Columns summed in one pass over a node's samples. */
const PASS_WIDTH = 8;
const HISTOGRAM_BYTES: usize = BIN_SLOTS * 16;
/** Up to this many samples, marking the occupied bins is cheaper than looking at all of them. */
const FEW_SAMPLES = 256;

/** A node's rows are far apart when it is small, and then a tile's rows save cache misses. */
@inline export function rowShift(table: Table, sampleCount: i32): i32 {
  return sampleCount < table.rowCount >> 5 ? 4 : 0;
}

/** A row's bin is at this address plus `row << shift`. */
@inline export function binsOf(table: Table, column: i32, shift: i32): usize {
  return shift ? table.tile(column / TILE_WIDTH) + (column % TILE_WIDTH) : table.column(column);
}

@inline function add(cells: usize, occupied: usize, slot: usize, bin: usize, pair: v128): void {
  const cell = cells + slot * HISTOGRAM_BYTES + (bin << 4);
  v128.store(cell, f64x2.add(v128.load(cell), pair));
  if (occupied == 0) return;
  const word = occupied + slot * 32 + ((bin >> 6) << 3);
  store<u64>(word, load<u64>(word) | ((<u64>1) << <u64>bin));
}

@inline function fill(
  work: Workspace,
  begin: usize,
  end: usize,
  columns: usize,
  width: i32,
  shift: i32,
  occupied: usize,
): void {
  const table = work.forest.table;
  const cells = work.histograms;
  const bins0 = binsOf(table, get<i32>(columns, 0), shift);
  const bins1 = binsOf(table, get<i32>(columns, 1), shift);
  const bins2 = binsOf(table, get<i32>(columns, 2), shift);
  const bins3 = binsOf(table, get<i32>(columns, 3), shift);
  const bins4 = binsOf(table, get<i32>(columns, 4), shift);
  const bins5 = binsOf(table, get<i32>(columns, 5), shift);
  const bins6 = binsOf(table, get<i32>(columns, 6), shift);
  const bins7 = binsOf(table, get<i32>(columns, 7), shift);
  for (let sample = begin; sample < end; sample += SAMPLE_BYTES) {
    const pair = f64x2.promote_low_f32x4(v128.load64_zero(sample));
    const row = <usize>changetype<Sample>(sample).row << shift;
    add(cells, occupied, 0, load<u8>(bins0 + row), pair);
    if (width == 1) continue;
    add(cells, occupied, 1, load<u8>(bins1 + row), pair);
    if (width == 2) continue;
    add(cells, occupied, 2, load<u8>(bins2 + row), pair);
    if (width == 3) continue;
    add(cells, occupied, 3, load<u8>(bins3 + row), pair);
    if (width == 4) continue;
    add(cells, occupied, 4, load<u8>(bins4 + row), pair);
    if (width == 5) continue;
    add(cells, occupied, 5, load<u8>(bins5 + row), pair);
    if (width == 6) continue;
    add(cells, occupied, 6, load<u8>(bins6 + row), pair);
    if (width == 7) continue;
    add(cells, occupied, 7, load<u8>(bins7 + row), pair);
  }
}

/** Lists the occupied bins of one histogram with their running sums, and empties it. */
@inline export function drain(cells: usize, occupied: usize, binCount: i32, prefixes: usize): i32 {
  let running = f64x2.splat(0);
  let next = prefixes;
  if (occupied == 0) {
    for (let bin = 0; bin < binCount; bin++) {
      const cell = at<v128>(cells, bin);
      running = f64x2.add(running, v128.load(cell));
      changetype<Prefix>(next).pair = running;
      changetype<Prefix>(next).bin = bin;
      next += <usize>(load<u64>(cell) != 0) * PREFIX_BYTES;
      v128.store(cell, f64x2.splat(0));
    }
    return <i32>((next - prefixes) / PREFIX_BYTES);
  }
  put<u64>(occupied, 3, get<u64>(occupied, 3) & (u64.MAX_VALUE >> 1));
  for (let word = 0; word < 4; word++) {
    for (let bits = get<u64>(occupied, word); bits != 0; bits &= bits - 1, next += PREFIX_BYTES) {
      const bin = (word << 6) + <i32>ctz(bits);
      running = f64x2.add(running, v128.load(at<v128>(cells, bin)));
      changetype<Prefix>(next).pair = running;
      changetype<Prefix>(next).bin = bin;
      v128.store(at<v128>(cells, bin), f64x2.splat(0));
    }
    put<u64>(occupied, word, 0);
  }
  return <i32>((next - prefixes) / PREFIX_BYTES);
}

/** The prefix before a threshold drawn evenly between the node's lowest and highest value. */
function drawPrefix(work: Workspace, column: i32, count: i32): i32 {
  const centres = work.forest.table.centresOf(column);
  const lowest = <f64>get<f32>(centres, prefixAt(work.prefixes, 0).bin);
  const highest = <f64>get<f32>(centres, prefixAt(work.prefixes, count - 1).bin);
  const share = <f64>randomBits(work.seed, work.draws++) / 4294967296;
  const threshold = lowest + share * (highest - lowest);
  let index = 0;
  while (index < count - 2 && get<f32>(centres, prefixAt(work.prefixes, index + 1).bin) <= threshold) {
    index++;
  }
  return index;
}

/** Exported so that it stays a function of its own, which V8 optimises between calls. */
export function treesSearchColumns(
  workAt: usize,
  begin: usize,
  end: usize,
  columns: usize,
  width: i32,
): void {
  const work = changetype<Workspace>(workAt);
  const forest = work.forest;
  const sampleCount = <i32>((end - begin) / SAMPLE_BYTES);
  const shift = rowShift(forest.table, sampleCount);
  const marks = sampleCount <= FEW_SAMPLES;
  if (marks) fill(work, begin, end, columns, width, shift, work.occupied);
  else fill(work, begin, end, columns, width, shift, 0);
  for (let slot = 0; slot < width; slot++) {
    const column = get<i32>(columns, slot);
    const cells = work.histograms + <usize>slot * HISTOGRAM_BYTES;
    const gaps = v128.load(at<v128>(cells, GAP_BIN));
    v128.store(at<v128>(cells, GAP_BIN), f64x2.splat(0));
    const binCount = get<i32>(forest.table.binCounts, column);
    const count = drain(cells, marks ? work.occupied + slot * 32 : 0, binCount, work.prefixes);
    if (count == 0) continue;
    const first = forest.drawsThresholds ? drawPrefix(work, column, count) : 0;
    const last = forest.drawsThresholds ? first + 1 : count;
    if (forest.classCount > 0) searchClasses(work, begin, end, column, count, first, last, gaps);
    else searchColumn(work.best, forest.penalties, column, work.prefixes, count, first, last, gaps);
  }
}

/** Leaves the split in `work.best`. If the drawn columns allow none, more are drawn. */
export function searchNode(work: Workspace, begin: usize, end: usize): void {
  const columnCount = work.forest.table.columnCount;
  // Any split of two samples is perfect.
  const wanted = end - begin == 2 * SAMPLE_BYTES ? 1 : work.forest.columnsPerSplit;
  work.best.worth = -1;
  for (let tried = 0; tried < columnCount && (tried < wanted || work.best.worth < 0); ) {
    const width = max(1, min(PASS_WIDTH, wanted - tried));
    for (let i = tried; i < tried + width; i++) {
      const other = i + <i32>randomBelow(work.seed, work.draws++, columnCount - i);
      const column = get<i32>(work.columns, other);
      put<i32>(work.columns, other, get<i32>(work.columns, i));
      put<i32>(work.columns, i, column);
    }
    treesSearchColumns(changetype<usize>(work), begin, end, at<i32>(work.columns, tried), width);
    tried += width;
  }
}
