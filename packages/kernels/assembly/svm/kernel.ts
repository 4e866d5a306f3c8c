import { at, get, put } from "../shared/elements";
import { expF32x4 } from "../shared/exponential";

/**
 * A tile holds this many points, one coordinate after another. V8 issues all of a loop's loads
 * first, so a wider one would spill the sums.
 */
export const TILE_ROWS = 16;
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

@inline function addTerm(sum: v128, values: v128, value: v128, ofDifferences: bool): v128 {
  if (!ofDifferences) return f32x4.add(sum, f32x4.mul(values, value));
  const difference = f32x4.sub(values, value);
  return f32x4.sub(sum, f32x4.mul(difference, difference));
}

@inline function storeLine(out: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, a, 0);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

@inline function sumTerms(line: usize, point: usize, width: i32, out: usize, ofDifferences: bool): void {
  const end = at<f32>(point, width);
  let a = f32x4.splat(0), b = a, c = a, d = a;
  do {
    const value = v128.load32_splat(point);
    a = addTerm(a, v128.load(line, 0), value, ofDifferences);
    b = addTerm(b, v128.load(line, 16), value, ofDifferences);
    c = addTerm(c, v128.load(line, 32), value, ofDifferences);
    d = addTerm(d, v128.load(line, 48), value, ofDifferences);
    line += LINE_BYTES;
    point += 4;
  } while (point < end);
  storeLine(out, a, b, c, d);
}

/** `productLine` for two points, which share each load of the tile. */
@inline export function twoProductLines(line: usize, x: usize, y: usize, width: i32, outX: usize, outY: usize): void {
  let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  const end = at<f32>(x, width);
  do {
    const fromX = v128.load32_splat(x);
    const fromY = v128.load32_splat(y);
    let values = v128.load(line, 0);
    a = addTerm(a, values, fromX, false);
    e = addTerm(e, values, fromY, false);
    values = v128.load(line, 16);
    b = addTerm(b, values, fromX, false);
    f = addTerm(f, values, fromY, false);
    values = v128.load(line, 32);
    c = addTerm(c, values, fromX, false);
    g = addTerm(g, values, fromY, false);
    values = v128.load(line, 48);
    d = addTerm(d, values, fromX, false);
    h = addTerm(h, values, fromY, false);
    line += LINE_BYTES;
    x += 4;
    y += 4;
  } while (x < end);
  storeLine(outX, a, b, c, d);
  storeLine(outY, e, f, g, h);
}

/** The products of a point with each point of a tile. */
export function productLine(tile: usize, point: usize, width: i32, out: usize): void {
  sumTerms(tile, point, width, out, false);
}

/** Minus the squared distances from a point to each point of a tile. */
@inline export function differenceLine(tile: usize, point: usize, width: i32, out: usize): void {
  sumTerms(tile, point, width, out, true);
}

export function exponentiate(values: usize, count: i32): void {
  const end = at<f32>(values, count);
  // Four at a time share the constants, which V8 would build again for each.
  for (; values < end; values += 64) {
    v128.store(values, expF32x4(v128.load(values, 0)), 0);
    v128.store(values, expF32x4(v128.load(values, 16)), 16);
    v128.store(values, expF32x4(v128.load(values, 32)), 32);
    v128.store(values, expF32x4(v128.load(values, 48)), 48);
  }
}

export function squaredNorm(point: usize, width: i32): f32 {
  let sum: f32 = 0;
  for (let i = 0; i < width; i++) sum += get<f32>(point, i) * get<f32>(point, i);
  return sum;
}
