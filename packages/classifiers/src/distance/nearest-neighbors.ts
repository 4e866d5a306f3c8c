import {
  classWeightsOption,
  defineClassifier,
  type Features,
  gather,
  InputError,
  rowRange,
  type Scorer,
  takeRows,
  trainingWeights,
} from "@fraudkit/core";
import { type Neighbors, neighborSearch } from "@fraudkit/neighbors";
import { z } from "zod";

const name = "nearest-neighbors";

/** The training rows themselves, and how they vote. */
export interface NearestNeighborsState {
  readonly neighbors: number;
  readonly weighting: "uniform" | "distance";
  readonly rows: Features;
  readonly labels: Uint8Array;
  readonly weights?: Float64Array;
}

/** Caps the results held at once, however many rows are scored. */
const NEIGHBORS_PER_SEARCH = 2 ** 24;

function fraudShare(state: NearestNeighborsState, found: Neighbors, query: number): number {
  const { neighbors, weighting, labels, weights } = state;
  const nearest = found.distances[query * neighbors];
  let fraud = 0;
  let total = 0;
  for (let place = query * neighbors; place < (query + 1) * neighbors; place++) {
    const row = found.indices[place];
    const distance = found.distances[place];
    // Relative to the nearest, so that exact matches take the whole vote without dividing by zero.
    const closeness = weighting === "uniform" || distance === nearest ? 1 : nearest / distance;
    const vote = closeness * (weights ? weights[row] : 1);
    fraud += vote * labels[row];
    total += vote;
  }
  return fraud / total;
}

function scorer(state: NearestNeighborsState): Scorer {
  const { rows, neighbors } = state;
  // Two one-hot rows that differ are √2 apart, as they are for the other classifiers.
  const search = neighborSearch(rows, { neighbors, mismatch: Math.SQRT2 });
  const batch = Math.floor(NEIGHBORS_PER_SEARCH / neighbors);
  return async (features, run) => {
    const scores = new Float64Array(features.rowCount);
    for (let start = 0; start < scores.length; start += batch) {
      const rowCount = Math.min(batch, scores.length - start);
      const columns = features.columns.map((column) => ({
        ...column,
        values: column.values.subarray(start, start + rowCount),
      }));
      const found = await search({ rowCount, columns }, run);
      for (let i = 0; i < rowCount; i++) scores[start + i] = fraudShare(state, found, i);
    }
    return scores;
  };
}

/**
 * Scores a row by the share of frauds among its nearest training rows, found exactly. Distance is
 * Euclidean on the columns as given, so scale them first.
 */
export const nearestNeighbors = defineClassifier({
  name,
  summary: "Votes among the nearest training rows",
  options: z.object({
    neighbors: z.int().min(1).max(10_000).default(5).describe("Nearest training rows that vote"),
    weighting: z
      .enum(["uniform", "distance"])
      .default("uniform")
      .describe("Whether votes are equal, or in inverse proportion to distance"),
    classWeights: classWeightsOption,
  }),
  traits: { gaps: false, weights: true, keepsRows: true },
  categories: "codes",
  fit(data, { neighbors, weighting, classWeights }): NearestNeighborsState {
    const weights = trainingWeights(data, classWeights);
    const everyRow = rowRange(0, data.rowCount);
    const voters = weights ? everyRow.filter((row) => weights[row] > 0) : everyRow;
    if (voters.length < neighbors) {
      throw new InputError(
        `${name}: there are ${voters.length} training rows, so "neighbors" can be at most ` +
          `${voters.length}, not ${neighbors}.`,
      );
    }
    const { rowCount, columns, labels } = takeRows(data, voters);
    const rows = { rowCount, columns };
    return {
      neighbors,
      weighting,
      rows,
      labels,
      ...(weights && { weights: gather(weights, voters) }),
    };
  },
  scorer,
});
