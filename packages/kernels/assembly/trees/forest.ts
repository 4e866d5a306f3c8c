// Grows one whole tree on one thread, depth first.
import { get, put } from "../shared/elements";
import { randomBelow, randomBits } from "../shared/random";
import { squaredClassWeights, weighClasses } from "./class-search";
import { binsOf, rowShift, searchNode } from "./forest-search";
import { treesRefineSplit } from "./refining";
import { Nodes, SAMPLE_BYTES, Sample, Workspace } from "./forest-state";

/** Writes the tree's samples, and returns their end. A row drawn twice is one heavier sample. */
function drawSamples(work: Workspace): usize {
  const forest = work.forest;
  const rowCount = forest.table.rowCount;
  const copies = work.spareSamples;
  if (forest.bootstraps) {
    memory.fill(copies, 0, rowCount);
    for (let i = 0; i < rowCount; i++) {
      const copy = copies + randomBelow(work.seed, work.draws++, rowCount);
      store<u8>(copy, load<u8>(copy) + 1);
    }
  } else memory.fill(copies, 1, rowCount);
  let end = work.samples;
  for (let row = 0; row < rowCount; row++) {
    const sample = changetype<Sample>(end);
    const weight = get<f32>(forest.weights, row) * <f32>get<u8>(copies, row);
    const target = get<f32>(forest.targets, row);
    sample.weight = weight;
    sample.sum = weight * target;
    sample.row = row;
    sample.target = target;
    end += <usize>(weight > 0) * SAMPLE_BYTES;
  }
  return end;
}

function isPure(begin: usize, end: usize): bool {
  const target = changetype<Sample>(begin).target;
  for (let sample = begin + SAMPLE_BYTES; sample < end; sample += SAMPLE_BYTES) {
    if (changetype<Sample>(sample).target != target) return false;
  }
  return true;
}

function writeLeaf(work: Workspace, nodes: Nodes, node: i32, begin: usize, end: usize): void {
  let pair = f64x2.splat(0);
  for (let sample = begin; sample < end; sample += SAMPLE_BYTES) {
    pair = f64x2.add(pair, f64x2.promote_low_f32x4(v128.load64_zero(sample)));
  }
  const weight = f64x2.extract_lane(pair, 0);
  const classCount = work.forest.classCount;
  put<i32>(nodes.inputs, node, -1);
  put<f32>(nodes.thresholds, node, 0);
  put<u8>(nodes.gapsGoLeft, node, 0);
  put<i32>(nodes.lefts, node, 0);
  put<f32>(nodes.covers, node, <f32>weight);
  put<f32>(nodes.gains, node, 0);
  if (classCount == 0) put<f32>(nodes.values, node, <f32>(f64x2.extract_lane(pair, 1) / weight));
  for (let i = 0; i < classCount; i++) {
    put<f32>(nodes.values, node * classCount + i, <f32>(get<f64>(work.classWeights, i) / weight));
  }
}

/** Halfway between the two sides' values, or for extra trees, anywhere between them. */
function thresholdOf(work: Workspace): f32 {
  if (work.straddledBin >= 0) return work.threshold;
  const best = work.best;
  const edges = work.forest.table.edgesOf(<i32>best.column);
  if (best.emptyBins == 0) return get<f32>(edges, <i32>best.bin);
  const centres = work.forest.table.centresOf(<i32>best.column);
  const below = <i32>best.bin - (<i32>best.emptyBins >> 1);
  const above = below + <i32>best.emptyBins + 1;
  const share = work.forest.drawsThresholds ? <f64>randomBits(work.seed, work.draws++) / 4294967296 : 0.5;
  const wanted = <f32>((1 - share) * get<f32>(centres, below) + share * get<f32>(centres, above));
  return max(get<f32>(edges, below), min(get<f32>(edges, above - 1), wanted));
}

function writeSplit(work: Workspace, nodes: Nodes, node: i32): void {
  const best = work.best;
  const classCount = work.forest.classCount;
  const squares = classCount > 0 ? squaredClassWeights(work) : best.sum * best.sum;
  put<i32>(nodes.inputs, node, <i32>best.column);
  put<f32>(nodes.thresholds, node, thresholdOf(work));
  put<u8>(nodes.gapsGoLeft, node, <u8>best.gapsGoLeft);
  put<i32>(nodes.lefts, node, nodes.count);
  put<f32>(nodes.covers, node, <f32>best.weight);
  put<f32>(nodes.gains, node, <f32>max(0, best.worth - squares / best.weight));
  const width = max(1, classCount);
  for (let i = 0; i < width; i++) put<f32>(nodes.values, node * width + i, 0);
  nodes.count += 2;
}

