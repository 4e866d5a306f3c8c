// Max pooling over pairs of steps. A row is `steps` × `channels` values, and a task is a run of
// rows. An odd last step is paired with itself.

import { load4, store4 } from "./lanes";

export function neuralMaxPool(
  task: i32,
  _thread: i32,
  input: usize,
  output: usize,
  steps: i32,
  channels: i32,
  rows: i32,
  chunkRows: i32,
): void {
  const pairs = (steps + 1) >> 1;
  for (let row = task * chunkRows, last = min(rows, row + chunkRows); row < last; row++) {
    for (let step = 0; step < steps; step += 2) {
      const partner = step + 1 < steps ? channels : 0;
      let to = (row * pairs + (step >> 1)) * channels;
      for (let i = (row * steps + step) * channels, end = to + channels; to < end; i += 4, to += 4) {
        store4(output, to, end, f32x4.pmax(load4(input, i), load4(input, i + partner)));
      }
    }
  }
}

/** The larger of a pair gets the gradient, and the first one when they tie. */
export function neuralMaxPoolGradient(
  task: i32,
  _thread: i32,
  input: usize,
  gradient: usize,
  target: usize,
  steps: i32,
  channels: i32,
  rows: i32,
  chunkRows: i32,
): void {
  const pairs = (steps + 1) >> 1;
  for (let row = task * chunkRows, last = min(rows, row + chunkRows); row < last; row++) {
    for (let step = 0; step < steps; step += 2) {
      const partner = step + 1 < steps ? channels : 0;
      let from = (row * pairs + (step >> 1)) * channels;
      for (let i = (row * steps + step) * channels, end = i + channels; i < end; i += 4, from += 4) {
        const secondWins = f32x4.lt(load4(input, i), load4(input, i + partner));
        const incoming = load4(gradient, from);
        store4(target, i + partner, end + partner, v128.and(incoming, secondWins));
        store4(target, i, end, v128.andnot(incoming, secondWins));
      }
    }
  }
}
