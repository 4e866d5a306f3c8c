// The passes of boosting that go over all rows. Arrays are padded to whole words of 64 rows, and
// the padding has weight 0.
import { at, put } from "../shared/elements";
import { expF32x4 } from "../shared/exponential";
import { uniformF32x4 } from "../shared/random";
import { addLeafValues } from "./scoring";

/** `boosting-rows.ts` writes these fields. */
@unmanaged export class BoostingRows {
  paddedRows: i32;
  rowsPerTask: i32;
  isLogistic: i32;
  /** Whether splits weigh a row by its weight alone, rather than by its hessian. */
  splitsByResiduals: i32;
  /** f32 [row] */
  targets: usize;
  weights: usize;
  margins: usize;
  /** u8 [row]: the row's place, from 1, among the leaves settled last, or else 0. */
  leaves: usize;
  /** f32 [place]: the steps that those leaves have yet to add to the margins. */
  steps: usize;
  /** f32 [row][hessian, gradient] */
  pairs: usize;
  /** i32 [row][weight, gradient]: one 64-bit addition sums both, exactly and in any order. */
  packed: usize;
  /** One bit for each row whose packed pair is not zero. */
  sampled: usize;
  /** f64 [task][4]: what each task summed. */
  totals: usize;

  @inline endOf(task: i32): i32 {
    return min(this.paddedRows, (task + 1) * this.rowsPerTask);
  }
}

@inline function laneSum(four: v128): f64 {
  const low = <f64>f32x4.extract_lane(four, 0) + f32x4.extract_lane(four, 1);
  return low + f32x4.extract_lane(four, 2) + f32x4.extract_lane(four, 3);
}

/**
 * Takes the last steps of the latest tree, draws the next tree's rows and computes their pairs.
 * Totals the split weights, and the gradients' magnitudes and squares.
 */
export function treesGradients(
  task: i32,
  _thread: i32,
  rowsAt: usize,
  rowFraction: f32,
  seed: u32,
): void {
  const rows = changetype<BoostingRows>(rowsAt);
  const one = f32x4.splat(1);
  const margins = rows.margins;
  const leaves = rows.leaves;
  const steps = rows.steps;
  const targets = rows.targets;
  const weights = rows.weights;
  const pairs = rows.pairs;
  const isLogistic = rows.isLogistic;
  const splitsByResiduals = rows.splitsByResiduals;
  let weightSum = f32x4.splat(0);
  let magnitudeSum = f32x4.splat(0);
  let squareSum = f32x4.splat(0);
  for (let row = task * rows.rowsPerTask, end = rows.endOf(task); row < end; row += 4) {
    const margin = addLeafValues(at<f32>(margins, row), leaves + row, steps);
    let weight = v128.load(at<f32>(weights, row));
    if (rowFraction < 1) {
      weight = v128.and(weight, f32x4.lt(uniformF32x4(seed, row), f32x4.splat(rowFraction)));
    }

    let prediction = margin;
    let hessian = weight;
    if (isLogistic) {
      // The limit keeps probabilities clear of subnormal numbers, which are slow.
      const odds = expF32x4(f32x4.pmin(f32x4.neg(margin), f32x4.splat(40)));
      prediction = f32x4.div(one, f32x4.add(one, odds));
      const variance = f32x4.mul(prediction, f32x4.sub(one, prediction));
      hessian = f32x4.mul(weight, f32x4.pmax(variance, f32x4.splat(1e-16)));
    }
    const gradient = f32x4.mul(weight, f32x4.sub(prediction, v128.load(at<f32>(targets, row))));
    v128.store(at<u64>(pairs, row), v128.shuffle<f32>(hessian, gradient, 0, 4, 1, 5));
    v128.store(at<u64>(pairs, row), v128.shuffle<f32>(hessian, gradient, 2, 6, 3, 7), 16);
    weightSum = f32x4.add(weightSum, splitsByResiduals ? weight : hessian);
    magnitudeSum = f32x4.add(magnitudeSum, f32x4.abs(gradient));
    squareSum = f32x4.add(squareSum, f32x4.mul(gradient, gradient));
  }
  put<f64>(rows.totals, 4 * task, laneSum(weightSum));
  put<f64>(rows.totals, 4 * task + 1, laneSum(magnitudeSum));
  put<f64>(rows.totals, 4 * task + 2, laneSum(squareSum));
}

/** Many rows share one value, so plain rounding would err the same way for all of them. */
@inline function roundEvenly(values: v128, phase: v128): v128 {
  const offset = f32x4.mul(f32x4.convert_i32x4_s(phase), f32x4.splat(0.99 / 4294967296));
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.add(values, offset)));
}

/**
 * Scales the pairs and rounds them to integers. A gradient below `floor` is raised to it, or else
 * dropped, with the odds that leave its expected value unchanged.
 */
export function treesPackGradients(
  task: i32,
  _thread: i32,
  rowsAt: usize,
  weightScale: f32,
  gradientScale: f32,
  floor: f32,
  seed: u32,
): void {
  const rows = changetype<BoostingRows>(rowsAt);
  const pairs = rows.pairs;
  const packed = rows.packed;
  const golden = i32x4.splat(0x9e3779b9);
  let row = task * rows.rowsPerTask;
  let phase = i32x4.mul(i32x4.add(i32x4.splat(row), i32x4(0, 1, 2, 3)), golden);
  for (let end = rows.endOf(task), kept = 0; row < end; row += 4) {
    const first = v128.load(at<u64>(pairs, row));
    const second = v128.load(at<u64>(pairs, row), 16);
    let weight = v128.shuffle<f32>(first, second, 0, 2, 4, 6);
    let gradient = v128.shuffle<f32>(first, second, 1, 3, 5, 7);
    if (rows.splitsByResiduals) {
      weight = v128.and(v128.load(at<f32>(rows.weights, row)), f32x4.gt(weight, f32x4.splat(0)));
    }
    if (floor > 0) {
      const size = f32x4.pmax(f32x4.abs(gradient), weight);
      const raise = f32x4.pmax(f32x4.splat(1), f32x4.div(f32x4.splat(floor), size));
      const factor = v128.and(raise, f32x4.lt(f32x4.mul(uniformF32x4(seed, row), raise), f32x4.splat(1)));
      weight = f32x4.mul(weight, factor);
      gradient = f32x4.mul(gradient, factor);
    }
    weight = roundEvenly(f32x4.mul(weight, f32x4.splat(weightScale)), phase);
    gradient = roundEvenly(f32x4.mul(gradient, f32x4.splat(gradientScale)), phase);
    phase = i32x4.add(phase, i32x4.shl(golden, 2));
    v128.store(at<u64>(packed, row), v128.shuffle<i32>(weight, gradient, 0, 4, 1, 5));
    v128.store(at<u64>(packed, row), v128.shuffle<i32>(weight, gradient, 2, 6, 3, 7), 16);
    kept = (kept >> 4) | (i32x4.bitmask(i32x4.ne(v128.or(weight, gradient), i32x4.splat(0))) << 4);
    store<u8>(rows.sampled + (row >> 3), kept);
  }
}
