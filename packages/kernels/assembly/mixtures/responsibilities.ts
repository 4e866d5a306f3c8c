// One-dimensional Gaussian mixtures, two values at a time. A component is three doubles: its log
// responsibility is offset - halfPrecision * (x - mean)², before normalising.
import { at, get, put } from "../shared/elements";
import { expF64x2, logF64x2 } from "../shared/exponential";
import { randomBits } from "../shared/random";

const TERMS = 3;
const LOWEST_LOG: f64 = -500;

/** Writes each component's share of two values to `shares`, and returns the shares' entropy. */
@inline function shareOut(x: v128, spread: v128, terms: usize, count: i32, shares: usize): v128 {
  let highest = f64x2.splat(-Infinity);
  for (let k = 0; k < count; k++) {
    const term = at<f64>(terms, k * TERMS);
    const offCentre = f64x2.sub(x, v128.load64_splat(term, 8));
    const squared = f64x2.add(f64x2.mul(offCentre, offCentre), spread);
    const log = f64x2.sub(v128.load64_splat(term), f64x2.mul(v128.load64_splat(term, 16), squared));
    put<v128>(shares, k, log);
    highest = f64x2.pmax(highest, log);
  }
  let total = f64x2.splat(0);
  let weightedLogs = f64x2.splat(0);
  for (let k = 0; k < count; k++) {
    const log = f64x2.pmax(f64x2.sub(get<v128>(shares, k), highest), f64x2.splat(LOWEST_LOG));
    const share = expF64x2(log);
    put<v128>(shares, k, share);
    total = f64x2.add(total, share);
    weightedLogs = f64x2.add(weightedLogs, f64x2.mul(share, log));
  }
  const scale = f64x2.div(f64x2.splat(1), total);
  for (let k = 0; k < count; k++) put<v128>(shares, k, f64x2.mul(get<v128>(shares, k), scale));
  return f64x2.sub(logF64x2(total), f64x2.mul(weightedLogs, scale));
}

@inline function accumulate(sums: usize, index: i32, value: v128): void {
  put<v128>(sums, index, f64x2.add(get<v128>(sums, index), value));
}

/**
 * The expectation step of one column. Its `job` is five integers: the address of its groups (even
 * in number; sizes, then means, then variances), their count, the address of its terms, their
 * count, and the address of its sums. The sums are pairs of lanes: each component's weight, first
 * and second moment, and last the entropy. As many pairs again follow them, as scratch.
 */
export function mixtureExpectation(task: i32, _thread: i32, jobs: usize): void {
  const job = at<u32>(jobs, task * 5);
  const groups = <usize>get<u32>(job, 0);
  const groupCount = get<i32>(job, 1);
  const terms = <usize>get<u32>(job, 2);
  const count = get<i32>(job, 3);
  const sums = <usize>get<u32>(job, 4);
  const shares = at<v128>(sums, count * TERMS + 1);
  memory.fill(sums, 0, shares - sums);
  for (let group = 0; group < groupCount; group += 2) {
    const size = v128.load(at<f64>(groups, group));
    const mean = v128.load(at<f64>(groups, groupCount + group));
    const variance = v128.load(at<f64>(groups, 2 * groupCount + group));
    const entropy = shareOut(mean, variance, terms, count, shares);
    const square = f64x2.add(f64x2.mul(mean, mean), variance);
    for (let k = 0; k < count; k++) {
      const weight = f64x2.mul(size, get<v128>(shares, k));
      accumulate(sums, k * TERMS, weight);
      accumulate(sums, k * TERMS + 1, f64x2.mul(weight, mean));
      accumulate(sums, k * TERMS + 2, f64x2.mul(weight, square));
    }
    accumulate(sums, count * TERMS, f64x2.mul(size, entropy));
  }
}

/**
 * Draws a component for each value of one chunk, in proportion to its responsibility. `values` is
 * padded to an even length, and `scratch` holds `scratchPairs` pairs of doubles for each thread.
 */
export function mixtureDrawModes(
  task: i32,
  thread: i32,
  values: usize,
  length: i32,
  chunkLength: i32,
  terms: usize,
  count: i32,
  seed: u32,
  scratch: usize,
  scratchPairs: i32,
  modes: usize,
): void {
  const shares = at<v128>(scratch, thread * scratchPairs);
  const end = min(length, (task + 1) * chunkLength);
  for (let row = task * chunkLength; row < end; row += 2) {
    shareOut(v128.load(at<f64>(values, row)), f64x2.splat(0), terms, count, shares);
    for (let lane = 0; lane < 2; lane++) {
      let left = (<f64>randomBits(seed, row + lane) + 0.5) / 4294967296.0;
      let mode = 0;
      for (let k = 0; k < count - 1; k++) {
        left -= get<f64>(shares, 2 * k + lane);
        mode += <i32>(left > 0);
      }
      put<u8>(modes, row + lane, <u8>mode);
    }
  }
}
