import { logF32x4 } from "../shared/exponential";
import { uniformF32x4 } from "../shared/random";
import { multiplyAdd, store4 } from "./lanes";

/** Dropout's factors for four elements: 0 with probability `rate`, and otherwise 1 / (1 - rate). */
@inline export function keepFactors(seed: u32, index: i32, rate: f32): v128 {
  const kept = f32x4.ge(uniformF32x4(seed, index), f32x4.splat(rate));
  return v128.and(kept, f32x4.splat(1 / (1 - rate)));
}

@inline export function gumbel(seed: u32, index: i32): v128 {
  return f32x4.neg(logF32x4(f32x4.neg(logF32x4(uniformF32x4(seed, index)))));
}

/** sin x for |x| ≤ π / 2, by its series. */
@inline function sine(x: v128): v128 {
  const square = f32x4.mul(x, x);
  let sum = multiplyAdd(f32x4.splat(<f32>(-1.0 / 39916800)), square, f32x4.splat(<f32>(1.0 / 362880)));
  sum = multiplyAdd(sum, square, f32x4.splat(<f32>(-1.0 / 5040)));
  sum = multiplyAdd(sum, square, f32x4.splat(<f32>(1.0 / 120)));
  sum = multiplyAdd(sum, square, f32x4.splat(<f32>(-1.0 / 6)));
  return f32x4.mul(x, multiplyAdd(sum, square, f32x4.splat(1)));
}

/** Box and Muller's transform. Half a turn gives the sine the same distribution as a whole one. */
export function neuralNormalNoise(target: usize, length: i32, seed: u32): void {
  for (let i = 0; i < length; i += 4) {
    const radius = f32x4.sqrt(f32x4.mul(logF32x4(uniformF32x4(seed, 2 * i)), f32x4.splat(-2)));
    const turn = f32x4.sub(uniformF32x4(seed, 2 * i + 4), f32x4.splat(0.5));
    store4(target, i, length, f32x4.mul(radius, sine(f32x4.mul(turn, f32x4.splat(<f32>Math.PI)))));
  }
}

/** The draws that the fused kernels make in passing, for a back end that needs them as a tensor. */
export function neuralKeepFactors(target: usize, length: i32, seed: u32, rate: f32): void {
  for (let i = 0; i < length; i += 4) store4(target, i, length, keepFactors(seed, i, rate));
}

export function neuralGumbelNoise(target: usize, length: i32, seed: u32): void {
  for (let i = 0; i < length; i += 4) store4(target, i, length, gumbel(seed, i));
}
