// Single passes over a stretch of a column. Gaps fill the stretch up to a multiple of 8 values.
import { at, get, put } from "../shared/elements";

export { columnsCountWins, columnsUnionOfBytes } from "./flags";
export { columnsDropGaps, columnsSelect } from "./select";

/** Running totals, two lanes each. `totals.ts` reads these fields. */
@unmanaged class Totals {
  lowest: v128;
  highest: v128;
  /** Of the known values. */
  count: v128;
  sum: v128;
}

@inline function isKnown(pair: v128): v128 {
  return f64x2.eq(pair, pair);
}

@inline function narrowFour(values: usize, centre: v128): v128 {
  const low = f32x4.demote_f64x2_zero(f64x2.sub(v128.load(values), centre));
  const high = f32x4.demote_f64x2_zero(f64x2.sub(v128.load(values, 16), centre));
  return v128.shuffle<f64>(low, high, 0, 2);
}

/**
 * Writes each value less `centre` in single precision, in runs of `runLength` that start `stride`
 * apart. Returns the largest magnitude written.
 */
export function columnsNarrow(
  values: usize,
  length: i32,
  centre: f64,
  target: usize,
  runLength: i32,
  stride: i32,
): f32 {
  const centres = f64x2.splat(centre);
  let first = f32x4.splat(0), second = first;
  let largest: f32 = 0;
  for (let start = 0; start < length; start += runLength, target = at<f32>(target, stride)) {
    const run = at<f64>(values, start);
    const count = min(runLength, length - start);
    let i = 0;
    for (; i + 8 <= count; i += 8) {
      const a = narrowFour(at<f64>(run, i), centres);
      const b = narrowFour(at<f64>(run, i + 4), centres);
      v128.store(at<f32>(target, i), a);
      v128.store(at<f32>(target, i), b, 16);
      first = f32x4.pmax(first, f32x4.abs(a));
      second = f32x4.pmax(second, f32x4.abs(b));
    }
    for (; i < count; i++) {
      const value = <f32>(get<f64>(run, i) - centre);
      put<f32>(target, i, value);
      if (abs(value) > largest) largest = abs(value);
    }
  }
  first = f32x4.pmax(first, second);
  first = f32x4.pmax(first, v128.shuffle<f32>(first, first, 2, 3, 0, 1));
  return max(largest, max(f32x4.extract_lane(first, 0), f32x4.extract_lane(first, 1)));
}

export function columnsTotal(values: usize, length: i32, totalsAt: usize): void {
  const totals = changetype<Totals>(totalsAt);
  let lowest = totals.lowest, highest = totals.highest;
  let count = i64x2.splat(0), sum = f64x2.splat(0);
  for (const end = at<f64>(values, length); values < end; values += 32) {
    const a = v128.load(values);
    const b = v128.load(values, 16);
    lowest = f64x2.pmin(f64x2.pmin(lowest, a), b);
    highest = f64x2.pmax(f64x2.pmax(highest, a), b);
    count = i64x2.sub(count, i64x2.add(isKnown(a), isKnown(b)));
    sum = f64x2.add(sum, f64x2.add(v128.and(a, isKnown(a)), v128.and(b, isKnown(b))));
  }
  totals.lowest = lowest;
  totals.highest = highest;
  totals.count = f64x2.add(totals.count, f64x2.convert_low_i32x4_s(v128.shuffle<i32>(count, count, 0, 2, 0, 2)));
  totals.sum = f64x2.add(totals.sum, sum);
}

@inline function deviations(values: usize, centre: v128, factor: v128): v128 {
  const pair = v128.load(values);
  return v128.and(f64x2.mul(f64x2.sub(pair, centre), factor), isKnown(pair));
}

/** Adds Σ d and then Σ d² to `sums`, two lanes each, where d = (value − centre) × factor. */
export function columnsDeviations(values: usize, length: i32, centre: f64, factor: f64, sums: usize): void {
  const centres = f64x2.splat(centre);
  const factors = f64x2.splat(factor);
  let plain = f64x2.splat(0), squares = plain;
  for (const end = at<f64>(values, length); values < end; values += 32) {
    const a = deviations(values, centres, factors);
    const b = deviations(values + 16, centres, factors);
    plain = f64x2.add(plain, f64x2.add(a, b));
    squares = f64x2.add(squares, f64x2.add(f64x2.mul(a, a), f64x2.mul(b, b)));
  }
  v128.store(sums, f64x2.add(v128.load(sums), plain));
  v128.store(sums, f64x2.add(v128.load(sums, 16), squares), 16);
}

@inline function addCount(counts: usize, index: i32, negated: v128): void {
  put<i32>(counts, index, get<i32>(counts, index) - i32x4.extract_lane(negated, 0) - i32x4.extract_lane(negated, 2));
}

/** Counts, for each edge, the values below it and then those at or below it. The last count is of all known values. */
export function columnsCountUpTo(values: usize, length: i32, edges: usize, edgeCount: i32, counts: usize): void {
  const end = at<f64>(values, length);
  for (let index = 0; index <= edgeCount; index++) {
    const edge = f64x2.splat(index < edgeCount ? get<f64>(edges, index) : Infinity);
    let below = i32x4.splat(0), reached = below;
    for (let next = values; next < end; next += 32) {
      const a = v128.load(next);
      const b = v128.load(next, 16);
      below = i32x4.add(below, i32x4.add(f64x2.lt(a, edge), f64x2.lt(b, edge)));
      reached = i32x4.add(reached, i32x4.add(f64x2.le(a, edge), f64x2.le(b, edge)));
    }
    if (index < edgeCount) addCount(counts, 2 * index, below);
    addCount(counts, min(2 * index + 1, 2 * edgeCount), reached);
  }
}

/** In place. */
export function columnsFillGaps(values: usize, length: i32, fill: f64): void {
  const fills = f64x2.splat(fill);
  for (const end = at<f64>(values, length); values < end; values += 16) {
    const pair = v128.load(values);
    v128.store(values, v128.bitselect(pair, fills, isKnown(pair)));
  }
}

/** In place. */
export function columnsRescale(values: usize, length: i32, centre: f64, scale: f64): void {
  const centres = f64x2.splat(centre);
  const scales = f64x2.splat(scale);
  for (const end = at<f64>(values, length); values < end; values += 16) {
    v128.store(values, f64x2.div(f64x2.sub(v128.load(values), centres), scales));
  }
}

export function columnsPad(values: usize, length: i32): void {
  for (let i = length; i & 7; i++) put<f64>(values, i, NaN);
}

/** V8 fills shared memory from JavaScript one element at a time. */
export function columnsClear(start: usize, bytes: usize): void {
  memory.fill(start, 0, bytes);
}
