// Counter-based random numbers: draw `index` of a seed is a pure function, so threads need no
// shared state and their order does not matter. The mixer is MurmurHash3's finaliser, with the
// seed entering twice so that two seeds never give the same sequence shifted.

/** Draws `firstIndex` to `firstIndex + 3`, as 32 random bits each. */
@inline export function randomBitsX4(seed: u32, firstIndex: u32): v128 {
  const seeds = i32x4.splat(seed);
  const indices = i32x4.add(i32x4.splat(firstIndex), i32x4(0, 1, 2, 3));
  let bits = i32x4.add(i32x4.mul(indices, i32x4.splat(0x9e3779b9)), seeds);
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x85ebca6b));
  bits = v128.xor(bits, seeds);
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}

@inline export function randomBits(seed: u32, index: u32): u32 {
  return i32x4.extract_lane(randomBitsX4(seed, index), 0);
}

/** A whole number from 0 to `bound - 1`. */
@inline export function randomBelow(seed: u32, index: u32, bound: u32): u32 {
  return <u32>((<u64>randomBits(seed, index) * <u64>bound) >> 32);
}

/** Four uniform draws strictly between 0 and 1, so that their logarithms are finite. */
@inline export function uniformF32x4(seed: u32, firstIndex: u32): v128 {
  const odd = v128.or(i32x4.shr_u(randomBitsX4(seed, firstIndex), 8), i32x4.splat(1));
  return f32x4.mul(f32x4.convert_i32x4_s(odd), f32x4.splat(<f32>(1.0 / 16777216)));
}
