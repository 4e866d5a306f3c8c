// Exact TreeSHAP in one walk of each tree. For a column on the path to a leaf, let z be the share
// of training weight that its splits let through, and o be 1 if the row passes them all. Then the
// leaf gives column i the Shapley value  v (oᵢ − zᵢ) ∫₀¹ ∏ⱼ≠ᵢ (zⱼ (1 − t) + oⱼ t) dt.
// The integrand is a polynomial, so its values at a few Gauss-Legendre points, four to a vector,
// give the integral exactly. Products of the factors pass down the tree, and sums of leaves pass up.
import { at, get, put } from "../shared/elements";
import { Trees } from "./scoring";

const BLOCK_ROWS = 32;

/** What a split does for the rows that go left, or right, or failed the column's earlier splits. */
@unmanaged class Case {
  /** What the product is multiplied by on the way to each child. */
  leftFactor: v128;
  rightFactor: v128;
  /** The column's credit for each child's leaves, less what its earlier split credits for them. */
  leftCredit: v128;
  rightCredit: v128;
}

// A level of the walk is a page for each vector of points. A page holds the three cases, each
// row's case, and a vector for each row in each of three lines.
const CASE_BYTES: usize = 64;
const CASE_OF_ROW: usize = 256;
const PRODUCTS: usize = 512;
const LEFT_SUMS: usize = 1024;
const RIGHT_SUMS: usize = 1536;
const PAGE_BYTES: usize = 2112;

/** One thread's state. `shap.ts` writes these fields. */
@unmanaged class Explainer {
  trees: Trees;
  /** f32 [node]: its share of its parent's cover. */
  shares: usize;
  /** i32 [input] */
  columnOfInput: usize;
  pageCount: i32;
  /** f32 [point] */
  points: usize;
  pointWeights: usize;
  /** f32 [input][stride] */
  values: usize;
  /** f64 [column][stride] */
  contributions: usize;
  stride: i32;
  /** f32 [column]: z on the current path. All 1 between trees. */
  through: usize;
  /** u32 [column]: a bit for each row whose o is 0 on the current path. All 0 between trees. */
  failed: usize;
  /** A vector for each row. All 0 between splits. */
  credits: usize;
  levels: usize;
  firstRow: i32;
  /** The rows of this block, rounded up to a multiple of 4. */
  rowCount: i32;
}

/** Notes each row's case, and returns a bit for each row that goes left. */
@inline function sortRows(state: Explainer, node: i32, failed: u32, level: usize): u32 {
  const input = get<i32>(state.trees.inputs, node);
  const values = at<f32>(state.values, input * state.stride + state.firstRow);
  const threshold = f32x4.splat(get<f32>(state.trees.thresholds, node));
  const gapsGoLeft = i32x4.splat(-(<i32>get<u8>(state.trees.gapsGoLeft, node)));
  const step = i32x4.splat(<i32>CASE_BYTES);
  let lefts: u32 = 0;
  for (let row = 0; row < state.rowCount; row += 4) {
    const four = v128.load(at<f32>(values, row));
    const left = v128.or(f32x4.lt(four, threshold), v128.and(f32x4.ne(four, four), gapsGoLeft));
    const passed = i32x4.eq(v128.and(i32x4.splat(failed >> row), i32x4(1, 2, 4, 8)), i32x4.splat(0));
    v128.store(at<i32>(level, row), v128.and(passed, i32x4.add(step, v128.and(left, step))), CASE_OF_ROW);
    lefts |= <u32>i32x4.bitmask(left) << row;
  }
  return lefts;
}

/** Writes one child's factor and credit in the case that goes to it, and in the two others. */
@inline function writeSide(
  state: Explainer,
  page: i32,
  z: f32,
  share: f32,
  taken: usize,
  missed: usize,
  failed: usize,
): void {
  const one = f32x4.splat(1);
  const t = v128.load(at<v128>(state.points, page));
  const weight = v128.load(at<v128>(state.pointWeights, page));
  const undo = f32x4.div(one, f32x4.add(f32x4.mul(f32x4.splat(z), f32x4.sub(one, t)), t));
  const earlier = f32x4.mul(f32x4.splat(1 - z), undo);
  const through = f32x4.mul(f32x4.splat(z * share), undo);
  const stops = f32x4.mul(through, f32x4.sub(one, t));
  const passes = f32x4.add(stops, f32x4.mul(t, undo));
  const gained = f32x4.sub(f32x4.sub(undo, through), f32x4.mul(earlier, passes));
  const lost = f32x4.add(through, f32x4.mul(earlier, stops));
  v128.store(taken, passes);
  v128.store(taken, f32x4.mul(weight, gained), offsetof<Case>("leftCredit"));
  v128.store(missed, stops);
  v128.store(missed, f32x4.neg(f32x4.mul(weight, lost)), offsetof<Case>("leftCredit"));
  v128.store(failed, f32x4.splat(share));
}

@inline function pageAt(level: usize, page: i32): usize {
  return level + <usize>page * PAGE_BYTES;
}

