// A convolution's windows. A row is `steps` × `channels` values, and a task is a run of rows.

import { at } from "../shared/elements";
import { neuralClear } from "./blocks";
import { load4, store4 } from "./lanes";

export function neuralWindows(
  task: i32,
  _thread: i32,
  input: usize,
  output: usize,
  steps: i32,
  channels: i32,
  size: i32,
  rows: i32,
  chunkRows: i32,
): void {
  const count = steps - size + 1;
  const width = size * channels;
  for (let row = task * chunkRows, last = min(rows, row + chunkRows); row < last; row++) {
    for (let step = 0; step < count; step++) {
      const from = at<f32>(input, (row * steps + step) * channels);
      const to = at<f32>(output, (row * count + step) * width);
      for (let i = 0; i < width; i += 4) store4(to, i, width, load4(from, i));
    }
  }
}

/** A step's gradient is the sum over the windows that hold it. */
export function neuralWindowsGradient(
  task: i32,
  _thread: i32,
  gradient: usize,
  target: usize,
  steps: i32,
  channels: i32,
  size: i32,
  rows: i32,
  chunkRows: i32,
): void {
  const count = steps - size + 1;
  const width = size * channels;
  for (let row = task * chunkRows, last = min(rows, row + chunkRows); row < last; row++) {
    neuralClear(at<f32>(target, row * steps * channels), steps * channels);
    for (let step = 0; step < count; step++) {
      const from = at<f32>(gradient, (row * count + step) * width);
      const to = at<f32>(target, (row * steps + step) * channels);
      for (let i = 0; i < width; i += 4) store4(to, i, width, f32x4.add(load4(to, i), load4(from, i)));
    }
  }
}
