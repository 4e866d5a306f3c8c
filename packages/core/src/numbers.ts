/** A probability from its log-odds. */
export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** How many of the ascending values are below `value`. */
export function countBelow(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The values that are not gaps, in a new array. */
export function withoutGaps(values: Float64Array): Float64Array {
  const known = new Float64Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    known[count] = values[row];
    count += Number(!Number.isNaN(values[row]));
  }
  return known.subarray(0, count);
}

/** `size` evenly spaced values, or all if there are fewer, in ascending order. */
export function evenSample(values: Float64Array, size: number): Float64Array {
  const sample = new Float64Array(Math.min(values.length, size));
  for (let i = 0; i < sample.length; i++)
    sample[i] = values[Math.floor((i * values.length) / sample.length)];
  return sample.sort();
}
