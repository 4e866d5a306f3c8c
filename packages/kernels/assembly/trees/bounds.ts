// Bounds the worth of every column's best split, four columns at a time in single precision. The
// exact search costs several times as much, and then has to look at only a column or two.
import { at, get } from "../shared/elements";
import { Penalties } from "./split";
import { BIN_SLOTS, GAP_BIN } from "./table";

/** One column's histogram of packed pairs. */
export const COLUMN_BYTES: usize = BIN_SLOTS * 8;
/** Far more than single precision can lose in one worth. */
const MARGIN: f32 = 1.00001;
/** Covers the worths that underflow. */
const SMALLEST: f32 = 1e-18;

@inline function weightsOf(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 2, 4, 6);
}

@inline function gradientsOf(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 1, 3, 5, 7);
}

/** One bin's packed pairs in two neighbouring columns. */
@inline function twoCells(cells: usize): v128 {
  return v128.load64_lane(cells, v128.load64_zero(cells), 1, COLUMN_BYTES);
}

/** Leaving out the L1 penalty can only raise a worth. */
@inline function sideWorth(weight: v128, gradient: v128, l2: v128): v128 {
  const sum = f32x4.convert_i32x4_s(gradient);
  return f32x4.div(f32x4.mul(sum, sum), f32x4.add(f32x4.convert_i32x4_s(weight), l2));
}

/** The greatest worth of the splits after each bin, where the left side starts from `weight` and `gradient`. */
function greatestWorths(cells: usize, binCount: i32, weight: v128, gradient: v128, total: v128, l2: f32, least: i32): v128 {
  const totalWeight = v128.shuffle<i32>(total, total, 0, 0, 0, 0);
  const totalGradient = v128.shuffle<i32>(total, total, 1, 1, 1, 1);
  const penalty = f32x4.splat(l2);
  const tooLight = i32x4.splat(least - 1);
  let greatest = f32x4.splat(0);
  for (const end = at<u64>(cells, binCount); cells < end; cells += 8) {
    const first = twoCells(cells);
    const second = twoCells(cells + 2 * COLUMN_BYTES);
    weight = i32x4.add(weight, weightsOf(first, second));
    gradient = i32x4.add(gradient, gradientsOf(first, second));
    const rightWeight = i32x4.sub(totalWeight, weight);
    const worth = f32x4.add(
      sideWorth(weight, gradient, penalty),
      sideWorth(rightWeight, i32x4.sub(totalGradient, gradient), penalty),
    );
    greatest = f32x4.pmax(greatest, v128.and(worth, i32x4.gt_s(i32x4.min_s(weight, rightWeight), tooLight)));
  }
  return greatest;
}

/** The node's packed pair, from any one column. */
function totalOf(cells: usize, binCount: i32): v128 {
  let total = v128.load64_zero(at<u64>(cells, GAP_BIN));
  for (let bin = 0; bin < binCount; bin++) total = i32x4.add(total, v128.load64_zero(at<u64>(cells, bin)));
  return total;
}

/**
 * Writes an upper bound as f32 for each of `width` columns, and for up to three more. A bound is in
 * packed units: times `gradientUnit² / weightUnit`, it is a worth.
 */
export function boundWorths(
  histograms: usize,
  binCounts: usize,
  width: i32,
  penalties: Penalties,
  weightUnit: f64,
  bounds: usize,
): void {
  const total = totalOf(histograms, get<i32>(binCounts, 0));
  const l2 = <f32>(penalties.l2 / weightUnit);
  const least = <i32>min(penalties.minLeafWeight / weightUnit, <f64>i32.MAX_VALUE);
  const none = i32x4.splat(0);
  for (let first = 0; first < width; first += 4) {
    const cells = histograms + <usize>first * COLUMN_BYTES;
    let binCount = 0;
    for (let i = first; i < min(width, first + 4); i++) binCount = max(binCount, get<i32>(binCounts, i));
    let greatest = greatestWorths(cells, binCount, none, none, total, l2, least);
    const gaps = twoCells(at<u64>(cells, GAP_BIN));
    const moreGaps = twoCells(at<u64>(cells, GAP_BIN) + 2 * COLUMN_BYTES);
    const inTile = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(width - first));
    if (v128.any_true(v128.and(weightsOf(gaps, moreGaps), inTile))) {
      const others = greatestWorths(cells, binCount, weightsOf(gaps, moreGaps), gradientsOf(gaps, moreGaps), total, l2, least);
      greatest = f32x4.pmax(greatest, others);
    }
    v128.store(at<f32>(bounds, first), f32x4.add(f32x4.mul(greatest, f32x4.splat(MARGIN)), f32x4.splat(SMALLEST)));
  }
}
