// Copies and sums of rectangular blocks. Strides count elements, and a task is a run of rows.

import { at, get } from "../shared/elements";
import { load4, multiplyAdd, store4 } from "./lanes";

export function neuralCopyRows(
  task: i32,
  _thread: i32,
  source: usize,
  sourceStride: i32,
  target: usize,
  targetStride: i32,
  width: i32,
  rows: i32,
  chunkRows: i32,
): void {
  for (let row = task * chunkRows, end = min(rows, row + chunkRows); row < end; row++) {
    const from = at<f32>(source, row * sourceStride);
    const to = at<f32>(target, row * targetStride);
    for (let i = 0; i < width; i += 4) store4(to, i, width, load4(from, i));
  }
}

/** `target = first + second`, where the target is laid out as `first` is, and may be `first`. */
export function neuralAddRows(
  task: i32,
  _thread: i32,
  first: usize,
  target: usize,
  stride: i32,
  second: usize,
  secondStride: i32,
  width: i32,
  rows: i32,
  chunkRows: i32,
): void {
  for (let row = task * chunkRows, end = min(rows, row + chunkRows); row < end; row++) {
    const a = at<f32>(first, row * stride);
    const b = at<f32>(second, row * secondStride);
    const to = at<f32>(target, row * stride);
    for (let i = 0; i < width; i += 4) store4(to, i, width, f32x4.add(load4(a, i), load4(b, i)));
  }
}

/** Moves each row of `from` towards that of `to`, by the row's share of the way. */
export function neuralBlend(from: usize, to: usize, shares: usize, target: usize, rows: i32, width: i32): void {
  for (let row = 0; row < rows; row++) {
    const share = f32x4.splat(get<f32>(shares, row));
    for (let i = row * width, end = i + width; i < end; i += 4) {
      const start = load4(from, i);
      store4(target, i, end, multiplyAdd(f32x4.sub(load4(to, i), start), share, start));
    }
  }
}

/** Adds every row of `source` to the one row `sums`. */
export function neuralColumnSums(source: usize, sums: usize, rows: i32, width: i32): void {
  for (let row = 0; row < rows; row++) {
    const from = at<f32>(source, row * width);
    // The spare bytes that follow every array take the last vector's overhang.
    for (let i = 0; i < width; i += 4) v128.store(at<f32>(sums, i), f32x4.add(load4(sums, i), load4(from, i)));
  }
}

export function neuralClear(values: usize, length: i32): void {
  for (let i = 0; i < length; i += 4) store4(values, i, length, f32x4.splat(0));
}
