// The matrix product. Both operands are first copied into panels that the innermost loop reads in
// order, which is also where transposing happens. Strides count elements.

import { at } from "../shared/elements";
import { Activation, activate } from "./activation";
import { multiplyAdd, store4 } from "./lanes";
import { markValues, multiplySparse, SPARSE_COLUMNS } from "./sparse";

export const TILE_ROWS = 4;
export const TILE_COLUMNS = 8;
/** With more of the left operand not zero, the dense kernel is quicker. */
const MOST_SPARSE_SHARE: f32 = 0.7;

@inline function transposeGroup(
  source: usize,
  stride: i32,
  lanes: i32,
  depth: i32,
  target: usize,
  step: usize,
): void {
  // Lanes past the edge repeat the last one. Their results are never stored.
  const second = at<f32>(source, min(1, lanes - 1) * stride);
  const third = at<f32>(source, min(2, lanes - 1) * stride);
  const fourth = at<f32>(source, min(3, lanes - 1) * stride);
  for (let k = 0; k < depth; k += 4, target += 4 * step) {
    const a = v128.load(at<f32>(source, k));
    const b = v128.load(at<f32>(second, k));
    const c = v128.load(at<f32>(third, k));
    const d = v128.load(at<f32>(fourth, k));
    const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
    const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
    const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
    const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
    v128.store(target, v128.shuffle<f64>(abLow, cdLow, 0, 2));
    if (k + 1 < depth) v128.store(target + step, v128.shuffle<f64>(abLow, cdLow, 1, 3));
    if (k + 2 < depth) v128.store(target + 2 * step, v128.shuffle<f64>(abHigh, cdHigh, 0, 2));
    if (k + 3 < depth) v128.store(target + 3 * step, v128.shuffle<f64>(abHigh, cdHigh, 1, 3));
  }
}

/** Copies a `lanes` × `depth` block into panels of `width` lanes. One of the strides is 1. */
export function pack(
  source: usize,
  laneStride: i32,
  depthStride: i32,
  lanes: i32,
  depth: i32,
  width: i32,
  panels: usize,
): void {
  const step = <usize>width << 2;
  const padded = (lanes + width - 1) & -width;
  for (let lane = 0; lane < padded; lane += 4) {
    let target = at<f32>(panels, (lane & -width) * depth + (lane & (width - 1)));
    const first = min(lane, lanes - 1);
    let from = at<f32>(source, first * laneStride);
    if (laneStride != 1) {
      transposeGroup(from, laneStride, lanes - first, depth, target, step);
      continue;
    }
    for (let k = 0; k < depth; k++, target += step, from = at<f32>(from, depthStride)) {
      v128.store(target, v128.load(from));
    }
  }
}

/** Packs a whole right operand, for a kernel that multiplies by it many times. */
export function neuralPackRight(
  source: usize,
  columnStride: i32,
  depthStride: i32,
  columns: i32,
  depth: i32,
  panels: usize,
): void {
  pack(source, columnStride, depthStride, columns, depth, TILE_COLUMNS, panels);
}

@inline function finishRow(low: v128, high: v128, addend: usize, target: usize, columns: i32): void {
  if (addend) {
    low = f32x4.add(low, v128.load(addend));
    if (columns > 4) high = f32x4.add(high, v128.load(addend, 16));
  }
  store4(target, 0, columns, low);
  store4(target, 4, columns, high);
}

/**
 * `target = left × right + addend`, from panels. The addend is absent (0), one row (stride 0) or
 * the target itself.
 */
export function multiplyPanels(
  left: usize,
  right: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  addend: usize,
  addendStride: i32,
  target: usize,
  targetStride: i32,
): void {
  for (let column = 0; column < columns; column += TILE_COLUMNS) {
    for (let row = 0; row < rows; row += TILE_ROWS) {
      multiplyTile(
        at<f32>(left, row * depth),
        at<f32>(right, column * depth),
        rows - row,
        columns - column,
        depth,
        addend ? at<f32>(addend, row * addendStride + column) : 0,
        addendStride,
        at<f32>(target, row * targetStride + column),
        targetStride,
      );
    }
  }
}

