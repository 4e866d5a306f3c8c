import type { RandomStream } from "@fraudkit/core";

/** No group holds more than this share of the rows (ties apart), or spans more of the range. */
const FINENESS = 1 / 1024;
const MOST_LLOYD_ROUNDS = 300;

/**
 * A column in standard units, as runs of neighbouring values. The rows of a run share their
 * responsibilities, so an iteration costs the same for a thousand rows as for a million.
 */
export interface ValueGroups {
  readonly centre: number;
  /** The sample standard deviation, which is 0 for a constant column. */
  readonly scale: number;
  readonly sizes: number[];
  readonly means: number[];
  readonly variances: number[];
}

function moments(sorted: Float64Array, start: number, end: number): [number, number] {
  let sum = 0;
  for (let i = start; i < end; i++) sum += sorted[i] - sorted[start];
  const mean = sorted[start] + sum / (end - start);
  let squares = 0;
  for (let i = start; i < end; i++) squares += (sorted[i] - mean) ** 2;
  return [mean, squares];
}

export function groupValues(values: Float64Array): ValueGroups {
  const sorted = values.toSorted();
  const { length } = sorted;
  const [centre, squares] = moments(sorted, 0, length);
  const scale = Math.sqrt(squares / Math.max(1, length - 1));
  const groups: ValueGroups = { centre, scale, sizes: [], means: [], variances: [] };
  const unit = scale || 1;
  const widest = (sorted[length - 1] - sorted[0]) * FINENESS;
  for (let start = 0, end = 1; end <= length; end++) {
    if (sorted[end] === sorted[end - 1]) continue;
    const full = end - start >= length * FINENESS || sorted[end] - sorted[start] > widest;
    if (end < length && !full) continue;
    const [mean, within] = moments(sorted, start, end);
    groups.sizes.push(end - start);
    groups.means.push((mean - centre) / unit);
    groups.variances.push(within / (end - start) / unit ** 2);
    start = end;
  }
  return groups;
}

/** An index drawn in proportion to the weights. */
function drawIndex(weights: readonly number[], random: RandomStream): number {
  let left = random.uniform() * weights.reduce((sum, weight) => sum + weight, 0);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return index < 0 ? weights.findLastIndex((weight) => weight > 0) : index;
}

/** Each centre's weight, first and second moment, when every group joins the nearest one. */
export function nearestCentreSums(groups: ValueGroups, centres: readonly number[]): number[][] {
  const { sizes, means, variances } = groups;
  const sums = centres.map(() => [0, 0, 0]);
  for (let group = 0, k = 0; group < sizes.length; group++) {
    while (k + 1 < centres.length && 2 * means[group] > centres[k] + centres[k + 1]) k++;
    sums[k][0] += sizes[group];
    sums[k][1] += sizes[group] * means[group];
    sums[k][2] += sizes[group] * (means[group] ** 2 + variances[group]);
  }
  return sums;
}

/** At most `count` centres in ascending order, by k-means++ and Lloyd's rounds. */
export function kMeansCentres(groups: ValueGroups, count: number, random: RandomStream): number[] {
  const { sizes, means } = groups;
  let centres: number[] = [];
  let pull = sizes;
  while (centres.length < count && pull.some((weight) => weight > 0)) {
    const centre = means[drawIndex(pull, random)];
    const first = centres.push(centre) === 1;
    pull = pull.map((weight, group) =>
      Math.min(first ? Infinity : weight, sizes[group] * (means[group] - centre) ** 2),
    );
  }
  centres.sort((a, b) => a - b);
  for (let round = 0; round < MOST_LLOYD_ROUNDS; round++) {
    const before = centres;
    centres = nearestCentreSums(groups, before).map(([size, sum], k) =>
      size > 0 ? sum / size : before[k],
    );
    if (centres.every((centre, k) => Math.abs(centre - before[k]) < 1e-3)) break;
  }
  return centres;
}
