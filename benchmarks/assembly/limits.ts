// Loops that only compute or only read, to set the kernels against.

@inline function times(a: v128, b: v128, ofIntegers: bool): v128 {
  return ofIntegers ? i32x4.dot_i16x8_s(a, b) : f32x4.mul(a, b);
}

/** Twelve vector multiplications a round, in chains that are too many and too independent to stall. */
@inline function multiply(rounds: i32, step: v128, ofIntegers: bool): i32 {
  let a = f32x4.splat(1), b = f32x4.splat(2), c = f32x4.splat(3), d = f32x4.splat(4);
  let e = f32x4.splat(5), f = f32x4.splat(6), g = f32x4.splat(7), h = f32x4.splat(8);
  let i = f32x4.splat(9), j = f32x4.splat(10), k = f32x4.splat(11), l = f32x4.splat(12);
  do {
    a = times(a, step, ofIntegers);
    b = times(b, step, ofIntegers);
    c = times(c, step, ofIntegers);
    d = times(d, step, ofIntegers);
    e = times(e, step, ofIntegers);
    f = times(f, step, ofIntegers);
    g = times(g, step, ofIntegers);
    h = times(h, step, ofIntegers);
    i = times(i, step, ofIntegers);
    j = times(j, step, ofIntegers);
    k = times(k, step, ofIntegers);
    l = times(l, step, ofIntegers);
  } while (--rounds > 0);
  const first = v128.xor(v128.xor(v128.xor(a, b), v128.xor(c, d)), v128.xor(e, f));
  const second = v128.xor(v128.xor(v128.xor(g, h), v128.xor(i, j)), v128.xor(k, l));
  return i32x4.extract_lane(v128.xor(first, second), 0);
}

/** 48 single-precision multiplications a round. */
export function multiplyFloats(rounds: i32, one: f32): i32 {
  return multiply(rounds, f32x4.splat(one), false);
}

/** 96 multiplications of 16-bit integers a round. */
export function multiplyIntegers(rounds: i32, one: i32): i32 {
  return multiply(rounds, i16x8.splat(<i16>one), true);
}

/** Writes the bytes once, since pages that were never written all read as one page of zeros. */
export function reserve(bytes: i32): void {
  memory.grow((bytes >> 16) + 1);
  memory.fill(0, 1, bytes);
}

export function read(bytes: i32): i32 {
  let sum = i32x4.splat(0);
  for (let at = 0; at < bytes; at += 64) {
    const first = i32x4.add(v128.load(at), v128.load(at, 16));
    sum = i32x4.add(sum, i32x4.add(first, i32x4.add(v128.load(at, 32), v128.load(at, 48))));
  }
  return i32x4.extract_lane(sum, 0);
}
