import {
  type Features,
  oneHotColumns,
  type RunOptions,
  randomStream,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { findNeighbors } from "@fraudkit/neighbors";
import { fitStandardSpace, intoSpace } from "../standard-space.ts";

/** Purity needs only rough clusters, which Lloyd's algorithm has after a few passes. */
const PASSES = 5;

/** A centre that has lost all its rows stays where it was. */
function movedCentres(centres: Features, points: Features, clusters: Int32Array): Features {
  const sizes = new Int32Array(centres.rowCount);
  for (const cluster of clusters) sizes[cluster]++;
  const columns = centres.columns.map(({ name, values }, column) => {
    const sums = new Float64Array(centres.rowCount);
    const coordinates = points.columns[column].values;
    for (let row = 0; row < clusters.length; row++) sums[clusters[row]] += coordinates[row];
    const means = sums.map((sum, cluster) =>
      sizes[cluster] ? sum / sizes[cluster] : values[cluster],
    );
    return { name, kind: "number" as const, values: means };
  });
  return { rowCount: centres.rowCount, columns };
}

/** Each row's cluster, by k-means on standardised columns from randomly chosen rows. */
export async function clusterRows(
  { rowCount, columns }: Features,
  count: number,
  seed: number,
  run: RunOptions,
): Promise<Int32Array> {
  const features = { rowCount, columns };
  const placed = await intoSpace(await fitStandardSpace(features), features, run);
  const points = { rowCount, columns: oneHotColumns("sc-boost", placed.columns) };
  let centres = takeRows(
    points,
    randomStream(seed, "clusters").shuffle(rowRange(0, rowCount)).subarray(0, count),
  );
  for (let pass = 1; ; pass++) {
    const { indices } = await findNeighbors(
      centres,
      points,
      { neighbors: 1 },
      { signal: run.signal },
    );
    if (pass === PASSES) return indices;
    centres = movedCentres(centres, points, indices);
  }
}
