import { type Column, defineTransformer, type Factory, type Transformer } from "@fraudkit/core";
import {
  momentsOf,
  rescaled,
  type Totals,
  totalsOf,
  withQuantilesInPlace,
} from "@fraudkit/kernels";
import { quantileSorted } from "simple-statistics";
import type { z } from "zod";
import { chosenColumns, columnOptions } from "./chosen-columns.ts";

/** A value becomes `(value - center) / scale`. */
export interface Scaling {
  readonly center: number;
  readonly scale: number;
}

/** One scaling for each column, or null for a column that passes through. */
export type ScalerState = readonly (Scaling | null)[];

/** Gets a column of which at least two known values differ. */
type Measure = (values: Float64Array, totals: Totals) => Scaling;

function scalingOf(values: Float64Array, measure: Measure): Scaling {
  const totals = totalsOf(values);
  const { lowest, highest } = totals;
  // A constant is found by its range: a computed spread is rounding noise, and any fixed
  // tolerance would mistake a column of tiny values for one.
  if (!(lowest < highest)) return { center: lowest === highest ? lowest : 0, scale: 1 };
  const { center, scale } = measure(values, totals);
  return { center, scale: scale || 1 };
}

function scaled({ name, values }: Column, { center, scale }: Scaling): Column {
  return { name, kind: "number", values: rescaled(values, center, scale) };
}

function defineScaler(
  name: string,
  summary: string,
  measure: Measure,
): Factory<z.input<typeof columnOptions>, Transformer<ScalerState>> {
  return defineTransformer({
    name,
    summary,
    options: columnOptions,
    traits: { gaps: true },
    fit: (data, { columns }): ScalerState =>
      chosenColumns(name, data, columns, "numbers").map((isChosen, index) =>
        isChosen ? scalingOf(data.columns[index].values, measure) : null,
      ),
    mapper: (state) => (features) =>
      features.columns.map((column, index) => {
        const scaling = state[index];
        return scaling ? scaled(column, scaling) : column;
      }),
  });
}

/** Maps the training range of each number column to [0, 1]. Later values may fall outside it. */
export const minMaxScaler = defineScaler(
  "min-max-scaler",
  "Scales numbers to the range from 0 to 1",
  (_, { lowest, highest }) => ({ center: lowest, scale: highest - lowest }),
);

/** Subtracts the mean, and divides by the population standard deviation. */
export const standardScaler = defineScaler(
  "standard-scaler",
  "Scales numbers to mean 0 and standard deviation 1",
  (values, totals) => {
    const { mean, deviation } = momentsOf(values, totals);
    return { center: mean, scale: deviation };
  },
);

const QUARTILES = [0.25, 0.5, 0.75];

/** Subtracts the median, and divides by the interquartile range unless that is zero. */
export const robustScaler = defineScaler(
  "robust-scaler",
  "Scales numbers by their median and interquartile range",
  (values) => {
    const [lower, center, upper] = withQuantilesInPlace(values, QUARTILES, (known) =>
      QUARTILES.map((share) => quantileSorted(known, share)),
    );
    return { center, scale: upper - lower };
  },
);
