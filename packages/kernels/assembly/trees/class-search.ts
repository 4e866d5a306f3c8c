// Gini impurity for any number of classes. Moving one sample changes each side's sum of squared
// class weights by one term, so a column costs the same however many classes there are.
import { at, get, put } from "../shared/elements";
import { SAMPLE_BYTES, Sample, Workspace } from "./forest-state";
import { prefixAt, recordSplit } from "./split";
import { BIN_SLOTS, GAP_BIN } from "./table";

/** Totals each class's weight in the node, for the searches that follow. */
export function weighClasses(work: Workspace, begin: usize, end: usize): void {
  memory.fill(work.classWeights, 0, work.forest.classCount * 8);
  for (let address = begin; address < end; address += SAMPLE_BYTES) {
    const sample = changetype<Sample>(address);
    const total = at<f64>(work.classWeights, <i32>sample.target);
    store<f64>(total, load<f64>(total) + sample.weight);
  }
}

export function squaredClassWeights(work: Workspace): f64 {
  let squares: f64 = 0;
  for (let i = 0; i < work.forest.classCount; i++) {
    squares += get<f64>(work.classWeights, i) * get<f64>(work.classWeights, i);
  }
  return squares;
}

function listByBin(work: Workspace, begin: usize, end: usize, column: i32, count: i32): void {
  const bins = work.forest.table.column(column);
  put<i32>(work.lists, GAP_BIN, -1);
  for (let i = 0; i < count; i++) put<i32>(work.lists, prefixAt(work.prefixes, i).bin, -1);
  for (let i = 0, address = begin; address < end; i++, address += SAMPLE_BYTES) {
    const bin = <i32>get<u8>(bins, changetype<Sample>(address).row);
    put<i32>(work.lists, BIN_SLOTS + i, get<i32>(work.lists, bin));
    put<i32>(work.lists, bin, i);
  }
}

function sweep(
  work: Workspace,
  begin: usize,
  column: i32,
  count: i32,
  first: i32,
  end: i32,
  gaps: v128,
  gapsGoLeft: bool,
): void {
  const lefts = at<f64>(work.classWeights, work.forest.classCount);
  memory.fill(lefts, 0, work.forest.classCount * 8);
  const total = f64x2.extract_lane(f64x2.add(prefixAt(work.prefixes, count - 1).pair, gaps), 0);
  const least = max(work.forest.penalties.minLeafWeight, total * 1e-14);
  let leftWeight: f64 = 0;
  let leftSquares: f64 = 0;
  let rightSquares = squaredClassWeights(work);
  for (let index = gapsGoLeft ? -1 : 0; index < end; index++) {
    const bin = index < 0 ? GAP_BIN : prefixAt(work.prefixes, index).bin;
    for (let i = get<i32>(work.lists, bin); i >= 0; i = get<i32>(work.lists, BIN_SLOTS + i)) {
      const sample = changetype<Sample>(begin + <usize>i * SAMPLE_BYTES);
      const weight = <f64>sample.weight;
      const label = <i32>sample.target;
      const left = get<f64>(lefts, label);
      leftSquares += weight * (weight + 2 * left);
      rightSquares += weight * (weight - 2 * (get<f64>(work.classWeights, label) - left));
      leftWeight += weight;
      put<f64>(lefts, label, left + weight);
    }
    if (index < first || leftWeight < least || total - leftWeight < least) continue;
    const worth = leftSquares / leftWeight + rightSquares / (total - leftWeight);
    if (worth > work.best.worth * (1 + 1e-14)) {
      recordSplit(work.best, worth, column, work.prefixes, count, index, gaps, gapsGoLeft);
    }
  }
}

/** As `searchColumn`, once the column's prefixes are in the workspace. */
@inline export function searchClasses(
  work: Workspace,
  begin: usize,
  end: usize,
  column: i32,
  count: i32,
  first: i32,
  last: i32,
  gaps: v128,
): void {
  const hasGaps = f64x2.extract_lane(gaps, 0) > 0;
  if (count == 1 && !hasGaps) return;
  const inner = min(last, count - 1);
  listByBin(work, begin, end, column, count);
  sweep(work, begin, column, count, first, hasGaps ? last : inner, gaps, false);
  if (hasGaps) sweep(work, begin, column, count, first, inner, gaps, true);
}
