// Bins only find roughly where a split belongs. The two bins that meet there are then cut into
// finer ones by their rows' own values, so that a sharp rule is not missed by part of a bin.
import { at, get } from "../shared/elements";
import { binsOf, drain, rowShift } from "./forest-search";
import { SAMPLE_BYTES, Sample, Workspace } from "./forest-state";
import { searchColumn } from "./split";
import { GAP_BIN } from "./table";

/** The first and last of the finer bins hold the rows on either side of the two coarse ones. */
const LAST_BIN = GAP_BIN - 1;

@inline function pairOf(sample: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(sample));
}

@inline function addPair(cell: usize, pair: v128): void {
  v128.store(cell, f64x2.add(v128.load(cell), pair));
}

/** A listed copy of a sample has its value in place of its target. */
@inline function valueOf(copy: usize): f32 {
  return changetype<Sample>(copy).target;
}

@inline function fineBin(value: f32, lowest: f64, scale: f64): i32 {
  return 1 + <i32>((<f64>value - lowest) * scale);
}

/**
 * Improves `work.best` if a threshold inside one of its two bins is better, and then sets
 * `work.straddledBin` and `work.threshold`. `copies` has room for the samples. Exported so that V8
 * optimises it between calls.
 */
export function treesRefineSplit(workAt: usize, begin: usize, end: usize, copies: usize): void {
  const work = changetype<Workspace>(workAt);
  const table = work.forest.table;
  const best = work.best;
  const column = <i32>best.column;
  const below = <i32>best.bin - (<i32>best.emptyBins >> 1);
  const above = below + <i32>best.emptyBins + 1;
  if (above == GAP_BIN) return;
  const shift = rowShift(table, <i32>((end - begin) / SAMPLE_BYTES));
  const bins = binsOf(table, column, shift);
  let copiesEnd = copies;
  for (let sample = begin; sample < end; sample += SAMPLE_BYTES) {
    const bin = <i32>load<u8>(bins + (<usize>changetype<Sample>(sample).row << shift));
    v128.store(copiesEnd, v128.load(sample));
    copiesEnd += <usize>(<u32>(bin - below) <= <u32>(above - below)) * SAMPLE_BYTES;
  }

  // Bit `2 * side + target` says that the side has that class. Two pure bins cannot be cut better.
  let classes = 0;
  for (let copy = copies; copy < copiesEnd; copy += SAMPLE_BYTES) {
    const sample = changetype<Sample>(copy);
    const isAbove = <i32>load<u8>(bins + (<usize>sample.row << shift)) == above;
    classes |= 1 << (2 * <i32>isAbove + <i32>sample.target);
  }
  if ((classes & 3) != 3 && classes >> 2 != 3) return;

  const values = work.forest.values + 4 * <usize>column * <usize>table.rowCount;
  let lowest: f32 = Infinity;
  let highest: f32 = -Infinity;
  for (let copy = copies; copy < copiesEnd; copy += SAMPLE_BYTES) {
    const value = get<f32>(values, changetype<Sample>(copy).row);
    changetype<Sample>(copy).target = value;
    lowest = value < lowest ? value : lowest;
    highest = value > highest ? value : highest;
  }
  const scale = <f64>(LAST_BIN - 2) / (<f64>highest - lowest);
  const cells = work.histograms;
  const edge = get<f32>(table.edgesOf(column), below);
  let left = f64x2(best.leftWeight, best.leftSum);
  let right = f64x2.sub(f64x2(best.weight, best.sum), left);
  for (let copy = copies; copy < copiesEnd; copy += SAMPLE_BYTES) {
    addPair(at<v128>(cells, fineBin(valueOf(copy), lowest, scale)), pairOf(copy));
    if (valueOf(copy) < edge) left = f64x2.sub(left, pairOf(copy));
    else right = f64x2.sub(right, pairOf(copy));
  }
  v128.store(cells, left);
  v128.store(at<v128>(cells, LAST_BIN), right);
  const count = drain(cells, 0, GAP_BIN, work.prefixes);
  const finer = work.finer;
  const bar = best.worth * (1 + 1e-9);
  finer.worth = bar;
  searchColumn(finer, work.forest.penalties, column, work.prefixes, count, 0, count, f64x2.splat(0));
  if (finer.worth == bar) return;

  let lastLeft: f32 = -Infinity;
  let firstRight: f32 = Infinity;
  for (let copy = copies; copy < copiesEnd; copy += SAMPLE_BYTES) {
    const value = valueOf(copy);
    if (fineBin(value, lowest, scale) <= <i32>finer.bin) lastLeft = max(lastLeft, value);
    else firstRight = min(firstRight, value);
  }
  if (!isFinite(lastLeft) || !isFinite(firstRight)) return;
  const middle = lastLeft * 0.5 + firstRight * 0.5;
  work.threshold = middle > lastLeft ? middle : firstRight;
  work.straddledBin = lastLeft < edge ? below : above;
  best.worth = finer.worth;
  best.bin = work.straddledBin - 1;
}
