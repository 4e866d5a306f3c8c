// Batch normalisation. A task is a run of columns. `affine` has a row of scales and one of shifts;
// `running` and `used` have a row of means and one of variances.

import { Activation, activated } from "./activation";
import { load4, multiplyAdd, store4 } from "./lanes";

@inline function inverseDeviation(variance: v128): v128 {
  return f32x4.div(f32x4.splat(1), f32x4.sqrt(f32x4.add(variance, f32x4.splat(1e-5))));
}

@inline function moveTowards(array: usize, index: i32, end: i32, goal: v128, share: f32): void {
  const current = load4(array, index);
  store4(array, index, end, multiplyAdd(f32x4.sub(goal, current), f32x4.splat(share), current));
}

/** Normalises by the batch's statistics when training, else by the running ones, and notes which. */
export function neuralBatchNorm(
  task: i32,
  _thread: i32,
  input: usize,
  affine: usize,
  running: usize,
  used: usize,
  output: usize,
  training: bool,
  momentum: f32,
  activation: Activation,
  rows: i32,
  width: i32,
  chunkWidth: i32,
): void {
  const length = rows * width;
  const share = f32x4.splat(1 / <f32>rows);
  for (let column = task * chunkWidth, end = min(width, column + chunkWidth); column < end; column += 4) {
    let mean = load4(running, column);
    let variance = load4(running, width + column);
    if (training) {
      let sum = f32x4.splat(0);
      for (let i = column; i < length; i += width) sum = f32x4.add(sum, load4(input, i));
      mean = f32x4.mul(sum, share);
      sum = f32x4.splat(0);
      for (let i = column; i < length; i += width) {
        const centred = f32x4.sub(load4(input, i), mean);
        sum = multiplyAdd(centred, centred, sum);
      }
      variance = f32x4.mul(sum, share);
      const unbiased = f32x4.div(sum, f32x4.splat(<f32>max(rows - 1, 1)));
      moveTowards(running, column, end, mean, momentum);
      moveTowards(running, width + column, width + end, unbiased, momentum);
    }
    store4(used, column, end, mean);
    store4(used, width + column, width + end, variance);
    const scale = f32x4.mul(load4(affine, column), inverseDeviation(variance));
    const shift = load4(affine, width + column);
    for (let i = column; i < length; i += width) {
      const normalised = multiplyAdd(f32x4.sub(load4(input, i), mean), scale, shift);
      store4(output, i, i + end - column, activated(normalised, activation));
    }
  }
}

/** `gradient` has already been carried back through the activation. */
export function neuralBatchNormGradient(
  task: i32,
  _thread: i32,
  input: usize,
  affine: usize,
  used: usize,
  gradient: usize,
  inputGradient: usize,
  affineGradient: usize,
  training: bool,
  rows: i32,
  width: i32,
  chunkWidth: i32,
): void {
  const length = rows * width;
  // Running statistics do not depend on the batch.
  const share = f32x4.splat(training ? -1 / <f32>rows : 0);
  for (let column = task * chunkWidth, end = min(width, column + chunkWidth); column < end; column += 4) {
    const mean = load4(used, column);
    const inverse = inverseDeviation(load4(used, width + column));
    let shiftGradient = f32x4.splat(0);
    let scaleGradient = f32x4.splat(0);
    for (let i = column; i < length; i += width) {
      const incoming = load4(gradient, i);
      shiftGradient = f32x4.add(shiftGradient, incoming);
      scaleGradient = multiplyAdd(incoming, f32x4.sub(load4(input, i), mean), scaleGradient);
    }
    scaleGradient = f32x4.mul(scaleGradient, inverse);
    store4(affineGradient, column, end, scaleGradient);
    store4(affineGradient, width + column, width + end, shiftGradient);
    const scale = f32x4.mul(load4(affine, column), inverse);
    const throughMean = f32x4.mul(shiftGradient, share);
    const throughVariance = f32x4.mul(f32x4.mul(scaleGradient, inverse), share);
    for (let i = column; i < length; i += width) {
      const direct = f32x4.add(load4(gradient, i), throughMean);
      const total = multiplyAdd(f32x4.sub(load4(input, i), mean), throughVariance, direct);
      store4(inputGradient, i, i + end - column, f32x4.mul(total, scale));
    }
  }
}
