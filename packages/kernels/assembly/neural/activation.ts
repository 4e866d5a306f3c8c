import { expF32x4 } from "../shared/exponential";
import { load4, multiplyAdd, store4 } from "./lanes";
import { keepFactors } from "./noise";

/** In the order of ACTIVATIONS in @fraudkit/neural. */
export const enum Activation {
  Linear,
  Relu,
  LeakyRelu,
  Selu,
  Sigmoid,
  Tanh,
}

const LEAK: f32 = 0.2;
const SELU_SCALE: f32 = 1.0507009873554805;
const SELU_FLOOR: f32 = 1.7580993408473768;

@inline export function sigmoid(x: v128): v128 {
  // The cap keeps the result, and products of it, clear of the subnormal range.
  const odds = expF32x4(f32x4.pmin(f32x4.neg(x), f32x4.splat(30)));
  return f32x4.div(f32x4.splat(1), f32x4.add(f32x4.splat(1), odds));
}

@inline export function tanh(x: v128): v128 {
  const half = sigmoid(f32x4.add(x, x));
  return f32x4.sub(f32x4.add(half, half), f32x4.splat(1));
}

/** The derivative of the sigmoid, from its output. */
@inline export function sigmoidSlope(y: v128): v128 {
  return f32x4.mul(y, f32x4.sub(f32x4.splat(1), y));
}

@inline export function tanhSlope(y: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(y, y));
}

@inline function positive(x: v128): v128 {
  return f32x4.gt(x, f32x4.splat(0));
}

@inline export function activated(x: v128, activation: Activation): v128 {
  if (activation == Activation.Relu) return f32x4.pmax(x, f32x4.splat(0));
  if (activation == Activation.LeakyRelu) return f32x4.pmax(x, f32x4.mul(x, f32x4.splat(LEAK)));
  if (activation == Activation.Linear) return x;
  if (activation == Activation.Sigmoid) return sigmoid(x);
  if (activation == Activation.Tanh) return tanh(x);
  const below = multiplyAdd(expF32x4(x), f32x4.splat(SELU_FLOOR), f32x4.splat(-SELU_FLOOR));
  return v128.bitselect(below, f32x4.mul(x, f32x4.splat(SELU_SCALE)), f32x4.le(x, f32x4.splat(0)));
}

/** Each derivative follows from the output `y`, so no layer has to keep its input too. */
@inline function slope(y: v128, activation: Activation): v128 {
  const one = f32x4.splat(1);
  if (activation == Activation.Relu) return v128.and(one, positive(y));
  if (activation == Activation.LeakyRelu) return v128.bitselect(one, f32x4.splat(LEAK), positive(y));
  if (activation == Activation.Linear) return one;
  if (activation == Activation.Sigmoid) return sigmoidSlope(y);
  if (activation == Activation.Tanh) return tanhSlope(y);
  return v128.bitselect(f32x4.splat(SELU_SCALE), f32x4.add(y, f32x4.splat(SELU_FLOOR)), positive(y));
}

/** The activation and then dropout, on the elements from `start` to `end`. */
export function activate(
  source: usize,
  target: usize,
  start: i32,
  end: i32,
  activation: Activation,
  dropout: f32,
  seed: u32,
): void {
  for (let i = start; i < end; i += 4) {
    let y = activated(load4(source, i), activation);
    if (dropout > 0) y = f32x4.mul(y, keepFactors(seed, i, dropout));
    store4(target, i, end, y);
  }
}

/** Carries one chunk of a gradient back through `activate`, which made `output`. */
export function neuralActivationGradient(
  task: i32,
  _thread: i32,
  gradient: usize,
  output: usize,
  target: usize,
  activation: Activation,
  dropout: f32,
  seed: u32,
  length: i32,
  chunkLength: i32,
): void {
  const end = min(length, (task + 1) * chunkLength);
  const unscale = f32x4.splat(1 - dropout);
  for (let i = task * chunkLength; i < end; i += 4) {
    let factor = slope(f32x4.mul(load4(output, i), unscale), activation);
    if (dropout > 0) factor = f32x4.mul(factor, keepFactors(seed, i, dropout));
    store4(target, i, end, f32x4.mul(load4(gradient, i), factor));
  }
}
