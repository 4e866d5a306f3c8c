import { at, get, put } from "../shared/elements";
import {
  differenceLine,
  exponentiate,
  LINE_BYTES,
  packTile,
  Points,
  productLine,
  squaredNorm,
  TILE_ROWS,
  twoProductLines,
} from "./kernel";

/** Vectors whose kernel values are held at once, in the first-level cache. */
const BLOCK = 64;
/**
 * Products cost half as much as differences, but lose digits in proportion to the squared norms.
 * Rows that are near enough to a central vector to count have small norms too.
 */
const LARGEST_CENTRAL_NORM: f32 = 8;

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

export function svmSquaredNorms(vectors: usize, count: i32, width: i32, norms: usize): void {
  for (let i = 0; i < count; i++) put<f32>(norms, i, squaredNorm(at<f32>(vectors, i * width), width));
}

function measureTile(tile: usize, width: i32, norms: usize): void {
  for (let lane = 0; lane < TILE_ROWS; lane += 4) {
    let sums = f32x4.splat(0);
    for (let i = 0; i < width; i++) {
      const values = v128.load(at<f32>(tile, i * TILE_ROWS + lane));
      sums = f32x4.add(sums, f32x4.mul(values, values));
    }
    v128.store(at<f32>(norms, lane), sums);
  }
}

/** Turns a line of products into minus the squared distances: 2x·y − |x|² − |y|². */
@inline function subtractNorms(line: usize, tileNorms: usize, norm: f32): void {
  const norms = f32x4.splat(norm);
  for (let offset: usize = 0; offset < <usize>LINE_BYTES; offset += 16) {
    const products = v128.load(line + offset);
    const both = f32x4.add(norms, v128.load(tileNorms + offset));
    v128.store(line + offset, f32x4.sub(f32x4.add(products, products), both));
  }
}

/** One line of RBF values for each of `count` vectors. The tile is followed by its squared norms. */
function rbfLines(tile: usize, width: i32, vectors: usize, norms: usize, count: i32, lines: usize): void {
  const tileNorms = at<f32>(tile, width * TILE_ROWS);
  let waiting = -1;
  for (let i = 0; i < count; i++) {
    const vector = at<f32>(vectors, i * width);
    const line = at<f32>(lines, i * TILE_ROWS);
    if (get<f32>(norms, i) > LARGEST_CENTRAL_NORM) differenceLine(tile, vector, width, line);
    else if (waiting < 0) waiting = i;
    else {
      const waitingLine = at<f32>(lines, waiting * TILE_ROWS);
      twoProductLines(tile, at<f32>(vectors, waiting * width), vector, width, waitingLine, line);
      subtractNorms(waitingLine, tileNorms, get<f32>(norms, waiting));
      subtractNorms(line, tileNorms, get<f32>(norms, i));
      waiting = -1;
    }
  }
  if (waiting >= 0) {
    differenceLine(tile, at<f32>(vectors, waiting * width), width, at<f32>(lines, waiting * TILE_ROWS));
  }
  exponentiate(lines, count * TILE_ROWS);
}

function linearLines(tile: usize, width: i32, vectors: usize, count: i32, lines: usize): void {
  for (let i = 0; i < count; i++) {
    productLine(tile, at<f32>(vectors, i * width), width, at<f32>(lines, i * TILE_ROWS));
  }
}

/**
 * Adds Σ coefficient × K(vector, row) to `sums`, for one tile of `rows` and each output's set of
 * coefficients. A thread's scratch space holds a tile, a line of its norms, and BLOCK lines.
 */
export function svmExpand(
  task: i32,
  thread: i32,
  address: usize,
  rows: usize,
  rowCount: i32,
  firstTile: i32,
  vectors: usize,
  norms: usize,
  coefficients: usize,
  vectorCount: i32,
  outputCount: i32,
  sums: usize,
  scratch: usize,
): void {
  const points = changetype<Points>(address);
  const width = points.width;
  const first = (firstTile + task) * TILE_ROWS;
  const tile = scratch + <usize>(thread * (width + 1 + BLOCK)) * LINE_BYTES;
  const tileNorms = at<f32>(tile, width * TILE_ROWS);
  const paddedRows = (rowCount + TILE_ROWS - 1) & -TILE_ROWS;
  const lines = tileNorms + LINE_BYTES;
  packTile(points, rows, first, rowCount, tile);
  if (points.isRbf) measureTile(tile, width, tileNorms);
  for (let start = 0; start < vectorCount; start += BLOCK) {
    const count = min(BLOCK, vectorCount - start);
    const block = at<f32>(vectors, start * width);
    if (points.isRbf) rbfLines(tile, width, block, at<f32>(norms, start), count, lines);
    else linearLines(tile, width, block, count, lines);
    for (let output = 0; output < outputCount; output++) {
      const own = at<f64>(coefficients, output * vectorCount + start);
      addLines(lines, own, count, at<f64>(sums, output * paddedRows + first));
    }
  }
}