function multiplyTile(
  left: usize,
  right: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  addend: usize,
  addendStride: i32,
  target: usize,
  targetStride: i32,
): void {
  let low0 = f32x4.splat(0), high0 = low0, low1 = low0, high1 = low0;
  let low2 = low0, high2 = low0, low3 = low0, high3 = low0;
  const end = at<f32>(left, depth * TILE_ROWS);
  do {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    let value = v128.load32_splat(left);
    low0 = multiplyAdd(value, low, low0);
    high0 = multiplyAdd(value, high, high0);
    value = v128.load32_splat(left, 4);
    low1 = multiplyAdd(value, low, low1);
    high1 = multiplyAdd(value, high, high1);
    value = v128.load32_splat(left, 8);
    low2 = multiplyAdd(value, low, low2);
    high2 = multiplyAdd(value, high, high2);
    value = v128.load32_splat(left, 12);
    low3 = multiplyAdd(value, low, low3);
    high3 = multiplyAdd(value, high, high3);
    left += 4 * TILE_ROWS;
    right += 4 * TILE_COLUMNS;
  } while (left != end);
  finishRow(low0, high0, addend, target, columns);
  if (rows > 1) finishRow(low1, high1, at<f32>(addend, addendStride), at<f32>(target, targetStride), columns);
  if (rows > 2) finishRow(low2, high2, at<f32>(addend, 2 * addendStride), at<f32>(target, 2 * targetStride), columns);
  if (rows > 3) finishRow(low3, high3, at<f32>(addend, 3 * addendStride), at<f32>(target, 3 * targetStride), columns);
}

/**
 * One block of `target = dropout(activation(left × right + bias))`. Every element is summed in
 * the same order whatever the block's rows and columns, so those may be chosen freely.
 */
export function neuralProduct(
  task: i32,
  thread: i32,
  left: usize,
  leftRowStride: i32,
  leftDepthStride: i32,
  right: usize,
  rightColumnStride: i32,
  rightDepthStride: i32,
  bias: usize,
  target: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  blockRows: i32,
  blockColumns: i32,
  blockDepth: i32,
  scratch: usize,
  scratchLength: i32,
  activation: Activation,
  dropout: f32,
  seed: u32,
): void {
  const blocksAcross = (columns + blockColumns - 1) / blockColumns;
  const row = (task / blocksAcross) * blockRows;
  const column = (task % blocksAcross) * blockColumns;
  const height = min(blockRows, rows - row);
  const width = min(blockColumns, columns - column);
  const leftPanels = at<f32>(scratch, thread * scratchLength);
  const rightPanels = at<f32>(leftPanels, blockRows * blockDepth);
  const masks = at<f32>(rightPanels, blockColumns * blockDepth);
  const block = at<f32>(target, row * columns + column);
  for (let k = 0; k < depth; k += blockDepth) {
    const length = min(blockDepth, depth - k);
    const leftBlock = at<f32>(left, row * leftRowStride + k * leftDepthStride);
    const rightBlock = at<f32>(right, column * rightColumnStride + k * rightDepthStride);
    pack(leftBlock, leftRowStride, leftDepthStride, height, length, TILE_ROWS, leftPanels);
    const isSparse =
      width % SPARSE_COLUMNS == 0 &&
      <f32>markValues(leftPanels, height, length, masks) < MOST_SPARSE_SHARE * <f32>(height * length);
    pack(rightBlock, rightColumnStride, rightDepthStride, width, length, isSparse ? SPARSE_COLUMNS : TILE_COLUMNS, rightPanels);
    const addend = k > 0 ? block : bias ? at<f32>(bias, column) : 0;
    const addendStride = k > 0 ? columns : 0;
    if (isSparse) multiplySparse(leftPanels, masks, rightPanels, height, width, length, addend, addendStride, block, columns);
    else multiplyPanels(leftPanels, rightPanels, height, width, length, addend, addendStride, block, columns);
  }
  if (activation == Activation.Linear && dropout == 0) return;
  for (let start = row * columns + column, i = 0; i < height; i++, start += columns) {
    activate(target, target, start, start + width, activation, dropout, seed);
  }
}
