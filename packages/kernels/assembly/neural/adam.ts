import { at } from "../shared/elements";
import { flushTiny, load4, multiplyAdd } from "./lanes";

/**
 * One chunk of an Adam step, in place. `stepSize` and `epsilon` include the bias corrections.
 * `chunkLength` is a multiple of 4, and the last vector overhangs into the arrays' spare bytes.
 */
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
    v128.store(at<f32>(means, i), mean);
    v128.store(at<f32>(squares, i), square);
    v128.store(at<f32>(weights, i), multiplyAdd(direction, f32x4.splat(-stepSize), weight));
  }
}
