// Exact TreeSHAP in one walk of each tree. For a column on the path to a leaf, let z be the share
// of training weight that its splits let through, and o be 1 if the row passes them all. Then the
// leaf gives column i the Shapley value  v (oᵢ − zᵢ) ∫₀¹ ∏ⱼ≠ᵢ (zⱼ (1 − t) + oⱼ t) dt.
// The integrand is a polynomial, so its values at a few Gauss-Legendre points give the integral
// exactly. Products pass down the tree, sums of leaves pass up, and rows go side by side.
import { at, get, put } from "../shared/elements";
import { Trees } from "./scoring";

const BLOCK_ROWS = 32;
/** One double for each row of a block. */
const LINE: usize = 256;

/** One thread's state. `shap.ts` writes these fields. */
@unmanaged class Explainer {
  trees: Trees;
  /** f64 [node]: its share of its parent's cover. */
  shares: usize;
  /** i32 [input] */
  columnOfInput: usize;
  columnCount: i32;
  pointCount: i32;
  /** f64 [point] */
  points: usize;
  pointWeights: usize;
  /** f32 [input][stride] */
  values: usize;
  /** f64 [column][stride] */
  contributions: usize;
  stride: i32;
  /** f64 [column]: z on the current path. */
  through: usize;
  /** [column]: the address of the line of masks that is o on the current path. */
  passing: usize;
  /** For each depth: a line of masks, then a line of products and one of sums for each point. */
  levels: usize;
  firstRow: i32;
  /** The part of a line that this block's rows fill. */
  lineBytes: usize;

  @inline get levelBytes(): usize {
    return <usize>(1 + 2 * this.pointCount) * LINE;
  }
}

@inline function productsAt(level: usize, point: i32): usize {
  return level + <usize>(1 + 2 * point) * LINE;
}

/** Marks the rows that passed the column's earlier splits and take this side of the node too. */
function markPassing(state: Explainer, node: i32, isLeft: bool, before: usize, masks: usize): void {
  const input = get<i32>(state.trees.inputs, node);
  const values = at<f32>(state.values, input * state.stride + state.firstRow);
  const threshold = f64x2.splat(get<f32>(state.trees.thresholds, node));
  const gapsGoLeft = i64x2.splat(-(<i64>get<u8>(state.trees.gapsGoLeft, node)));
  const flip = i64x2.splat(isLeft ? 0 : -1);
  for (let i: usize = 0, end = state.lineBytes; i < end; i += 16) {
    const two = f64x2.promote_low_f32x4(v128.load64_zero(values + (i >> 1)));
    const left = v128.or(f64x2.lt(two, threshold), v128.and(f64x2.ne(two, two), gapsGoLeft));
    v128.store(masks + i, v128.and(v128.xor(left, flip), v128.load(before + i)));
  }
}

/** Replaces the column's factor in the products, and starts the child's sums. */
function passDown(state: Explainer, level: usize, before: usize, z: f64, share: f64, leaf: f64): void {
  const next = level + state.levelBytes;
  for (let point = 0; point < state.pointCount; point++) {
    const t = get<f64>(state.points, point);
    const undo = 1 / (z * (1 - t) + t);
    const stopped = z * share * (1 - t) * undo;
    const ifPasses = f64x2.splat(stopped + t * undo);
    const ifStops = f64x2.splat(stopped);
    const ifStoppedBefore = f64x2.splat(share);
    const source = productsAt(level, point);
    const target = productsAt(next, point);
    for (let i: usize = 0, end = state.lineBytes; i < end; i += 16) {
      const now = v128.bitselect(ifPasses, ifStops, v128.load(next + i));
      const factor = v128.bitselect(now, ifStoppedBefore, v128.load(before + i));
      const product = f64x2.mul(v128.load(source + i), factor);
      v128.store(target + i, product);
      v128.store(target + i, f64x2.mul(product, f64x2.splat(leaf)), LINE);
    }
  }
}

/** Credits the column for the leaves below, less what its earlier split will credit for them. */
function passUp(state: Explainer, level: usize, before: usize, z: f64, share: f64, column: i32): void {
  const next = level + state.levelBytes;
  const credits = at<f64>(state.contributions, column * state.stride + state.firstRow);
  for (let point = 0; point < state.pointCount; point++) {
    const t = get<f64>(state.points, point);
    const weight = get<f64>(state.pointWeights, point);
    const earlier = (1 - z) / (z * (1 - t) + t);
    const ifPasses = f64x2.splat(weight * ((1 - z * share) / (z * share * (1 - t) + t) - earlier));
    const ifStops = f64x2.splat(weight * (-1 / (1 - t) - earlier));
    const source = productsAt(next, point) + LINE;
    const target = productsAt(level, point) + LINE;
    for (let i: usize = 0, end = state.lineBytes; i < end; i += 16) {
      const sum = v128.load(source + i);
      const now = v128.bitselect(ifPasses, ifStops, v128.load(next + i));
      const credit = f64x2.mul(sum, v128.and(now, v128.load(before + i)));
      v128.store(credits + i, f64x2.add(v128.load(credits + i), credit));
      v128.store(target + i, f64x2.add(v128.load(target + i), sum));
    }
  }
}

function visit(state: Explainer, root: i32, node: i32, level: usize): void {
  const trees = state.trees;
  const input = get<i32>(trees.inputs, node);
  if (input < 0) return;
  const column = get<i32>(state.columnOfInput, input);
  const z = get<f64>(state.through, column);
  const before = get<usize>(state.passing, column);
  const next = level + state.levelBytes;
  put<usize>(state.passing, column, next);
  for (let side = 0; side < 2; side++) {
    const child = root + get<i32>(trees.lefts, node) + side;
    const share = get<f64>(state.shares, child);
    markPassing(state, node, side == 0, before, next);
    passDown(state, level, before, z, share, get<f32>(trees.values, child));
    put<f64>(state.through, column, z * share);
    visit(state, root, child, next);
    passUp(state, level, before, z, share, column);
  }
  put<f64>(state.through, column, z);
  put<usize>(state.passing, column, before);
}

/** Adds every tree's Shapley values to the contributions of block `task`. */
export function treesExplain(task: i32, thread: i32, explainers: usize, rowCount: i32): void {
  const state = changetype<Explainer>(get<usize>(explainers, thread));
  state.firstRow = task * BLOCK_ROWS;
  state.lineBytes = <usize>((min(BLOCK_ROWS, rowCount - state.firstRow) + 1) >> 1) * 16;
  memory.fill(state.levels, 255, LINE);
  for (let point = 0; point < state.pointCount; point++) {
    for (let row = 0; row < BLOCK_ROWS; row++) put<f64>(productsAt(state.levels, point), row, 1);
  }
  for (let column = 0; column < state.columnCount; column++) {
    put<f64>(state.through, column, 1);
    put<usize>(state.passing, column, state.levels);
  }
  for (let tree = 0; tree < state.trees.treeCount; tree++) {
    const root = get<i32>(state.trees.starts, tree);
    visit(state, root, root, state.levels);
  }
}
