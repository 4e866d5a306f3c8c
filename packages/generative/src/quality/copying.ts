import { type Column, type Features, type RunOptions } from "@fraudkit/core";
import { standardScaler } from "@fraudkit/data";
import { describeValues } from "@fraudkit/evaluation";
import { findNeighbors } from "@fraudkit/neighbors";

export interface ClosestRowDistances {
  /** The median distance from a synthetic row to the closest training row, in standard units. */
  readonly synthetic: number;
  /** The same for real rows that the generator never saw. */
  readonly heldOut: number;
  /** Near 1 is ideal. Well below 1, the rows copy their training set; well above, they stray. */
  readonly ratio: number;
  /** The share of synthetic rows that equal a training row. */
  readonly copies: number;
}

export interface Tables<Rows = Features> {
  /** The real rows that the generator learned from. */
  readonly train: Rows;
  /** Real rows that it never saw. */
  readonly heldOut: Rows;
  readonly synthetic: Rows;
}

/** A gap stands at the training mean, which is 0 after scaling. */
function withoutGaps(column: Column): Column {
  if (column.kind === "category") return column;
  return { ...column, values: column.values.map((value) => value || 0) };
}

/** Shows whether synthetic rows lie closer to the training rows than new real rows do. */
export async function closestRowDistances(
  { train, heldOut, synthetic }: Tables,
  run: RunOptions = {},
): Promise<ClosestRowDistances> {
  const scaler = await standardScaler().fit(train, run);
  async function scaled({ rowCount, columns }: Features): Promise<Features> {
    const result = await scaler.transform({ rowCount, columns }, run);
    return { rowCount, columns: result.columns.map(withoutGaps) };
  }
  const reference = await scaled(train);
  async function distancesOf(rows: Features): Promise<Float64Array> {
    return (await findNeighbors(reference, await scaled(rows), { neighbors: 1 }, run)).distances;
  }
  const distances = await distancesOf(synthetic);
  const made = describeValues(distances).median;
  const real = describeValues(await distancesOf(heldOut)).median;
  const copies = distances.filter((distance) => distance === 0).length / distances.length;
  return { synthetic: made, heldOut: real, ratio: made / real, copies };
}
