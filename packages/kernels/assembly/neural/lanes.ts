// Rows have any width, so their last vector is read whole and written in part.

import { at } from "../shared/elements";

@inline export function load4(array: usize, index: i32): v128 {
  return v128.load(at<f32>(array, index));
}

/** Writes `values` from element `index` on, leaving out those at or past `end`. */
@inline export function store4(array: usize, index: i32, end: i32, values: v128): void {
  const target = at<f32>(array, index);
  const count = end - index;
  if (count >= 4) {
    v128.store(target, values);
  } else if (count > 0) {
    v128.store32_lane(target, values, 0);
    if (count > 1) v128.store32_lane(target, values, 1, 4);
    if (count > 2) v128.store32_lane(target, values, 2, 8);
  }
}

/** All ones in the first `count` lanes. */
@inline export function firstLanes(count: i32): v128 {
  return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count));
}

/** The sum of the four lanes, in every lane. */
@inline export function sumAcross(values: v128): v128 {
  const pairs = f32x4.add(values, v128.shuffle<f32>(values, values, 2, 3, 0, 1));
  return f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

@inline export function maxAcross(values: v128): v128 {
  const pairs = f32x4.pmax(values, v128.shuffle<f32>(values, values, 2, 3, 0, 1));
  return f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

@inline export function multiplyAdd(a: v128, b: v128, addend: v128): v128 {
  return f32x4.add(addend, f32x4.mul(a, b));
}

/** Zeroes values that are about to become subnormal, which many processors handle very slowly. */
@inline export function flushTiny(values: v128): v128 {
  return v128.andnot(values, f32x4.lt(f32x4.abs(values), f32x4.splat(1e-30)));
}
