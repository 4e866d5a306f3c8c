import { at, get, put } from "../shared/elements";

/** A block of 30 columns fits the first-level cache, so a pass reads main memory only once. */
export const BLOCK_ROWS = 256;

export function linearBlockRows(): i32 {
  return BLOCK_ROWS;
}

/** The training rows, as a run of blocks. `design.ts` writes these fields. */
@unmanaged export class Design {
  /** f32 [block][column][row] */
  values: usize;
  /** A multiple of 4. */
  width: i32;
  /** i32 [block][column][row]: for a column of many categories, the coefficient of the row's own. */
  places: usize;
  placeColumns: i32;
  /** The number of coefficients: `width`, and then the categories'. */
  size: i32;
  blockCount: i32;
  taskCount: i32;

  @inline column(block: i32, column: i32): usize {
    return at<f32>(this.values, (block * this.width + column) * BLOCK_ROWS);
  }

  @inline placesOf(block: i32, column: i32): usize {
    return at<i32>(this.places, (block * this.placeColumns + column) * BLOCK_ROWS);
  }

  /** A task takes the blocks from its own first up to the next task's. */
  @inline firstBlock(task: i32): i32 {
    return <i32>((<i64>task * this.blockCount) / this.taskCount);
  }
}

/** Two float32 values, as doubles. */
@inline export function loadPair(values: usize, row: i32): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at<f32>(values, row)));
}

@inline export function addLanes(sums: usize, index: i32, pair: v128): void {
  const sum = at<f64>(sums, index);
  store<f64>(sum, load<f64>(sum) + f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1));
}

@inline export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

/** Adds each later task's sums to the first's, in order. */
export function linearAddParts(parts: usize, taskCount: i32, length: i32): void {
  for (let task = 1; task < taskCount; task++) {
    const part = at<f64>(parts, task * length);
    for (let i = 0; i < length; i++) put<f64>(parts, i, get<f64>(parts, i) + get<f64>(part, i));
  }
}
