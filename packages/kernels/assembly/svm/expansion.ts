import { at } from "../shared/elements";
import { kernelLines, LINE_BYTES, packTile, Points, TILE_ROWS } from "./kernel";

/** Vectors whose kernel values are held at once, in the first-level cache. */
const BLOCK = 64;

@inline function addPair(sum: v128, pair: v128, coefficient: v128): v128 {
  return f64x2.add(sum, f64x2.mul(f64x2.promote_low_f32x4(pair), coefficient));
}

/** In doubles, because large coefficients of both signs cancel to a sum near 1. */
function addLines(lines: usize, coefficients: usize, lineCount: i32, sums: usize): void {
  for (let lane = 0; lane < TILE_ROWS; lane += 8) {
    const target = at<f64>(sums, lane);
    let a = v128.load(target, 0);
    let b = v128.load(target, 16);
    let c = v128.load(target, 32);
    let d = v128.load(target, 48);
    for (let i = 0, line = at<f32>(lines, lane); i < lineCount; i++, line += LINE_BYTES) {
      const coefficient = v128.load64_splat(at<f64>(coefficients, i));
      a = addPair(a, v128.load64_zero(line, 0), coefficient);
      b = addPair(b, v128.load64_zero(line, 8), coefficient);
      c = addPair(c, v128.load64_zero(line, 16), coefficient);
      d = addPair(d, v128.load64_zero(line, 24), coefficient);
    }
    v128.store(target, a, 0);
    v128.store(target, b, 16);
    v128.store(target, c, 32);
    v128.store(target, d, 48);
  }
}

/**
 * Adds Σ coefficient × K(vector, row) to `sums`, for one tile of `rows`. A thread's scratch space
 * holds a tile and then BLOCK lines.
 */
export function svmExpand(
  task: i32,
  thread: i32,
  address: usize,
  rows: usize,
  rowCount: i32,
  firstTile: i32,
  vectors: usize,
  coefficients: usize,
  vectorCount: i32,
  sums: usize,
  scratch: usize,
): void {
  const points = changetype<Points>(address);
  const first = (firstTile + task) * TILE_ROWS;
  const tile = scratch + <usize>(thread * (points.width + BLOCK)) * LINE_BYTES;
  const lines = tile + <usize>points.width * LINE_BYTES;
  const pointBytes = <usize>points.width * 4;
  packTile(points, rows, first, rowCount, tile);
  for (let start = 0; start < vectorCount; start += BLOCK) {
    const count = min(BLOCK, vectorCount - start);
    kernelLines(points, tile, 0, vectors + <usize>start * pointBytes, pointBytes, lines, count);
    addLines(lines, at<f64>(coefficients, start), count, at<f64>(sums, first));
  }
}
