import { type Features, gather, type RunOptions, takeRows } from "@fraudkit/core";
import { type NeighborSearch, type Neighbors, neighborSearch } from "@fraudkit/neighbors";
import { memberRun } from "./members.ts";
import { fitStandardSpace, intoSpace, type StandardSpace } from "./standard-space.ts";

export type GroupSearch = (queries: Features, run: RunOptions) => Promise<Neighbors[]>;

interface Prepared {
  readonly space: StandardSpace;
  readonly searches: readonly NeighborSearch[];
}

async function prepare(
  reference: Features,
  groups: readonly Int32Array[],
  neighbors: number,
): Promise<Prepared> {
  const space = await fitStandardSpace(reference);
  const placed = await intoSpace(space, reference, {});
  return {
    space,
    searches: groups.map((rows) => neighborSearch(takeRows(placed, rows), { neighbors })),
  };
}

/**
 * A search for the nearest rows within each group of `reference`, on standardised columns. Every
 * group gives the same number: `most`, or the size of the smallest. Indices are of `reference`.
 */
export function nearestInGroups(
  reference: Features,
  groups: readonly Int32Array[],
  most: number,
): GroupSearch {
  const neighbors = Math.min(most, ...groups.map((rows) => rows.length));
  let prepared: Promise<Prepared> | undefined;
  return async (queries, run) => {
    prepared ??= prepare(reference, groups, neighbors);
    const { space, searches } = await prepared;
    const placed = await intoSpace(space, queries, run);
    const found: Neighbors[] = [];
    for (const [group, search] of searches.entries()) {
      const within = await search(placed, memberRun(run));
      found.push({ ...within, indices: gather(groups[group], within.indices) });
    }
    return found;
  };
}
