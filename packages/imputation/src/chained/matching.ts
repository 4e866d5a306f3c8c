import { gather, type RandomStream, rowRange } from "@fraudkit/core";

/** Rows with a known value, in ascending order of the value that was predicted for them. */
export interface DonorPool {
  readonly predictions: Float64Array;
  readonly values: Float64Array;
}

export function donorPool(predictions: Float64Array, values: Float64Array): DonorPool {
  const order = rowRange(0, values.length).sort((a, b) => predictions[a] - predictions[b] || a - b);
  return { predictions: gather(predictions, order), values: gather(values, order) };
}

/** How many leading entries of `sorted` pass `test`. */
function countWhile(sorted: Float64Array, test: (value: number) => boolean): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (test(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Predictive mean matching: the known value of one of the `donors` nearest in prediction. */
export function drawDonor(
  { predictions, values }: DonorPool,
  prediction: number,
  donors: number,
  random: RandomStream,
): number {
  let above = countWhile(predictions, (value) => value < prediction);
  let below = above - 1;
  let matched = 0;
  for (let rank = random.integer(Math.min(donors, values.length)); rank >= 0; rank--) {
    const takeBelow =
      above === values.length ||
      (below >= 0 && prediction - predictions[below] < predictions[above] - prediction);
    matched = predictions[takeBelow ? below-- : above++];
  }
  // A tree gives a whole leaf one prediction, and every row of it is as good a donor.
  const first = countWhile(predictions, (value) => value < matched);
  const end = countWhile(predictions, (value) => value <= matched);
  return values[first + random.integer(end - first)];
}

/** The index of a class, drawn with the probabilities that one row was given. */
export function drawCategory(
  probabilities: readonly Float64Array[],
  row: number,
  random: RandomStream,
): number {
  let remaining = random.uniform();
  for (let index = 0; index < probabilities.length - 1; index++) {
    remaining -= probabilities[index][row];
    if (remaining < 0) return index;
  }
  return probabilities.length - 1;
}
