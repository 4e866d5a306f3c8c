import { defineClassifier, type Features, rowsWhere } from "@fraudkit/core";
import type { Neighbors } from "@fraudkit/neighbors";
import { z } from "zod";
import { nearestInGroups } from "../nearest.ts";

export interface KSdrState {
  readonly rows: Features;
  readonly labels: Uint8Array;
  readonly neighbors: number;
}

function meanDistance({ distances, neighbors }: Neighbors, query: number): number {
  let sum = 0;
  for (let rank = 0; rank < neighbors; rank++) sum += distances[query * neighbors + rank];
  return sum / neighbors;
}

/**
 * The k-shortest-distance ratio, reconstructed from its abstract: the mean distance to the nearest
 * frauds, over that to as many legitimate rows. The score is 1 / (1 + ratio), so it passes one half
 * where the frauds are nearer. It ranks rows, and is not a calibrated probability.
 */
export const kSdr = defineClassifier({
  name: "k-sdr",
  summary:
    "Compares the mean distance to the nearest frauds with that to the nearest legitimate rows",
  options: z.object({
    neighbors: z.int().min(1).max(1000).default(5).describe("Nearest rows of each class"),
  }),
  traits: { gaps: true, keepsRows: true },
  categories: "codes",
  fit: ({ rowCount, columns, labels }, { neighbors }): KSdrState => ({
    rows: { rowCount, columns },
    labels,
    neighbors,
  }),
  scorer({ rows, labels, neighbors }) {
    const search = nearestInGroups(rows, [rowsWhere(labels, 0), rowsWhere(labels, 1)], neighbors);
    return async (features, run) => {
      const [legitimate, fraud] = await search(features, run);
      return Float64Array.from({ length: features.rowCount }, (_, query) => {
        const toLegitimate = meanDistance(legitimate, query);
        const both = toLegitimate + meanDistance(fraud, query);
        return both === 0 ? 0.5 : toLegitimate / both;
      });
    };
  },
});
