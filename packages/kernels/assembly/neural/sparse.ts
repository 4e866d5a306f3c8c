// The product for a left operand that is mostly zeros, as it is after a ReLU. It leaves out their
// terms and adds the rest in the dense kernel's order, so the two give the same bits.

import { at, get } from "../shared/elements";
import { multiplyAdd } from "./lanes";
import { TILE_ROWS } from "./product";

export const SPARSE_COLUMNS = 32;
const LINE_BYTES: usize = 4 * SPARSE_COLUMNS;
/** One step of depth in a left panel. */
const STEP_BYTES: usize = 16;

/** Four masks, one for each row of a panel, for each 32 steps of depth. */
@inline function masksPerPanel(depth: i32): i32 {
  return (depth + 31) >> 5;
}

/** Marks the values of the left panels that are not zero, and counts them. */
export function markValues(left: usize, rows: i32, depth: i32, masks: usize): i32 {
  const zeros = f32x4.splat(0);
  let count = 0;
  for (let row = 0; row < rows; row += TILE_ROWS) {
    for (let k = 0; k < depth; k += 32, masks += 16) {
      const first = at<f32>(left, row * depth + k * TILE_ROWS);
      let step = first + <usize>min(32, depth - k) * STEP_BYTES;
      let bits = zeros;
      do {
        step -= STEP_BYTES;
        bits = i32x4.sub(i32x4.add(bits, bits), f32x4.ne(v128.load(step), zeros));
      } while (step != first);
      v128.store(masks, bits);
      count += <i32>(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
    }
  }
  return count;
}

@inline function finishHalf(a: v128, b: v128, c: v128, d: v128, addend: usize, target: usize): void {
  if (addend) {
    a = f32x4.add(a, v128.load(addend));
    b = f32x4.add(b, v128.load(addend, 16));
    c = f32x4.add(c, v128.load(addend, 32));
    d = f32x4.add(d, v128.load(addend, 48));
  }
  v128.store(target, a);
  v128.store(target, b, 16);
  v128.store(target, c, 32);
  v128.store(target, d, 48);
}

function multiplyRow(left: usize, masks: usize, right: usize, depth: i32, addend: usize, target: usize, idle: usize): void {
  let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  for (let word = 0, words = masksPerPanel(depth); word < words; word += 2) {
    let bits = <u64>get<u32>(masks, word * TILE_ROWS);
    if (word + 1 < words) bits |= <u64>get<u32>(masks, (word + 1) * TILE_ROWS) << 32;
    for (; bits != 0; bits &= bits - 1) {
      const k = <usize>ctz(bits);
      const value = v128.load32_splat(left + k * STEP_BYTES);
      const line = right + k * LINE_BYTES;
      a = multiplyAdd(value, v128.load(line), a);
      b = multiplyAdd(value, v128.load(line, 16), b);
      // V8 issues all of a loop's loads first, and would run out of registers. Stores stop it.
      v128.store(idle, a);
      v128.store(idle, b, 16);
      c = multiplyAdd(value, v128.load(line, 32), c);
      d = multiplyAdd(value, v128.load(line, 48), d);
      e = multiplyAdd(value, v128.load(line, 64), e);
      f = multiplyAdd(value, v128.load(line, 80), f);
      g = multiplyAdd(value, v128.load(line, 96), g);
      h = multiplyAdd(value, v128.load(line, 112), h);
    }
    left += 64 * STEP_BYTES;
    right += 64 * LINE_BYTES;
  }
  finishHalf(a, b, c, d, addend, target);
  finishHalf(e, f, g, h, addend ? addend + 64 : 0, target + 64);
}

/** As `multiplyPanels`, for right panels of `SPARSE_COLUMNS`. `columns` is a multiple of that. */
export function multiplySparse(
  left: usize,
  masks: usize,
  right: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  addend: usize,
  addendStride: i32,
  target: usize,
  targetStride: i32,
): void {
  const idle = at<u32>(masks, (rows + TILE_ROWS) * masksPerPanel(depth));
  for (let column = 0; column < columns; column += SPARSE_COLUMNS) {
    for (let row = 0; row < rows; row++) {
      const panel = row & -TILE_ROWS;
      multiplyRow(
        at<f32>(left, panel * depth + row - panel),
        at<u32>(masks, panel * masksPerPanel(depth) + row - panel),
        at<f32>(right, column * depth),
        depth,
        addend ? at<f32>(addend, row * addendStride + column) : 0,
        at<f32>(target, row * targetStride + column),
        idle,
      );
    }
  }
}
