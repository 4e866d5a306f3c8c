import { at, get, put } from "../shared/elements";
import { Space } from "./layout";

/** Adding this leaves a double's nearest integer in its lowest bits. */
const ROUNDER: f64 = 6755399441055744.0;

@inline function sumPair(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

@inline function centred(row: usize, centres: usize, factors: usize, offset: usize): v128 {
  const difference = f64x2.sub(v128.load(row + offset), v128.load(centres + offset));
  return f64x2.mul(difference, v128.load(factors + offset));
}

/** The distance that decides: the points only rule rows out. */
@inline export function squaredDistance(space: Space, a: usize, b: usize): f64 {
  const factors = space.factors;
  const numberBytes = space.numberBytes;
  let sums = f64x2.splat(0);
  for (let offset: usize = 0; offset < numberBytes; offset += 16) {
    const difference = centred(a, b, factors, offset);
    sums = f64x2.add(sums, f64x2.mul(difference, difference));
  }
  let mismatches = 0;
  for (let offset = numberBytes; offset < space.rowBytes; offset += 8) {
    mismatches += <i32>(load<f64>(a + offset) != load<f64>(b + offset));
  }
  const mismatch = load<f64>(factors + numberBytes);
  return sumPair(sums) + <f64>mismatches * mismatch * mismatch;
}

@inline function copyFour(source: usize, target: usize, step: usize): void {
  store<u64>(target, load<u64>(source));
  store<u64>(target + step, load<u64>(source, 8));
  store<u64>(target + 2 * step, load<u64>(source, 16));
  store<u64>(target + 3 * step, load<u64>(source, 24));
}

/** Copies one chunk of a block, f64 [value][stride], into the rows from `firstRow` on. */
export function neighborsPlaceRows(
  task: i32,
  _thread: i32,
  address: usize,
  firstRow: i32,
  endRow: i32,
  chunkRows: i32,
  block: usize,
  stride: i32,
): void {
  const space = changetype<Space>(address);
  const rowBytes = space.rowBytes;
  const end = min(endRow - firstRow, (task + 1) * chunkRows);
  // Eight rows at a time read one cache line of each column.
  for (let start = task * chunkRows; start < end; start += 8) {
    const count = min(8, end - start);
    let source = at<f64>(block, start);
    for (let cell = space.row(firstRow + start), last = cell + rowBytes; cell < last; cell += 8) {
      if (count == 8) {
        copyFour(source, cell, rowBytes);
        copyFour(source + 32, cell + 4 * rowBytes, rowBytes);
      } else {
        for (let i = 0; i < count; i++) store<u64>(cell + <usize>i * rowBytes, get<u64>(source, i));
      }
      source = at<f64>(source, stride);
    }
  }
}

/** Each row's distance from the centre, with categories one-hot. */
export function neighborsMeasureRows(
  task: i32,
  _thread: i32,
  address: usize,
  firstRow: i32,
  endRow: i32,
  chunkRows: i32,
  norms: usize,
): void {
  const space = changetype<Space>(address);
  const centres = space.centres;
  const factors = space.factors;
  const numberBytes = space.numberBytes;
  const mismatch = load<f64>(factors + numberBytes);
  const ofCategories = 0.5 * <f64>space.categoryCount * mismatch * mismatch;
  const end = min(endRow, firstRow + (task + 1) * chunkRows);
  for (let index = firstRow + task * chunkRows; index < end; index++) {
    const row = space.row(index);
    let sums = f64x2.splat(0);
    for (let offset: usize = 0; offset < numberBytes; offset += 16) {
      const pair = centred(row, centres, factors, offset);
      sums = f64x2.add(sums, f64x2.mul(pair, pair));
    }
    put<f64>(norms, index, sqrt(sumPair(sums) + ofCategories));
  }
}

/**
 * Writes the points. A row beyond `radius` is drawn in to it, and rare categories share a
 * coordinate. Neither lengthens any distance, so the points still give lower bounds.
 */
export function neighborsQuantizeRows(
  task: i32,
  _thread: i32,
  address: usize,
  firstRow: i32,
  endRow: i32,
  chunkRows: i32,
  norms: usize,
  radius: f64,
): void {
  const space = changetype<Space>(address);
  const centres = space.centres;
  const factors = space.factors;
  const numberBytes = space.numberBytes;
  const hot = load<f64>(factors + numberBytes) * Math.SQRT1_2;
  const rounder = f64x2.splat(ROUNDER);
  const end = min(endRow, firstRow + (task + 1) * chunkRows);
  for (let index = firstRow + task * chunkRows; index < end; index++) {
    const row = space.row(index);
    const point = space.point(index);
    const norm = get<f64>(norms, index);
    const scale = norm > radius ? (space.scale * radius) / norm : space.scale;
    const scales = f64x2.splat(scale);
    for (let offset = (numberBytes >> 2) & ~15; offset < space.pointBytes; offset += 16) {
      v128.store(point + offset, i32x4.splat(0));
    }
    for (let offset: usize = 0; offset < numberBytes; offset += 16) {
      const bits = f64x2.add(f64x2.mul(centred(row, centres, factors, offset), scales), rounder);
      const packed = v128.shuffle<i16>(bits, bits, 0, 4, 0, 4, 0, 4, 0, 4);
      v128.store32_lane(point + (offset >> 2), packed, 0);
    }
    for (let column = 0; column < space.categoryCount; column++) {
      const first = get<i32>(space.slots, column);
      const width = get<i32>(space.slots, column + 1) - first;
      const code = <i32>get<f64>(row + numberBytes, column);
      put<i16>(point, first + (code % width), <i16>nearest(hot * scale));
    }
  }
}
