import { at, get } from "../shared/elements";
import { addLanes, addProduct, BLOCK_ROWS, Design, loadPair } from "./design";

const COLUMN_BYTES = 4 * BLOCK_ROWS;
/** Smaller values add nothing to a scaled Hessian, and their products would be slow subnormals. */
const NEGLIGIBLE: f32 = 1e-15;

function addMoments(values: usize, weights: usize, sums: usize): void {
  let first = f64x2.splat(0), second = first;
  for (let row = 0; row < BLOCK_ROWS; row += 2) {
    const value = loadPair(values, row);
    const weighted = f64x2.mul(value, f64x2.abs(v128.load(at<f64>(weights, row))));
    first = f64x2.add(first, weighted);
    second = addProduct(second, weighted, value);
  }
  addLanes(sums, 0, first);
  addLanes(sums, 1, second);
}

/** A category's column is 0 or 1, so both of its moments are the weight of its rows. */
function addCategoryMoments(places: usize, weights: usize, sums: usize): void {
  for (let row = 0; row < BLOCK_ROWS; row++) {
    const moments = at<v128>(sums, get<i32>(places, row));
    v128.store(moments, f64x2.add(v128.load(moments), f64x2.abs(v128.load64_splat(at<f64>(weights, row)))));
  }
}

/** Adds Σ |w| x and Σ |w| x², coefficient by coefficient, to the task's row of `sums`. */
export function linearMoments(task: i32, _thread: i32, designAt: usize, weights: usize, sums: usize): void {
  const design = changetype<Design>(designAt);
  const moments = at<v128>(sums, task * design.size);
  for (let block = design.firstBlock(task), end = design.firstBlock(task + 1); block < end; block++) {
    const own = at<f64>(weights, block * BLOCK_ROWS);
    for (let column = 0; column < design.width; column++) {
      addMoments(design.column(block, column), own, at<v128>(moments, column));
    }
    for (let column = 0; column < design.placeColumns; column++) {
      addCategoryMoments(design.placesOf(block, column), own, moments);
    }
  }
}

/** Multiplies each value by its column's scale and by the square root of its row's curvature. */
function scaleBlock(columns: usize, width: i32, scales: usize, curvatures: usize, scaled: usize): void {
  const roots = at<f32>(scaled, width * BLOCK_ROWS);
  for (let row = 0; row < BLOCK_ROWS; row += 2) {
    const root = f32x4.demote_f64x2_zero(f64x2.sqrt(v128.load(at<f64>(curvatures, row))));
    v128.store64_lane(at<f32>(roots, row), v128.and(root, f32x4.gt(root, f32x4.splat(NEGLIGIBLE))), 0);
  }
  for (let column = 0; column < width; column++) {
    const scale = f32x4.splat(get<f32>(scales, column));
    const source = at<f32>(columns, column * BLOCK_ROWS);
    const target = at<f32>(scaled, column * BLOCK_ROWS);
    for (let byte: usize = 0; byte < <usize>COLUMN_BYTES; byte += 16) {
      v128.store(target + byte, f32x4.mul(f32x4.mul(v128.load(source + byte), scale), v128.load(roots + byte)));
    }
  }
}

@inline function addQuad(sums: usize, index: i32, quad: v128): void {
  const upper = f64x2.promote_low_f32x4(v128.shuffle<f32>(quad, quad, 2, 3, 2, 3));
  addLanes(sums, index, f64x2.add(f64x2.promote_low_f32x4(quad), upper));
}

/** The products of four columns with two others, added to a 4 × 2 tile of the Hessian. */
function addTile(four: usize, two: usize, tile: usize, width: i32): void {
  let a0 = f32x4.splat(0), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
  for (const end = two + COLUMN_BYTES; two < end; two += 16, four += 16) {
    const first = v128.load(two);
    const second = v128.load(two, COLUMN_BYTES);
    const a = v128.load(four);
    a0 = f32x4.add(a0, f32x4.mul(a, first));
    a1 = f32x4.add(a1, f32x4.mul(a, second));
    const b = v128.load(four, COLUMN_BYTES);
    b0 = f32x4.add(b0, f32x4.mul(b, first));
    b1 = f32x4.add(b1, f32x4.mul(b, second));
    const c = v128.load(four, 2 * COLUMN_BYTES);
    c0 = f32x4.add(c0, f32x4.mul(c, first));
    c1 = f32x4.add(c1, f32x4.mul(c, second));
    const d = v128.load(four, 3 * COLUMN_BYTES);
    d0 = f32x4.add(d0, f32x4.mul(d, first));
    d1 = f32x4.add(d1, f32x4.mul(d, second));
  }
  addQuad(tile, 0, a0);
  addQuad(tile, 1, a1);
  addQuad(tile, width, b0);
  addQuad(tile, width + 1, b1);
  addQuad(tile, 2 * width, c0);
  addQuad(tile, 2 * width + 1, c1);
  addQuad(tile, 3 * width, d0);
  addQuad(tile, 3 * width + 1, d1);
}

/**
 * Adds one task's share of the lower triangle of Σ curvature x xᵀ to its matrix in `sums`, with
 * each column times its scale. Each thread has `width + 1` columns of scratch space.
 */
export function linearHessian(
  task: i32,
  thread: i32,
  designAt: usize,
  scales: usize,
  curvatures: usize,
  scratch: usize,
  sums: usize,
): void {
  const design = changetype<Design>(designAt);
  const width = design.width;
  const scaled = at<f32>(scratch, thread * (width + 1) * BLOCK_ROWS);
  for (let block = design.firstBlock(task), end = design.firstBlock(task + 1); block < end; block++) {
    scaleBlock(design.column(block, 0), width, scales, at<f64>(curvatures, block * BLOCK_ROWS), scaled);
    for (let i = 0; i < width; i += 4) {
      for (let j = 0; j < i + 4; j += 2) {
        const tile = at<f64>(sums, (task * width + i) * width + j);
        addTile(at<f32>(scaled, i * BLOCK_ROWS), at<f32>(scaled, j * BLOCK_ROWS), tile, width);
      }
    }
  }
}
