// Walks eight rows down a tree side by side, without a branch that depends on their values.
import { at, get, put } from "../shared/elements";

const LANES = 8;
/** For one input, eight rows with their gaps as +∞, then the same rows with their gaps as -∞. */
const INPUT_BYTES: usize = 2 * LANES * 4;
const STEP_BYTES: usize = 16;

/** A node as the walk wants it. A leaf's threshold is NaN and it leads to itself. */
@unmanaged class Step {
  offset: usize;
  threshold: f32;
  left: usize;
  value: f32;
}

/** Trees in the kernels' memory, as `Trees` describes them. `inputs.ts` writes these fields. */
@unmanaged export class Trees {
  treeCount: i32;
  starts: usize;
  inputs: usize;
  thresholds: usize;
  gapsGoLeft: usize;
  lefts: usize;
  values: usize;
}

/** Lays tree `task` out as steps, and notes its depth. */
export function treesLayOut(task: i32, _thread: i32, treesAt: usize, steps: usize, depths: usize): void {
  const trees = changetype<Trees>(treesAt);
  const root = get<i32>(trees.starts, task);
  let deepest: f32 = 0;
  // Children follow their parents, so `value` can hold a node's depth until its turn comes.
  changetype<Step>(at<v128>(steps, root)).value = 0;
  for (let node = root, end = get<i32>(trees.starts, task + 1); node < end; node++) {
    const step = changetype<Step>(at<v128>(steps, node));
    const input = get<i32>(trees.inputs, node);
    if (input < 0) {
      deepest = max(deepest, step.value);
      step.offset = 0;
      step.threshold = NaN;
      step.left = changetype<usize>(step);
    } else {
      step.offset = <usize>input * INPUT_BYTES + <usize>get<u8>(trees.gapsGoLeft, node) * LANES * 4;
      step.threshold = get<f32>(trees.thresholds, node);
      step.left = at<v128>(steps, root + get<i32>(trees.lefts, node));
      changetype<Step>(step.left).value = step.value + 1;
      changetype<Step>(step.left + STEP_BYTES).value = step.value + 1;
    }
    step.value = get<f32>(trees.values, node);
  }
  put<i32>(depths, task, <i32>deepest);
}

@inline function valuesFor(step: usize, group: usize): usize {
  return group + changetype<Step>(step).offset;
}

@inline function descend(address: usize, value: f32): usize {
  const step = changetype<Step>(address);
  return step.left + <usize>(value >= step.threshold) * STEP_BYTES;
}

@inline function addLeaves(sums: usize, a: usize, b: usize, c: usize, d: usize): void {
  const values = f32x4(
    changetype<Step>(a).value,
    changetype<Step>(b).value,
    changetype<Step>(c).value,
    changetype<Step>(d).value,
  );
  v128.store(sums, f32x4.add(v128.load(sums), values));
}

/** Adds to four rows' sums the values of their leaves, given as bytes, and returns the sums. */
@inline export function addLeafValues(sums: usize, leaves: usize, values: usize): v128 {
  let four = v128.load32_zero(at<f32>(values, load<u8>(leaves)));
  four = v128.load32_lane(at<f32>(values, load<u8>(leaves, 1)), four, 1);
  four = v128.load32_lane(at<f32>(values, load<u8>(leaves, 2)), four, 2);
  four = v128.load32_lane(at<f32>(values, load<u8>(leaves, 3)), four, 3);
  const added = f32x4.add(v128.load(sums), four);
  v128.store(sums, added);
  return added;
}

/** Exported so that it stays a function of its own, which V8 optimises between calls. */
export function treesWalk(
  root: usize,
  depth: i32,
  groups: usize,
  groupBytes: usize,
  sums: usize,
  sumsEnd: usize,
): void {
  for (let group = groups; sums < sumsEnd; group += groupBytes, sums += LANES * 4) {
    let a = root, b = root, c = root, d = root, e = root, f = root, g = root, h = root;
    for (let level = 0, before: usize = 0; level < depth; level++) {
      a = descend(a, load<f32>(valuesFor(a, group), 0));
      b = descend(b, load<f32>(valuesFor(b, group), 4));
      c = descend(c, load<f32>(valuesFor(c, group), 8));
      d = descend(d, load<f32>(valuesFor(d, group), 12));
      e = descend(e, load<f32>(valuesFor(e, group), 16));
      f = descend(f, load<f32>(valuesFor(f, group), 20));
      g = descend(g, load<f32>(valuesFor(g, group), 24));
      h = descend(h, load<f32>(valuesFor(h, group), 28));
      if (level < 6) continue;
      // Addresses only grow, so an unchanged sum means that every row is at its leaf.
      const sum = a + b + c + d + e + f + g + h;
      if (sum == before) break;
      before = sum;
    }
    addLeaves(sums, a, b, c, d);
    addLeaves(sums + 16, e, f, g, h);
  }
}

/**
 * Adds every tree to the `sums` of one block of rows. `values` is f32 [input][stride], and
 * `rowCount` a multiple of 8. Each thread's scratch holds `8 * inputCount * rowsPerTask` bytes.
 */
export function treesScore(
  task: i32,
  thread: i32,
  treesAt: usize,
  steps: usize,
  depths: usize,
  values: usize,
  stride: i32,
  inputCount: i32,
  rowCount: i32,
  rowsPerTask: i32,
  scratch: usize,
  sums: usize,
): void {
  const trees = changetype<Trees>(treesAt);
  const first = task * rowsPerTask;
  const length = min(rowsPerTask, rowCount - first);
  const groupBytes = <usize>inputCount * INPUT_BYTES;
  const groups = scratch + <usize>((thread * rowsPerTask) / LANES) * groupBytes;
  for (let input = 0; input < inputCount; input++) {
    for (let row = 0; row < length; row += 4) {
      const four = v128.load(at<f32>(values, input * stride + first + row));
      const group = groups + <usize>(row >> 3) * groupBytes;
      const target = group + <usize>input * INPUT_BYTES + <usize>(row & 4) * 4;
      v128.store(target, f32x4.pmin(f32x4.splat(Infinity), four));
      v128.store(target, f32x4.pmax(f32x4.splat(-Infinity), four), LANES * 4);
    }
  }
  const own = at<f32>(sums, first);
  for (let tree = 0; tree < trees.treeCount; tree++) {
    const root = at<v128>(steps, get<i32>(trees.starts, tree));
    treesWalk(root, get<i32>(depths, tree), groups, groupBytes, own, at<f32>(own, length));
  }
}
