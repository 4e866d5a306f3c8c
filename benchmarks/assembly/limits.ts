// Loops that only compute or only read, to set the kernels against.

/** `rounds` times 48 operations, in chains that are too many and too independent to stall. */
export function arithmetic(rounds: i32, one: f32): f32 {
  const step = f32x4.splat(one);
  let a = f32x4.splat(1), b = f32x4.splat(2), c = f32x4.splat(3);
  let d = f32x4.splat(4), e = f32x4.splat(5), f = f32x4.splat(6);
  let g = a, h = b, i = c, j = d, k = e, l = f;
  do {
    a = f32x4.mul(a, step);
    g = f32x4.add(g, step);
    b = f32x4.mul(b, step);
    h = f32x4.add(h, step);
    c = f32x4.mul(c, step);
    i = f32x4.add(i, step);
    d = f32x4.mul(d, step);
    j = f32x4.add(j, step);
    e = f32x4.mul(e, step);
    k = f32x4.add(k, step);
    f = f32x4.mul(f, step);
    l = f32x4.add(l, step);
  } while (--rounds > 0);
  const products = f32x4.add(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)), f32x4.add(e, f));
  const sums = f32x4.add(f32x4.add(f32x4.add(g, h), f32x4.add(i, j)), f32x4.add(k, l));
  return f32x4.extract_lane(f32x4.add(products, sums), 0);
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
