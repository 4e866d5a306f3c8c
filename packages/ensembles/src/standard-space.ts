import type { Features, RunOptions, Transform } from "@fraudkit/core";
import { standardScaler } from "@fraudkit/data";
import { meanImputer } from "@fraudkit/imputation";

/** Steps that put numbers on one scale and close their gaps, so that rows have distances. */
export type StandardSpace = readonly Transform[];

export async function fitStandardSpace(features: Features): Promise<StandardSpace> {
  const scaler = await standardScaler().fit(features);
  return [scaler, await meanImputer().fit(await scaler.transform(features))];
}

export async function intoSpace<Rows extends Features>(
  space: StandardSpace,
  rows: Rows,
  run: RunOptions,
): Promise<Rows> {
  let moved = rows;
  for (const step of space) moved = await step.transform(moved, run);
  return moved;
}
