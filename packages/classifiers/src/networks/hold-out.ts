import { classCounts, type Dataset } from "@fraudkit/core";
import { duplicateGroups, stratifiedSplit } from "@fraudkit/data";

/** A loss on fewer rows of a class than this is mostly chance. */
const FEWEST_HELD_OUT = 3;

/** Splits training rows in two, or gives nothing if a class is too small to spare some. */
export function holdOut(
  data: Dataset,
  fraction: number,
  seed: number,
): { train: Dataset; test: Dataset } | undefined {
  if (fraction === 0) return undefined;
  // Copies of a row stay on one side, and so count once.
  const firstCopy = duplicateGroups(data);
  const labels = data.labels.filter((_, row) => firstCopy[row] === row);
  const { legitimate, fraud } = classCounts({ labels });
  if (Math.min(legitimate, fraud) * fraction < FEWEST_HELD_OUT) return undefined;
  // These rows steer training and are never reported on, so they should be like the rest.
  return stratifiedSplit(data, { testFraction: fraction, seed, allowSyntheticInTest: true });
}
