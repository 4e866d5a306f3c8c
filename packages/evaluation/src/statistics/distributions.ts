import { library } from "../libraries.ts";

// Upper tails are computed directly: 1 - cdf would round every p-value below 1e-16 to zero.

export function normalTail(z: number): number {
  return library("@stdlib/stats-base-dists-normal-cdf")(-z, 0, 1);
}

export function normalQuantile(probability: number): number {
  return library("@stdlib/stats-base-dists-normal-quantile")(probability, 0, 1);
}

export function studentTail(t: number, degreesOfFreedom: number): number {
  if (Math.abs(t) === Infinity) return t > 0 ? 0 : 1;
  return library("@stdlib/stats-base-dists-t-cdf")(-t, degreesOfFreedom);
}

export function studentQuantile(probability: number, degreesOfFreedom: number): number {
  return library("@stdlib/stats-base-dists-t-quantile")(probability, degreesOfFreedom);
}

export function chiSquaredTail(statistic: number, degreesOfFreedom: number): number {
  return library("@stdlib/math-base-special-gammainc")(
    statistic / 2,
    degreesOfFreedom / 2,
    true,
    true,
  );
}

/** The chance of `heads` or more in `tosses` of a fair coin. */
export function fairCoinTail(heads: number, tosses: number): number {
  if (heads <= 0) return 1;
  if (2 * heads <= tosses) return 1 - fairCoinTail(tosses - heads + 1, tosses);
  const { lgamma } = library("mathjs/number");
  const logWays = lgamma(tosses + 1) - lgamma(heads + 1) - lgamma(tosses - heads + 1);
  let sum = 0;
  for (let count = heads, term = 1; term > sum * Number.EPSILON; count++) {
    sum += term;
    term *= (tosses - count) / (count + 1);
  }
  return Math.exp(logWays - tosses * Math.LN2) * sum;
}

const RANGE_STEP = 1 / 8;
const RANGE_REACH = 9;

/**
 * The chance that the range of `count` standard normal values exceeds `range`: the studentized
 * range with infinite degrees of freedom. It integrates over the smallest value, by the trapezoid
 * rule, whose error falls exponentially for a smooth integrand that vanishes at both ends.
 */
export function normalRangeTail(range: number, count: number): number {
  let sum = 0;
  for (let lowest = -range / 2 - RANGE_REACH; lowest < RANGE_REACH; lowest += RANGE_STEP) {
    const above = normalTail(lowest);
    const beyondRange = Math.min(1, normalTail(lowest + range) / above);
    const anyBeyond = -Math.expm1((count - 1) * Math.log1p(-beyondRange));
    sum += Math.exp((-lowest * lowest) / 2) * above ** (count - 1) * anyBeyond;
  }
  return Math.min(1, (count * sum * RANGE_STEP) / Math.sqrt(2 * Math.PI));
}

const criticalRanges = new Map<string, number>();

/** The range whose {@link normalRangeTail} is `alpha`. */
export function criticalNormalRange(alpha: number, count: number): number {
  const excess = (range: number): number => Math.log(normalRangeTail(range, count) / alpha);
  const key = `${alpha} ${count}`;
  const range =
    criticalRanges.get(key) ?? library("simple-statistics").bisect(excess, 0, 50, 100, 1e-11);
  criticalRanges.set(key, range);
  return range;
}
