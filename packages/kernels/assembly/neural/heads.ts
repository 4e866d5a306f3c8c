// A generator's last step: Gumbel-softmax on spans of columns, and an activation on the others.
// `spans` lists each span's start and end. A task is a run of rows.

import { get } from "../shared/elements";
import { expF32x4 } from "../shared/exponential";
import { Activation, activate } from "./activation";
import { firstLanes, load4, maxAcross, store4, sumAcross } from "./lanes";
import { gumbel } from "./noise";

/** Shares under e⁻⁴⁰ are as good as zero, and products of smaller ones would be subnormal. */
const LOWEST_EXPONENT: f32 = -40;

@inline function softmax(values: usize, start: i32, end: i32): void {
  const lowest = f32x4.splat(-Infinity);
  let peak = lowest;
  for (let i = start; i < end; i += 4) {
    peak = f32x4.pmax(peak, v128.bitselect(load4(values, i), lowest, firstLanes(end - i)));
  }
  peak = maxAcross(peak);
  let total = f32x4.splat(0);
  for (let i = start; i < end; i += 4) {
    const power = expF32x4(f32x4.pmax(f32x4.sub(load4(values, i), peak), f32x4.splat(LOWEST_EXPONENT)));
    total = f32x4.add(total, v128.and(power, firstLanes(end - i)));
    store4(values, i, end, power);
  }
  total = sumAcross(total);
  for (let i = start; i < end; i += 4) store4(values, i, end, f32x4.div(load4(values, i), total));
}

export function neuralHeads(
  task: i32,
  _thread: i32,
  logits: usize,
  output: usize,
  spans: usize,
  spanCount: i32,
  activation: Activation,
  temperature: f32,
  seed: u32,
  width: i32,
  rows: i32,
  chunkRows: i32,
): void {
  const first = task * chunkRows * width;
  const last = min(rows, (task + 1) * chunkRows) * width;
  const sharpness = f32x4.splat(1 / temperature);
  activate(logits, output, first, last, activation, 0, 0);
  // Rows are innermost, so that the branches on a span's width are predictable.
  for (let span = 0; span < spanCount; span++) {
    const length = get<i32>(spans, 2 * span + 1) - get<i32>(spans, 2 * span);
    const offset = first + get<i32>(spans, 2 * span);
    for (let start = offset; start < last; start += width) {
      for (let i = start, end = start + length; i < end; i += 4) {
        store4(output, i, end, f32x4.mul(f32x4.add(load4(logits, i), gumbel(seed, i)), sharpness));
      }
    }
    for (let start = offset; start < last; start += width) softmax(output, start, start + length);
  }
}

/** Overwrites the spans of `target`, which holds the activation's gradient for every column. */
export function neuralHeadsGradient(
  task: i32,
  _thread: i32,
  gradient: usize,
  output: usize,
  target: usize,
  spans: usize,
  spanCount: i32,
  temperature: f32,
  width: i32,
  rows: i32,
  chunkRows: i32,
): void {
  const first = task * chunkRows * width;
  const last = min(rows, (task + 1) * chunkRows) * width;
  const sharpness = f32x4.splat(1 / temperature);
  for (let span = 0; span < spanCount; span++) {
    const length = get<i32>(spans, 2 * span + 1) - get<i32>(spans, 2 * span);
    for (let start = first + get<i32>(spans, 2 * span); start < last; start += width) {
      const end = start + length;
      let expected = f32x4.splat(0);
      for (let i = start; i < end; i += 4) {
        const weighted = f32x4.mul(load4(gradient, i), load4(output, i));
        expected = f32x4.add(expected, v128.and(weighted, firstLanes(end - i)));
      }
      expected = sumAcross(expected);
      for (let i = start; i < end; i += 4) {
        const excess = f32x4.sub(load4(gradient, i), expected);
        store4(target, i, end, f32x4.mul(f32x4.mul(excess, load4(output, i)), sharpness));
      }
    }
  }
}
