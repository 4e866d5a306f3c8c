// Scores small trees without walking them. A row's node and its inputs are one byte each, so
// applying every split to sixteen rows at a time is quicker than following each row's own path.
import { at, get } from "../shared/elements";
import { treesAssignBins } from "./binning";
import { addLeafValues, Trees } from "./scoring";
import { BIN_SLOTS } from "./table";

const SWEEP_ROWS = 128;
/** For each input: its thresholds in order, then every sixteenth of them, both padded with NaN. */
const EDGE_SLOTS = BIN_SLOTS + 16;

/** Up to this many thresholds, trying each on sixteen rows at once beats a search for each row. */
const FEW_THRESHOLDS = 31;

@inline function toBytes(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
}

/** As `treesAssignBins`, for one sweep's rows and an input with few thresholds. */
function countThresholds(values: usize, edges: usize, bins: usize): void {
  for (const end = bins + SWEEP_ROWS; bins < end; bins += 16, values += 64) {
    const a = v128.load(values), b = v128.load(values, 16), c = v128.load(values, 32), d = v128.load(values, 48);
    // A gap passes no threshold, so it keeps the bin that it starts with.
    let passed = toBytes(f32x4.ne(a, a), f32x4.ne(b, b), f32x4.ne(c, c), f32x4.ne(d, d));
    for (let next = edges; !isNaN(load<f32>(next)); next += 4) {
      const edge = v128.load32_splat(next);
      passed = i8x16.sub(passed, toBytes(f32x4.le(edge, a), f32x4.le(edge, b), f32x4.le(edge, c), f32x4.le(edge, d)));
    }
    v128.store(bins, passed);
  }
}

/** Moves the rows that are at `node` to one of its children. */
@inline function advance(nodes: v128, bins: v128, node: v128, jump: v128, shift: v128, limit: v128): v128 {
  const goesRight = i8x16.gt_s(i8x16.add(bins, shift), limit);
  return i8x16.add(nodes, v128.and(i8x16.eq(nodes, node), i8x16.sub(jump, goesRight)));
}

@inline function addLeaves(sums: usize, leaves: usize, values: usize): void {
  for (let end = leaves + SWEEP_ROWS; leaves < end; leaves += 4, sums += 16) addLeafValues(sums, leaves, values);
}

/** Writes each row's leaf in the tree whose splits run from `split` up to `end`. */
@inline function findLeaves(split: usize, end: usize, bins: usize, leaves: usize): void {
  let a = i8x16.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  for (; split < end; split += 8) {
    const own = bins + <usize>load<u32>(split) * SWEEP_ROWS;
    const node = v128.load8_splat(split, 4);
    const jump = v128.load8_splat(split, 5);
    const shift = v128.load8_splat(split, 6);
    const limit = v128.load8_splat(split, 7);
    a = advance(a, v128.load(own), node, jump, shift, limit);
    b = advance(b, v128.load(own, 16), node, jump, shift, limit);
    c = advance(c, v128.load(own, 32), node, jump, shift, limit);
    d = advance(d, v128.load(own, 48), node, jump, shift, limit);
    e = advance(e, v128.load(own, 64), node, jump, shift, limit);
    f = advance(f, v128.load(own, 80), node, jump, shift, limit);
    g = advance(g, v128.load(own, 96), node, jump, shift, limit);
    h = advance(h, v128.load(own, 112), node, jump, shift, limit);
  }
  v128.store(leaves, a);
  v128.store(leaves, b, 16);
  v128.store(leaves, c, 32);
  v128.store(leaves, d, 48);
  v128.store(leaves, e, 64);
  v128.store(leaves, f, 80);
  v128.store(leaves, g, 96);
  v128.store(leaves, h, 112);
}

/** Adds every tree to the sums of 128 rows. Exported so that V8 optimises it between calls. */
export function treesSweepRows(treesAt: usize, splits: usize, bins: usize, leaves: usize, sums: usize): void {
  const trees = changetype<Trees>(treesAt);
  for (let tree = 0; tree < trees.treeCount; tree++) {
    const root = get<i32>(trees.starts, tree);
    const end = at<u64>(splits, (get<i32>(trees.starts, tree + 1) - root) >> 1);
    findLeaves(splits, end, bins, leaves);
    addLeaves(sums, leaves, at<f32>(trees.values, root));
    splits = end;
  }
}

/** As `treesScore`, with arrays padded to 128 rows. `sweeps.ts` describes `edges` and `splits`. */
export function treesSweep(
  task: i32,
  thread: i32,
  trees: usize,
  edges: usize,
  splits: usize,
  values: usize,
  stride: i32,
  inputCount: i32,
  rowCount: i32,
  rowsPerTask: i32,
  scratch: usize,
  sums: usize,
): void {
  const leaves = scratch + <usize>(thread * (inputCount + 1)) * SWEEP_ROWS;
  const bins = leaves + SWEEP_ROWS;
  const end = min(rowCount, (task + 1) * rowsPerTask);
  for (let first = task * rowsPerTask; first < end; first += SWEEP_ROWS) {
    for (let input = 0; input < inputCount; input++) {
      const own = at<f32>(edges, input * EDGE_SLOTS);
      const source = at<f32>(values, input * stride + first);
      const target = bins + input * SWEEP_ROWS;
      if (isNaN(get<f32>(own, FEW_THRESHOLDS))) countThresholds(source, own, target);
      else treesAssignBins(source, SWEEP_ROWS, own, at<f32>(own, BIN_SLOTS), target);
    }
    treesSweepRows(trees, splits, bins, leaves, at<f32>(sums, first));
  }
}
