/**
 * Writes doubles as single-precision values from `offset` on. Into shared memory, `set` converts
 * them one atomic store at a time, and takes twice as long.
 */
export function narrowInto(target: Float32Array, source: Float64Array, offset: number): void {
  let i = 0;
  for (let at = offset; i + 3 < source.length; i += 4, at += 4) {
    target[at] = source[i];
    target[at + 1] = source[i + 1];
    target[at + 2] = source[i + 2];
    target[at + 3] = source[i + 3];
  }
  for (; i < source.length; i++) target[offset + i] = source[i];
}