/**
 * Copies the samples to `target`, the left ones to the front and the right ones to the back, and
 * returns where they meet. Exported so that V8 optimises it between calls.
 */
export function treesDivideSamples(workAt: usize, begin: usize, end: usize, target: usize): usize {
  const work = changetype<Workspace>(workAt);
  const table = work.forest.table;
  const shift = rowShift(table, <i32>((end - begin) / SAMPLE_BYTES));
  const bins = binsOf(table, <i32>work.best.column, shift);
  const gapsGoLeft = <i32>work.best.gapsGoLeft;
  const limit = <i32>work.best.bin + gapsGoLeft;
  const straddledBin = work.straddledBin;
  const values = work.forest.values + 4 * <usize>work.best.column * <usize>table.rowCount;
  let left = target;
  let right = target + (end - begin) - SAMPLE_BYTES;
  for (let sample = begin; sample < end; sample += SAMPLE_BYTES) {
    const row = changetype<Sample>(sample).row;
    const bin = <i32>load<u8>(bins + (<usize>row << shift));
    let step = <usize>(((bin + gapsGoLeft) & 255) <= limit) * SAMPLE_BYTES;
    if (bin == straddledBin) step = <usize>(get<f32>(values, row) < work.threshold) * SAMPLE_BYTES;
    v128.store(left, v128.load(sample));
    v128.store(right, v128.load(sample));
    left += step;
    right += step - SAMPLE_BYTES;
  }
  return left;
}

@inline function mayRefine(work: Workspace): bool {
  const forest = work.forest;
  return forest.values != 0 && get<u8>(forest.table.sharesBins, <i32>work.best.column) != 0;
}

/** Recurses into the smaller child only, so the stack stays shallow however deep the tree is. */
function growNode(
  work: Workspace,
  nodes: Nodes,
  node: i32,
  depth: i32,
  begin: usize,
  end: usize,
  spare: usize,
): void {
  for (; ; depth++) {
    if (work.forest.classCount > 0) weighClasses(work, begin, end);
    if (depth == work.forest.maxDepth || isPure(begin, end)) break;
    searchNode(work, begin, end);
    if (work.best.worth < 0) break;
    work.straddledBin = -1;
    if (mayRefine(work)) treesRefineSplit(changetype<usize>(work), begin, end, spare);
    const left = nodes.count;
    writeSplit(work, nodes, node);
    const middle = treesDivideSamples(changetype<usize>(work), begin, end, spare);
    const spareEnd = spare + (end - begin);
    const leftSpare = begin;
    const rightSpare = begin + (middle - spare);
    if (middle - spare < spareEnd - middle) {
      growNode(work, nodes, left, depth + 1, spare, middle, leftSpare);
      node = left + 1;
      begin = middle;
      end = spareEnd;
      spare = rightSpare;
    } else {
      growNode(work, nodes, left + 1, depth + 1, middle, spareEnd, rightSpare);
      node = left;
      begin = spare;
      end = middle;
      spare = leftSpare;
    }
  }
  writeLeaf(work, nodes, node, begin, end);
}

/** Grows the tree of `seeds[task]` into `outputs[task]`, in its thread's workspace or its own. */
export function treesGrowTree(
  task: i32,
  thread: i32,
  workspaces: usize,
  hasOwnWorkspace: i32,
  outputs: usize,
  seeds: usize,
): void {
  const work = changetype<Workspace>(get<usize>(workspaces, hasOwnWorkspace ? task : thread));
  const nodes = changetype<Nodes>(get<usize>(outputs, task));
  work.seed = get<u32>(seeds, task);
  work.draws = 0;
  for (let i = 0; i < work.forest.table.columnCount; i++) put<i32>(work.columns, i, i);
  nodes.count = 1;
  growNode(work, nodes, 0, 0, work.samples, drawSamples(work), work.spareSamples);
}
