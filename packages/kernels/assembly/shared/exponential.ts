// exp and log on whole vectors, which WebAssembly lacks. Each is accurate to a few units in the
// last place. They are inlined, because V8 spills every vector register around a call.

@inline function step32(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

@inline function step64(sum: v128, x: v128, coefficient: f64): v128 {
  return f64x2.add(f64x2.mul(sum, x), f64x2.splat(coefficient));
}

/** eˣ = 2ⁿ eʳ with |r| ≤ ln 2 / 2. Arguments are clamped to [-87, 88], so results stay normal. */
@inline export function expF32x4(argument: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(argument, f32x4.splat(-87)), f32x4.splat(88));
  // Adding 1.5 × 2²³ rounds to a whole number and leaves it in the low bits.
  const shift = f32x4.splat(12582912);
  const shifted = f32x4.add(f32x4.mul(x, f32x4.splat(<f32>Math.LOG2E)), shift);
  const n = f32x4.sub(shifted, shift);
  // ln 2 in two parts, the first short enough to multiply exactly.
  let r = f32x4.sub(x, f32x4.mul(n, f32x4.splat(0.693359375)));
  r = f32x4.sub(r, f32x4.mul(n, f32x4.splat(<f32>(Math.LN2 - 0.693359375))));
  let sum = step32(f32x4.splat(<f32>(1.0 / 720)), r, <f32>(1.0 / 120));
  sum = step32(step32(sum, r, <f32>(1.0 / 24)), r, <f32>(1.0 / 6));
  sum = step32(step32(step32(sum, r, 0.5), r, 1), r, 1);
  return i32x4.add(sum, i32x4.shl(shifted, 23));
}

/** As `expF32x4`, with arguments clamped to [-708, 709]. */
@inline export function expF64x2(argument: v128): v128 {
  const x = f64x2.pmin(f64x2.pmax(argument, f64x2.splat(-708)), f64x2.splat(709));
  const shift = f64x2.splat(6755399441055744);
  const shifted = f64x2.add(f64x2.mul(x, f64x2.splat(Math.LOG2E)), shift);
  const n = f64x2.sub(shifted, shift);
  let r = f64x2.sub(x, f64x2.mul(n, f64x2.splat(0.6931471803691238)));
  r = f64x2.sub(r, f64x2.mul(n, f64x2.splat(1.9082149292705877e-10)));
  // Even and odd terms apart, so that two chains of multiplications overlap.
  const square = f64x2.mul(r, r);
  let even = step64(f64x2.splat(1.0 / 479001600), square, 1.0 / 3628800);
  even = step64(step64(even, square, 1.0 / 40320), square, 1.0 / 720);
  even = step64(step64(step64(even, square, 1.0 / 24), square, 0.5), square, 1);
  let odd = step64(f64x2.splat(1.0 / 39916800), square, 1.0 / 362880);
  odd = step64(step64(odd, square, 1.0 / 5040), square, 1.0 / 120);
  odd = step64(step64(odd, square, 1.0 / 6), square, 1);
  return i64x2.add(f64x2.add(even, f64x2.mul(odd, r)), i64x2.shl(shifted, 52));
}

/** ln x = n ln 2 + 2 artanh((m - 1) / (m + 1)) with m in [√½, √2). x must be positive and normal. */
@inline export function logF32x4(x: v128): v128 {
  const n = i32x4.shr_s(i32x4.sub(x, f32x4.splat(<f32>Math.SQRT1_2)), 23);
  const m = i32x4.sub(x, i32x4.shl(n, 23));
  const s = f32x4.div(f32x4.sub(m, f32x4.splat(1)), f32x4.add(m, f32x4.splat(1)));
  const square = f32x4.mul(s, s);
  let sum = step32(f32x4.splat(<f32>(2.0 / 9)), square, <f32>(2.0 / 7));
  sum = step32(step32(step32(sum, square, 0.4), square, <f32>(2.0 / 3)), square, 2);
  return f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(n), f32x4.splat(<f32>Math.LN2)), f32x4.mul(sum, s));
}

/** As `logF32x4`. */
@inline export function logF64x2(x: v128): v128 {
  const biased = i64x2.shr_u(i64x2.add(i64x2.sub(x, f64x2.splat(Math.SQRT1_2)), f64x2.splat(1)), 52);
  const m = i64x2.add(i64x2.sub(x, i64x2.shl(biased, 52)), f64x2.splat(1));
  // Placing the exponent in the low bits of 2⁵² converts it to a double.
  const n = f64x2.sub(v128.or(biased, f64x2.splat(4503599627370496)), f64x2.splat(4503599627371519));
  const s = f64x2.div(f64x2.sub(m, f64x2.splat(1)), f64x2.add(m, f64x2.splat(1)));
  const square = f64x2.mul(s, s);
  let sum = step64(step64(f64x2.splat(2.0 / 19), square, 2.0 / 17), square, 2.0 / 15);
  sum = step64(step64(step64(sum, square, 2.0 / 13), square, 2.0 / 11), square, 2.0 / 9);
  sum = step64(step64(step64(sum, square, 2.0 / 7), square, 0.4), square, 2.0 / 3);
  sum = step64(sum, square, 2);
  return f64x2.add(f64x2.mul(n, f64x2.splat(Math.LN2)), f64x2.mul(sum, s));
}
