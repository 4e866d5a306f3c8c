import { at, get, put } from "../shared/elements";
import { expF32x4 } from "../shared/exponential";

/** A tile holds this many points, one coordinate after another. */
export const TILE_ROWS = 32;
export const LINE_BYTES = 4 * TILE_ROWS;

/** Row-major f32 points. For the RBF kernel they are already multiplied by √γ. */
@unmanaged export class Points {
  values: usize;
  width: i32;
  isRbf: i32;

  @inline point(row: i32): usize {
    return this.values + 4 * <usize>row * <usize>this.width;
  }
}

/** Transposes the points `rows[first…]` into a tile. The last row fills any spare lanes. */
export function packTile(points: Points, rows: usize, first: i32, count: i32, tile: usize): void {
  const width = points.width;
  for (let lane = 0; lane < TILE_ROWS; lane++) {
    const point = points.point(get<i32>(rows, min(first + lane, count - 1)));
    for (let i = 0; i < width; i++) put<f32>(tile, i * TILE_ROWS + lane, get<f32>(point, i));
  }
}

/** Differences, not |x|² − 2x·y + |y|², which would lose every digit on unscaled columns. */
@inline function addTerm(sum: v128, values: v128, value: v128, isRbf: bool): v128 {
  if (!isRbf) return f32x4.add(sum, f32x4.mul(values, value));
  const difference = f32x4.sub(values, value);
  return f32x4.sub(sum, f32x4.mul(difference, difference));
}

@inline function sumTerms(tile: usize, point: usize, width: i32, out: usize, isRbf: bool): void {
  let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  const end = at<f32>(point, width);
  do {
    const value = v128.load32_splat(point);
    a = addTerm(a, v128.load(tile, 0), value, isRbf);
    b = addTerm(b, v128.load(tile, 16), value, isRbf);
    c = addTerm(c, v128.load(tile, 32), value, isRbf);
    d = addTerm(d, v128.load(tile, 48), value, isRbf);
    e = addTerm(e, v128.load(tile, 64), value, isRbf);
    f = addTerm(f, v128.load(tile, 80), value, isRbf);
    g = addTerm(g, v128.load(tile, 96), value, isRbf);
    h = addTerm(h, v128.load(tile, 112), value, isRbf);
    tile += LINE_BYTES;
    point += 4;
  } while (point < end);
  v128.store(out, a, 0);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
  v128.store(out, e, 64);
  v128.store(out, f, 80);
  v128.store(out, g, 96);
  v128.store(out, h, 112);
}

/**
 * Writes `lineCount` lines of kernel values, each between one tile and one point. The tile and the
 * point advance by their steps from line to line, and either step may be zero.
 */
export function kernelLines(
  points: Points,
  tile: usize,
  tileStep: usize,
  point: usize,
  pointStep: usize,
  out: usize,
  lineCount: i32,
): void {
  const width = points.width;
  const end = out + <usize>lineCount * LINE_BYTES;
  for (let line = out; line < end; line += LINE_BYTES, tile += tileStep, point += pointStep) {
    if (points.isRbf) sumTerms(tile, point, width, line, true);
    else sumTerms(tile, point, width, line, false);
  }
  if (!points.isRbf) return;
  for (; out < end; out += 16) v128.store(out, expF32x4(v128.load(out)));
}
