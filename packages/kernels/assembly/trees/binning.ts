import { at, get, put } from "../shared/elements";
import { randomBelow } from "../shared/random";
import { BIN_SLOTS, GAP_BIN, Table } from "./table";

/**
 * The share of bins spread evenly over the ranks. The rest shrink geometrically towards both
 * ends, where rare classes live and equal counts would give them a single bin.
 */
const EVEN_SHARE: f32 = 0.7;

/** An integer that orders as the value does. -0 and 0 are one key. */
@inline function keyOf(value: f32): u32 {
  const bits = reinterpret<i32>(value == 0 ? <f32>0 : value);
  return bits ^ ((bits >> 31) | 0x80000000);
}

@inline function valueOf(key: u32): f32 {
  return reinterpret<f32>(key ^ ((<i32>~key >> 31) | 0x80000000));
}

/** Keys of one value from each of `size` stretches of rows, and of both extremes. */
function sampleKeys(values: usize, length: i32, size: i32, keys: usize): i32 {
  let count = 0;
  const stretch = <f64>length / size;
  for (let i = 0; i < size; i++) {
    const first = <i32>(i * stretch);
    const row = size == length ? i : first + randomBelow(0, i, <i32>((i + 1) * stretch) - first);
    const value = get<f32>(values, row);
    put<u32>(keys, count, keyOf(value));
    count += <i32>(value == value);
  }
  if (size == length) return count;
  let low = f32x4.splat(Infinity);
  let high = f32x4.splat(-Infinity);
  for (let row = 0; row < length; row += 4) {
    const four = v128.load(at<f32>(values, min(row, length - 4)));
    low = f32x4.pmin(low, four);
    high = f32x4.pmax(high, four);
  }
  low = f32x4.pmin(low, v128.shuffle<f32>(low, low, 2, 3, 0, 1));
  high = f32x4.pmax(high, v128.shuffle<f32>(high, high, 2, 3, 0, 1));
  const lowest = min(f32x4.extract_lane(low, 0), f32x4.extract_lane(low, 1));
  const highest = max(f32x4.extract_lane(high, 0), f32x4.extract_lane(high, 1));
  if (lowest > highest) return count;
  put<u32>(keys, count, keyOf(lowest));
  put<u32>(keys, count + 1, keyOf(highest));
  return count + 2;
}

/** One stable pass of a radix sort, by the byte at `offset` within each key. */
function sortByByte(source: usize, target: usize, count: i32, offset: usize, starts: usize): void {
  memory.fill(starts, 0, 1024);
  for (let i = 0; i < count; i++) {
    const digit = <i32>load<u8>(at<u32>(source, i) + offset);
    put<i32>(starts, digit, get<i32>(starts, digit) + 1);
  }
  for (let digit = 0, start = 0; digit < 256; digit++) {
    const size = get<i32>(starts, digit);
    put<i32>(starts, digit, start);
    start += size;
  }
  for (let i = 0; i < count; i++) {
    const digit = <i32>load<u8>(at<u32>(source, i) + offset);
    const place = get<i32>(starts, digit);
    put<u32>(target, place, get<u32>(source, i));
    put<i32>(starts, digit, place + 1);
  }
}

/** Leaves the distinct keys at the front, each with its claim on the bins. Returns their number. */
function weighDistinct(keys: usize, count: i32, claims: usize): i32 {
  const even = EVEN_SHARE / <f32>count;
  const tail = <f32>((1.0 - EVEN_SHARE) / (2.0 * <f64>(33 - clz(count)) * Math.LN2));
  let distinct = 0;
  for (let first = 0, end = 1; first < count; first = end++) {
    const key = get<u32>(keys, first);
    while (end < count && get<u32>(keys, end) == key) end++;
    const rank = <f32>(first + end) * 0.5;
    const density = even + (tail * <f32>count) / (rank * (<f32>count - rank));
    put<u32>(keys, distinct, key);
    put<f32>(claims, distinct++, density * <f32>(end - first));
  }
  return distinct;
}

function cappedTotal(claims: usize, count: i32, cap: f32): f64 {
  let total: f64 = 0;
  for (let i = 0; i < count; i++) {
    const claim = get<f32>(claims, i);
    total += claim < cap ? claim : cap;
  }
  return total;
}

