import { at, get, put } from "../shared/elements";
import { expF64x2, logF64x2 } from "../shared/exponential";
import { addLanes, addProduct, BLOCK_ROWS, Design, loadPair } from "./design";

/** Beyond this margin a row's loss is nothing, and products with it would be slow subnormals. */
const WIDEST_MARGIN = 300.0;

/** Adds four columns, each times its coefficient, to the margins. */
function addToMargins(columns: usize, coefficients: usize, margins: usize): void {
  const a = v128.load64_splat(coefficients);
  const b = v128.load64_splat(coefficients, 8);
  const c = v128.load64_splat(coefficients, 16);
  const d = v128.load64_splat(coefficients, 24);
  for (let row = 0; row < BLOCK_ROWS; row += 2) {
    let sum = addProduct(v128.load(at<f64>(margins, row)), a, loadPair(columns, row));
    sum = addProduct(sum, b, loadPair(columns, row + BLOCK_ROWS));
    sum = addProduct(sum, c, loadPair(columns, row + 2 * BLOCK_ROWS));
    sum = addProduct(sum, d, loadPair(columns, row + 3 * BLOCK_ROWS));
    v128.store(at<f64>(margins, row), sum);
  }
}

/** Adds the products of four columns with the residuals to their gradients. */
function addToGradient(columns: usize, residuals: usize, gradient: usize): void {
  let a = f64x2.splat(0), b = a, c = a, d = a;
  for (let row = 0; row < BLOCK_ROWS; row += 2) {
    const residual = v128.load(at<f64>(residuals, row));
    a = addProduct(a, residual, loadPair(columns, row));
    b = addProduct(b, residual, loadPair(columns, row + BLOCK_ROWS));
    c = addProduct(c, residual, loadPair(columns, row + 2 * BLOCK_ROWS));
    d = addProduct(d, residual, loadPair(columns, row + 3 * BLOCK_ROWS));
  }
  addLanes(gradient, 0, a);
  addLanes(gradient, 1, b);
  addLanes(gradient, 2, c);
  addLanes(gradient, 3, d);
}

function addCategoriesToMargins(places: usize, coefficients: usize, margins: usize): void {
  for (let row = 0; row < BLOCK_ROWS; row++) {
    put<f64>(margins, row, get<f64>(margins, row) + get<f64>(coefficients, get<i32>(places, row)));
  }
}

function addCategoriesToGradient(places: usize, residuals: usize, gradient: usize): void {
  for (let row = 0; row < BLOCK_ROWS; row++) {
    const place = get<i32>(places, row);
    put<f64>(gradient, place, get<f64>(gradient, place) + get<f64>(residuals, row));
  }
}

@inline function oddsAt(margins: usize): v128 {
  return expF64x2(f64x2.neg(f64x2.pmin(f64x2.abs(v128.load(margins)), f64x2.splat(WIDEST_MARGIN))));
}

@inline function logOfTotal(odds: usize): v128 {
  return logF64x2(f64x2.add(f64x2.splat(1), v128.load(odds)));
}

/**
 * Replaces a block's margins by its residuals, writes its curvatures, and adds up its loss. In one
 * loop, each row's chain of exp, log and divisions would be too long to overlap with the next.
 */
function marginsToResiduals(margins: usize, signedWeights: usize, curvatures: usize, loss: usize): void {
  const logs = at<f64>(margins, BLOCK_ROWS);
  for (let row = 0; row < BLOCK_ROWS; row += 4) {
    v128.store(at<f64>(curvatures, row), oddsAt(at<f64>(margins, row)));
    v128.store(at<f64>(curvatures, row + 2), oddsAt(at<f64>(margins, row + 2)));
  }
  for (let row = 0; row < BLOCK_ROWS; row += 4) {
    v128.store(at<f64>(logs, row), logOfTotal(at<f64>(curvatures, row)));
    v128.store(at<f64>(logs, row + 2), logOfTotal(at<f64>(curvatures, row + 2)));
  }
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  let sum = zero;
  for (let row = 0; row < BLOCK_ROWS; row += 2) {
    const signedWeight = v128.load(at<f64>(signedWeights, row));
    const weight = f64x2.abs(signedWeight);
    // Positive when the row lies on the wrong side.
    const error = v128.xor(v128.load(at<f64>(margins, row)), v128.and(signedWeight, f64x2.splat(-0.0)));
    const odds = v128.load(at<f64>(curvatures, row));
    const total = f64x2.add(one, odds);
    const larger = f64x2.div(one, total);
    const smaller = f64x2.mul(odds, larger);
    // ln(1 + odds), with what the addition rounded away put back.
    const softening = addProduct(v128.load(at<f64>(logs, row)), f64x2.sub(odds, f64x2.sub(total, one)), larger);
    sum = addProduct(sum, weight, f64x2.add(f64x2.pmax(error, zero), softening));
    const wrong = v128.bitselect(larger, smaller, f64x2.gt(error, zero));
    v128.store(at<f64>(margins, row), f64x2.mul(signedWeight, wrong));
    v128.store(at<f64>(curvatures, row), f64x2.mul(weight, f64x2.mul(larger, smaller)));
  }
  addLanes(loss, 0, sum);
}

/**
 * Adds one task's share of the log loss's gradient, and then of the loss itself, to its row of
 * `sums`. A signed weight is negative for a fraud. Each thread's scratch holds two doubles a row.
 */
export function linearLoss(
  task: i32,
  thread: i32,
  designAt: usize,
  coefficients: usize,
  signedWeights: usize,
  curvatures: usize,
  scratch: usize,
  sums: usize,
): void {
  const design = changetype<Design>(designAt);
  const margins = at<f64>(scratch, thread * 2 * BLOCK_ROWS);
  const gradient = at<f64>(sums, task * (design.size + 1));
  for (let block = design.firstBlock(task), end = design.firstBlock(task + 1); block < end; block++) {
    for (let row = 0; row < BLOCK_ROWS; row += 2) v128.store(at<f64>(margins, row), f64x2.splat(0));
    for (let column = 0; column < design.width; column += 4) {
      addToMargins(design.column(block, column), at<f64>(coefficients, column), margins);
    }
    for (let column = 0; column < design.placeColumns; column++) {
      addCategoriesToMargins(design.placesOf(block, column), coefficients, margins);
    }
    const first = block * BLOCK_ROWS;
    const loss = at<f64>(gradient, design.size);
    marginsToResiduals(margins, at<f64>(signedWeights, first), at<f64>(curvatures, first), loss);
    for (let column = 0; column < design.width; column += 4) {
      addToGradient(design.column(block, column), margins, at<f64>(gradient, column));
    }
    for (let column = 0; column < design.placeColumns; column++) {
      addCategoriesToGradient(design.placesOf(block, column), margins, gradient);
    }
  }
}
