import {
  appendSynthetic,
  type Column,
  concatenate,
  type Dataset,
  defineSampler,
  gather,
  methodOption,
  roundToColumn,
  rowRange,
  rowsWhere,
  type Sampler,
  takeRows,
} from "@fraudkit/core";
import { standardScaler } from "@fraudkit/data";
import { medianImputer } from "@fraudkit/imputation";
import { smote } from "@fraudkit/resampling";
import { z } from "zod";

/** Undoes the scaling, and keeps to what the column held: its precision, and its range. */
function inOwnUnits(
  values: Float64Array,
  scaling: { center: number; scale: number } | null,
  filled: Column,
): Float64Array {
  if (!scaling) return values;
  let [least, most] = [Infinity, -Infinity];
  for (const value of filled.values)
    [least, most] = [Math.min(least, value), Math.max(most, value)];
  const unscaled = values.map((value) => value * scaling.scale + scaling.center);
  return roundToColumn(unscaled, filled).map((value) => Math.min(most, Math.max(least, value)));
}

/** Numbers the rows afresh, so that a sampler's output can be traced back to them. */
function renumbered(data: Dataset): Dataset {
  const origins = {
    ...data.origins,
    row: rowRange(0, data.rowCount),
    synthetic: new Uint8Array(data.rowCount),
  };
  return { ...data, origins };
}

/**
 * Runs a sampler on a table as it comes. The sampler sees gaps filled with medians and, unless it
 * is a generator, standardised columns, so that the column with the largest units does not choose
 * every neighbour. Real rows come back untouched, and new rows in the columns' own units.
 */
export const rawSampler = defineSampler({
  name: "raw-sampler",
  summary: "Runs a sampler on unscaled columns with gaps",
  options: z.object({
    sampler: methodOption<Sampler>("sampler")
      .prefault(() => smote())
      .describe("The sampler to run"),
  }),
  traits: { gaps: true },

  async resample(data, { sampler }, run) {
    // Samplers that accept gaps only copy or drop rows.
    if (sampler.descriptor.traits.gaps) return sampler.resample(data, run);
    const filled = await (await medianImputer().fit(data, run)).transform(renumbered(data));
    const scaler = "fit" in sampler ? undefined : await standardScaler().fit(filled);
    const result = await sampler.resample((await scaler?.transform(filled)) ?? filled, run);

    const { row, synthetic } = result.origins;
    const added = takeRows(result, rowsWhere(synthetic, 1));
    const whole = appendSynthetic(data, {
      labels: added.labels,
      parents: added.origins.row.includes(-1) ? undefined : added.origins.row,
      fill: (values, index) =>
        values.set(
          inOwnUnits(
            added.columns[index].values,
            scaler?.state[index] ?? null,
            filled.columns[index],
          ),
        ),
    });
    const kept = gather(row, rowsWhere(synthetic, 0));
    if (kept.length === data.rowCount) return whole;
    return takeRows(whole, concatenate([kept, rowRange(data.rowCount, whole.rowCount)]));
  },
});