@inline function passDown(state: Explainer, level: usize, side: usize): void {
  // A floor far below rounding keeps the products clear of subnormal numbers, which are slow.
  const floor = f32x4.splat(1e-18);
  const rowCount = state.rowCount;
  for (let page = 0; page < state.pageCount; page++) {
    const own = pageAt(level, page);
    const next = pageAt(own, state.pageCount);
    const factors = own + side * 16;
    for (let row = 0; row < rowCount; row++) {
      const factor = v128.load(factors + load<usize>(at<i32>(level, row), CASE_OF_ROW));
      const product = f32x4.mul(v128.load(at<v128>(own, row), PRODUCTS), factor);
      v128.store(at<v128>(next, row), f32x4.pmax(product, floor), PRODUCTS);
    }
  }
}

/** Joins the children's sums into `target`. A leaf's sum is its value, the same for every row. */
@inline function passUp(state: Explainer, level: usize, left: i32, target: usize): void {
  const trees = state.trees;
  const leftMask = <usize>(get<i32>(trees.inputs, left) < 0) - 1;
  const rightMask = <usize>(get<i32>(trees.inputs, left + 1) < 0) - 1;
  const credits = state.credits;
  const end = <usize>state.rowCount * 16;
  for (let page = 0; page < state.pageCount; page++) {
    const own = pageAt(level, page);
    const sums = pageAt(target, page);
    if (!leftMask) v128.store(own, v128.load32_splat(at<f32>(trees.values, left)), LEFT_SUMS);
    if (!rightMask) v128.store(own, v128.load32_splat(at<f32>(trees.values, left + 1)), RIGHT_SUMS);
    for (let i: usize = 0; i < end; i += 16) {
      const taken = changetype<Case>(own + load<usize>(level + (i >> 2), CASE_OF_ROW));
      const a = v128.load(own + (i & leftMask), LEFT_SUMS);
      const b = v128.load(own + (i & rightMask), RIGHT_SUMS);
      const credit = f32x4.add(f32x4.mul(a, taken.leftCredit), f32x4.mul(b, taken.rightCredit));
      const scaled = f32x4.mul(credit, v128.load(own + i, PRODUCTS));
      v128.store(sums + i, f32x4.add(f32x4.mul(a, taken.leftFactor), f32x4.mul(b, taken.rightFactor)));
      v128.store(credits + i, f32x4.add(v128.load(credits + i), scaled));
    }
  }
}

/** Sums each row's credit over the points, and adds it to the column in double precision. */
@inline function payCredits(state: Explainer, column: i32): void {
  let target = at<f64>(state.contributions, column * state.stride + state.firstRow);
  const end = at<v128>(state.credits, state.rowCount);
  for (let credits = state.credits; credits < end; credits += 32, target += 16) {
    const a = v128.load(credits);
    const b = v128.load(credits, 16);
    const halves = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
    const two = f32x4.add(halves, v128.shuffle<f32>(halves, halves, 2, 3, 2, 3));
    v128.store(target, f64x2.add(v128.load(target), f64x2.promote_low_f32x4(two)));
    v128.store(credits, f32x4.splat(0));
    v128.store(credits, f32x4.splat(0), 16);
  }
}

function visitSplit(state: Explainer, root: i32, node: i32, level: usize, target: usize): void {
  const trees = state.trees;
  const column = get<i32>(state.columnOfInput, get<i32>(trees.inputs, node));
  const left = root + get<i32>(trees.lefts, node);
  const z = get<f32>(state.through, column);
  const failed = get<u32>(state.failed, column);
  const goesLeft = sortRows(state, node, failed, level);
  for (let page = 0; page < state.pageCount; page++) {
    const neither = pageAt(level, page);
    const toRight = neither + CASE_BYTES;
    const toLeft = toRight + CASE_BYTES;
    writeSide(state, page, z, get<f32>(state.shares, left), toLeft, toRight, neither);
    writeSide(state, page, z, get<f32>(state.shares, left + 1), toRight + 16, toLeft + 16, neither + 16);
  }
  for (let side = 0; side < 2; side++) {
    if (get<i32>(trees.inputs, left + side) < 0) continue;
    passDown(state, level, side);
    put<f32>(state.through, column, z * get<f32>(state.shares, left + side));
    put<u32>(state.failed, column, failed | (side ? goesLeft : ~goesLeft));
    const sums = level + (side ? RIGHT_SUMS : LEFT_SUMS);
    visitSplit(state, root, left + side, pageAt(level, state.pageCount), sums);
  }
  put<f32>(state.through, column, z);
  put<u32>(state.failed, column, failed);
  passUp(state, level, left, target);
  payCredits(state, column);
}

/** Adds every tree's Shapley values to the contributions of block `task`. */
export function treesExplain(task: i32, thread: i32, explainers: usize, rowCount: i32): void {
  const state = changetype<Explainer>(get<usize>(explainers, thread));
  const level = state.levels;
  state.firstRow = task * BLOCK_ROWS;
  state.rowCount = (min(BLOCK_ROWS, rowCount - state.firstRow) + 3) & ~3;
  for (let page = 0; page < state.pageCount; page++) {
    for (let i = 0; i < 4 * BLOCK_ROWS; i++) put<f32>(pageAt(level, page) + PRODUCTS, i, 1);
  }
  // Nothing reads a root's sums, and the level below is free by the time they are written.
  const unused = pageAt(level, state.pageCount) + LEFT_SUMS;
  for (let tree = 0; tree < state.trees.treeCount; tree++) {
    const root = get<i32>(state.trees.starts, tree);
    if (get<i32>(state.trees.inputs, root) >= 0) visitSplit(state, root, root, level, unused);
  }
}