/** Groups the distinct keys into bins of equal claim. Returns the number of bins. */
function cutBins(
  keys: usize,
  claims: usize,
  count: i32,
  maxBins: i32,
  edges: usize,
  centres: usize,
): i32 {
  // A frequent value claims two bins at most, which keeps it apart without starving the others.
  let cap: f32 = Infinity;
  let total = cappedTotal(claims, count, cap);
  for (let round = 0; round < 32 && count > maxBins; round++) {
    cap = <f32>((2 * total) / maxBins);
    const before = total;
    total = cappedTotal(claims, count, cap);
    if (total > 0.97 * before) break;
  }
  const binsPerClaim = maxBins / total;
  let bin = 0;
  let claimed: f64 = 0;
  let lowest = valueOf(get<u32>(keys, 0));
  for (let i = 0, current = 0; i < count; i++) {
    const claim = get<f32>(claims, i) < cap ? get<f32>(claims, i) : cap;
    const wanted = count > maxBins ? <i32>((claimed + claim * 0.5) * binsPerClaim) : i;
    claimed += claim;
    if (i > 0 && wanted != current && bin + 1 < maxBins) {
      const below = valueOf(get<u32>(keys, i - 1));
      const above = valueOf(get<u32>(keys, i));
      const middle = below * 0.5 + above * 0.5;
      put<f32>(edges, bin, middle > below ? middle : above);
      put<f32>(centres, bin++, lowest * 0.5 + below * 0.5);
      lowest = above;
    }
    current = wanted;
  }
  put<f32>(centres, bin, lowest * 0.5 + valueOf(get<u32>(keys, count - 1)) * 0.5);
  return bin + 1;
}

/** How many of sixteen ascending edges are at or below the value, which fills all lanes. */
@inline function edgesPassed(edges: usize, value: v128): i32 {
  const first = i16x8.narrow_i32x4_s(
    f32x4.le(v128.load(edges), value),
    f32x4.le(v128.load(edges, 16), value),
  );
  const second = i16x8.narrow_i32x4_s(
    f32x4.le(v128.load(edges, 32), value),
    f32x4.le(v128.load(edges, 48), value),
  );
  return popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(first, second)));
}

/** Exported so that it stays a function of its own, which V8 optimises between calls. */
export function treesAssignBins(
  values: usize,
  length: i32,
  edges: usize,
  everySixteenth: usize,
  bins: usize,
): void {
  for (let row = 0; row < length; row++) {
    const value = v128.load32_splat(at<f32>(values, row));
    const coarse = edgesPassed(everySixteenth, value) << 4;
    const bin = coarse + edgesPassed(at<f32>(edges, coarse), value);
    store<u8>(bins + row, select(GAP_BIN, bin, isNaN(f32x4.extract_lane(value, 0))));
  }
}

/**
 * Bins the `task`-th array of `values` into the table's column `columns[task]`.
 * Each thread's scratch holds `2 * (sampleSize + 2) + 256` words.
 */
export function treesBinColumn(
  task: i32,
  thread: i32,
  tableAt: usize,
  columns: usize,
  values: usize,
  maxBins: i32,
  sampleSize: i32,
  scratch: usize,
): void {
  const table = changetype<Table>(tableAt);
  const column = get<i32>(columns, task);
  const source = at<f32>(values, task * table.rowCount);
  const keys = at<u32>(scratch, thread * (2 * (sampleSize + 2) + 256));
  const spare = at<u32>(keys, sampleSize + 2);
  const small = at<u32>(spare, sampleSize + 2);
  const edges = table.edgesOf(column);

  const count = sampleKeys(source, table.rowCount, sampleSize, keys);
  for (let byte = 0; byte < 4; byte += 2) {
    sortByByte(keys, spare, count, byte, small);
    sortByByte(spare, keys, count, byte + 1, small);
  }
  // The largest number is above every value, and unlike infinity it can be written as JSON.
  for (let bin = 0; bin < BIN_SLOTS; bin++) put<f32>(edges, bin, f32.MAX_VALUE);
  const distinct = weighDistinct(keys, count, spare);
  const binCount =
    distinct > 0 ? cutBins(keys, spare, distinct, maxBins, edges, table.centresOf(column)) : 0;
  put<i32>(table.binCounts, column, binCount);
  put<u8>(table.sharesBins, column, <u8>(distinct > binCount));

  for (let i = 0; i < 15; i++) put<f32>(small, i, get<f32>(edges, 16 * i + 15));
  put<f32>(small, 15, NaN);
  for (let first = 0; first < table.rowCount; first += 4096) {
    const length = min(4096, table.rowCount - first);
    treesAssignBins(at<f32>(source, first), length, edges, small, table.column(column) + first);
  }
}
