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

@inline function addTerm(sum: v128, values: v128, value: v128, ofDifferences: bool): v128 {
  if (!ofDifferences) return f32x4.add(sum, f32x4.mul(values, value));
  const difference = f32x4.sub(values, value);
  return f32x4.sub(sum, f32x4.mul(difference, difference));
}

@inline function storeHalfLine(out: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, a, 0);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** Half a tile at a time: V8 issues all of a loop's loads first, and eight would spill the sums. */
@inline function sumTerms(tile: usize, point: usize, width: i32, out: usize, ofDifferences: bool): void {
  const end = at<f32>(point, width);
  for (let half = 0; half < LINE_BYTES; half += LINE_BYTES / 2) {
    let a = f32x4.splat(0), b = a, c = a, d = a;
    let line = tile + half;
    let next = point;
    do {
      const value = v128.load32_splat(next);
      a = addTerm(a, v128.load(line, 0), value, ofDifferences);
      b = addTerm(b, v128.load(line, 16), value, ofDifferences);
      c = addTerm(c, v128.load(line, 32), value, ofDifferences);
      d = addTerm(d, v128.load(line, 48), value, ofDifferences);
      line += LINE_BYTES;
      next += 4;
    } while (next < end);
    storeHalfLine(out + half, a, b, c, d);
  }
}

/** `productLine` for two points, which share each load of the tile. */
export function twoProductLines(tile: usize, x: usize, y: usize, width: i32, outX: usize, outY: usize): void {
  for (let half = 0; half < LINE_BYTES; half += LINE_BYTES / 2) {
    let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
    let line = tile + half;
    let nextX = x;
    let nextY = y;
    const end = at<f32>(x, width);
    do {
      const fromX = v128.load32_splat(nextX);
      const fromY = v128.load32_splat(nextY);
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
      nextX += 4;
      nextY += 4;
    } while (nextX < end);
    storeHalfLine(outX + half, a, b, c, d);
    storeHalfLine(outY + half, e, f, g, h);
  }
}

/** The products of a point with each point of a tile. */
export function productLine(tile: usize, point: usize, width: i32, out: usize): void {
  sumTerms(tile, point, width, out, false);
}

/** Minus the squared distances from a point to each point of a tile. */
export function differenceLine(tile: usize, point: usize, width: i32, out: usize): void {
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
