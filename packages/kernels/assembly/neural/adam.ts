import { flushTiny, load4, multiplyAdd, store4 } from "./lanes";

/** One chunk of an Adam step, in place. `stepSize` and `epsilon` include the bias corrections. */
export function neuralAdam(
  task: i32,
  _thread: i32,
  weights: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  stepSize: f32,
  beta1: f32,
  beta2: f32,
  epsilon: f32,
  weightDecay: f32,
  length: i32,
  chunkLength: i32,
): void {
  const end = min(length, (task + 1) * chunkLength);
  for (let i = task * chunkLength; i < end; i += 4) {
    const weight = load4(weights, i);
    const gradient = multiplyAdd(weight, f32x4.splat(weightDecay), load4(gradients, i));
    const squared = f32x4.mul(gradient, gradient);
    const mean = flushTiny(multiplyAdd(f32x4.sub(load4(means, i), gradient), f32x4.splat(beta1), gradient));
    const square = flushTiny(multiplyAdd(f32x4.sub(load4(squares, i), squared), f32x4.splat(beta2), squared));
    const direction = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(epsilon)));
    store4(means, i, end, mean);
    store4(squares, i, end, square);
    store4(weights, i, end, multiplyAdd(direction, f32x4.splat(-stepSize), weight));
  }
}
