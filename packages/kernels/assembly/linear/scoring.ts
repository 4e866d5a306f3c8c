// Scores in double precision, a column at a time. Arrays are padded to a multiple of 8 rows.
import { at, get, put } from "../shared/elements";
import { expF64x2 } from "../shared/exponential";
import { addProduct } from "./design";

/** Adds each value times the coefficient to its margin. Returns Σ |value|, which a gap makes NaN. */
export function linearAddNumbers(values: usize, length: i32, coefficient: f64, margins: usize): f64 {
  const factor = f64x2.splat(coefficient);
  let sizes = f64x2.splat(0);
  let row = 0;
  for (; row + 4 <= length; row += 4) {
    const a = v128.load(at<f64>(values, row));
    const b = v128.load(at<f64>(values, row), 16);
    const own = at<f64>(margins, row);
    v128.store(own, addProduct(v128.load(own), factor, a));
    v128.store(own, addProduct(v128.load(own, 16), factor, b), 16);
    sizes = f64x2.add(sizes, f64x2.add(f64x2.abs(a), f64x2.abs(b)));
  }
  let size = f64x2.extract_lane(sizes, 0) + f64x2.extract_lane(sizes, 1);
  for (; row < length; row++) {
    put<f64>(margins, row, get<f64>(margins, row) + coefficient * get<f64>(values, row));
    size += abs(get<f64>(values, row));
  }
  return size;
}

/** Adds the coefficient of each row's category to its margin. A gap adds nothing. */
export function linearAddCodes(codes: usize, length: i32, coefficients: usize, count: i32, margins: usize): void {
  for (let row = 0; row < length; row++) {
    const code = get<f64>(codes, row);
    if (code >= 0 && code < count) put<f64>(margins, row, get<f64>(margins, row) + get<f64>(coefficients, <i32>code));
  }
}

@inline function probabilities(margins: v128, intercept: v128): v128 {
  const one = f64x2.splat(1);
  return f64x2.div(one, f64x2.add(one, expF64x2(f64x2.neg(f64x2.add(margins, intercept)))));
}

/** Replaces each margin by the sigmoid of its sum with the intercept. */
export function linearProbabilities(margins: usize, length: i32, intercept: f64): void {
  const shift = f64x2.splat(intercept);
  for (const end = at<f64>(margins, length); margins < end; margins += 64) {
    v128.store(margins, probabilities(v128.load(margins), shift));
    v128.store(margins, probabilities(v128.load(margins, 16), shift), 16);
    v128.store(margins, probabilities(v128.load(margins, 32), shift), 32);
    v128.store(margins, probabilities(v128.load(margins, 48), shift), 48);
  }
}
