// The split search that every tree shares. Each row has a pair (weight, sum): a hessian and a
// gradient in boosting, a weight and a weighted target in forests. A side is worth
// sum² / weight, which ranks splits as squared error and two-class Gini impurity do.
import { GAP_BIN } from "./table";

/** One occupied bin of a column, with the pair summed over it and the bins before it. */
@unmanaged export class Prefix {
  pair: v128;
  bin: i32;
}

export const PREFIX_BYTES: usize = 32;

@inline export function prefixAt(prefixes: usize, index: i32): Prefix {
  return changetype<Prefix>(prefixes + <usize>index * PREFIX_BYTES);
}

/** The best split so far. Every field is a double, so that TypeScript reads it as one array. */
@unmanaged export class Split {
  /** The worth of both sides, or -1 while there is no split. */
  worth: f64;
  column: f64;
  /** The last bin that goes left. */
  bin: f64;
  gapsGoLeft: f64;
  leftWeight: f64;
  /** The whole node's pair. */
  weight: f64;
  sum: f64;
  /** The bins between the two sides that are empty in this node. `bin` is halfway across. */
  emptyBins: f64;
  leftSum: f64;
}

/** Whole cache lines, since threads write neighbouring splits. */
export const SPLIT_BYTES: usize = 128;

@unmanaged export class Penalties {
  l1: f64;
  l2: f64;
  minLeafWeight: f64;
}

/** Records the split after prefix `index`, halfway across the empty bins that follow it. */
@inline export function recordSplit(
  best: Split,
  worth: f64,
  column: i32,
  prefixes: usize,
  count: i32,
  index: i32,
  gaps: v128,
  gapsGoLeft: bool,
): void {
  const prefix = prefixAt(prefixes, index);
  const total = f64x2.add(prefixAt(prefixes, count - 1).pair, gaps);
  const gapWeight = f64x2.extract_lane(gaps, 0);
  best.worth = worth;
  best.column = column;
  const emptyBins = index + 1 < count ? prefixAt(prefixes, index + 1).bin - prefix.bin - 1 : 0;
  best.emptyBins = emptyBins;
  best.bin = index + 1 < count ? prefix.bin + (emptyBins >> 1) : GAP_BIN - 1;
  best.leftWeight = f64x2.extract_lane(prefix.pair, 0) + (gapsGoLeft ? gapWeight : 0);
  best.leftSum = f64x2.extract_lane(prefix.pair, 1) + (gapsGoLeft ? f64x2.extract_lane(gaps, 1) : 0);
  best.weight = f64x2.extract_lane(total, 0);
  best.sum = f64x2.extract_lane(total, 1);
  // With no gap here to learn from, later ones follow the heavier side.
  best.gapsGoLeft = <f64>(gapWeight > 0 ? gapsGoLeft : 2 * best.leftWeight > best.weight);
}

@inline function shrunkSquare(sums: v128, l1: v128): v128 {
  const shrunk = f64x2.pmax(f64x2.sub(f64x2.abs(sums), l1), f64x2.splat(0));
  return f64x2.mul(shrunk, shrunk);
}

/** Tries the splits after prefixes `first` up to `end`, two at a time and without dividing. */
function scan(
  best: Split,
  penalties: Penalties,
  column: i32,
  prefixes: usize,
  count: i32,
  first: i32,
  end: i32,
  gaps: v128,
  gapsGoLeft: bool,
): void {
  const total = f64x2.add(prefixAt(prefixes, count - 1).pair, gaps);
  const totalWeight = v128.shuffle<f64>(total, total, 0, 0);
  const totalSum = v128.shuffle<f64>(total, total, 1, 1);
  const start = gapsGoLeft ? gaps : f64x2.splat(0);
  const l1 = f64x2.splat(penalties.l1);
  const l2 = f64x2.splat(penalties.l2);
  // A side that is lost in the total's rounding has no reliable worth.
  const least = f64x2.pmax(
    f64x2.splat(penalties.minLeafWeight),
    f64x2.mul(totalWeight, f64x2.splat(1e-14)),
  );
  // A split must win by more than rounding, so that ties go to the first.
  let bar = best.worth * (1 + 1e-14);
  let winner = -1;
  for (let index = first; index < end; index += 2) {
    const next = select(index + 1, index, index + 1 < end);
    const a = f64x2.add(prefixAt(prefixes, index).pair, start);
    const b = f64x2.add(prefixAt(prefixes, next).pair, start);
    const leftWeight = v128.shuffle<f64>(a, b, 0, 2);
    const leftSum = v128.shuffle<f64>(a, b, 1, 3);
    const rightWeight = f64x2.sub(totalWeight, leftWeight);
    const left = f64x2.add(leftWeight, l2);
    const right = f64x2.add(rightWeight, l2);
    const numerator = f64x2.add(
      f64x2.mul(shrunkSquare(leftSum, l1), right),
      f64x2.mul(shrunkSquare(f64x2.sub(totalSum, leftSum), l1), left),
    );
    const denominator = f64x2.mul(left, right);
    const better = v128.and(
      f64x2.gt(numerator, f64x2.mul(denominator, f64x2.splat(bar))),
      f64x2.ge(f64x2.pmin(leftWeight, rightWeight), least),
    );
    if (!v128.any_true(better)) continue;
    const worths = v128.bitselect(f64x2.div(numerator, denominator), f64x2.splat(-1), better);
    const secondWins = f64x2.extract_lane(worths, 1) > f64x2.extract_lane(worths, 0);
    best.worth = secondWins ? f64x2.extract_lane(worths, 1) : f64x2.extract_lane(worths, 0);
    bar = best.worth * (1 + 1e-14);
    winner = index + <i32>secondWins;
  }
  if (winner >= 0) recordSplit(best, best.worth, column, prefixes, count, winner, gaps, gapsGoLeft);
}

/**
 * Improves `best` with the splits after prefixes `first` up to `end`, trying the gaps on both
 * sides. The split after the last prefix parts the gaps from all values.
 */
@inline export function searchColumn(
  best: Split,
  penalties: Penalties,
  column: i32,
  prefixes: usize,
  count: i32,
  first: i32,
  end: i32,
  gaps: v128,
): void {
  const hasGaps = f64x2.extract_lane(gaps, 0) > 0;
  const inner = min(end, count - 1);
  const outer = hasGaps ? end : inner;
  if (first < outer) scan(best, penalties, column, prefixes, count, first, outer, gaps, false);
  if (hasGaps && first < inner) {
    scan(best, penalties, column, prefixes, count, first, inner, gaps, true);
  }
}
