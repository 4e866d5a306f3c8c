import { type Features, flagScores, type RunOptions, rowRange, rowsWhere } from "@fraudkit/core";
import type { Neighbors } from "@fraudkit/neighbors";
import { z } from "zod";
import { nearestInGroups } from "../nearest.ts";
import type { PoolState } from "../pool/pool.ts";
import type { Region } from "./competence.ts";

export const regionOptions = z.object({
  neighbors: z
    .int()
    .min(1)
    .max(1000)
    .default(7)
    .describe("Selection rows in a region, or of each class in it"),
  region: z
    .enum(["balanced", "nearest"])
    .default("nearest")
    .describe("Take the nearest rows of each class, or the nearest rows whatever their class"),
  screen: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe(
      "Leave out members whose recall × specificity is below this share of the best member's",
    ),
  prune: z
    .boolean()
    .default(false)
    .describe("Leave out members that get no row of one class right in the region"),
});

export type RegionSettings = z.output<typeof regionOptions>;

/** The selection rows that all groups offer one query, nearest first. */
function mergedRows(groups: readonly Neighbors[], query: number): number[] {
  return groups
    .flatMap(({ indices, distances, neighbors }) =>
      Array.from({ length: neighbors }, (_, rank) => ({
        row: indices[query * neighbors + rank],
        distance: distances[query * neighbors + rank],
      })),
    )
    .sort((a, b) => a.distance - b.distance || a.row - b.row)
    .map(({ row }) => row);
}

/** Searches for many queries at once, and then gives the region of each by its index. */
export function regionFinder({
  selection,
  labels,
  scores,
  neighbors,
  region,
}: PoolState & RegionSettings): (
  queries: Features,
  run: RunOptions,
) => Promise<(query: number) => Region> {
  const correct = scores.map((member) =>
    flagScores(member).map((flag, row) => 1 ^ flag ^ labels[row]),
  );
  const groups =
    region === "balanced"
      ? [rowsWhere(labels, 0), rowsWhere(labels, 1)]
      : [rowRange(0, labels.length)];
  const search = nearestInGroups(selection, groups, neighbors);
  return async (queries, run) => {
    const found = await search(queries, run);
    return (query) => {
      const rows = mergedRows(found, query);
      return {
        labels: rows.map((row) => labels[row]),
        correct: correct.map((member) => rows.map((row) => member[row])),
      };
    };
  };
}
