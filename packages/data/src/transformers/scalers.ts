import {
  type Column,
  defineTransformer,
  type Factory,
  type Transformer,
  withoutGaps,
} from "@fraudkit/core";
import { quantile } from "simple-statistics";
import type { z } from "zod";
import { chosenColumns, columnOptions } from "./chosen-columns.ts";

/** A value becomes `(value - center) / scale`. */
export interface Scaling {
  readonly center: number;
  readonly scale: number;
}

/** One scaling for each column, or null for a column that passes through. */
export type ScalerState = readonly (Scaling | null)[];

/** Gets the known values of a column, of which at least two differ. */
type Measure = (values: Float64Array, min: number, max: number) => Scaling;

function scalingOf(values: Float64Array, measure: Measure): Scaling {
  let min = Infinity;
  let max = -Infinity;
  let gaps = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value < min) min = value;
    if (value > max) max = value;
    if (Number.isNaN(value)) gaps++;
  }
  // A constant is found by its range: a computed spread is rounding noise, and any fixed
  // tolerance would mistake a column of tiny values for one.
  if (!(min < max)) return { center: min === max ? min : 0, scale: 1 };
  const known = gaps > 0 ? withoutGaps(values) : values;
  const { center, scale } = measure(known, min, max);
  return { center, scale: scale || 1 };
}

function scaled({ name, values }: Column, { center, scale }: Scaling): Column {
  const result = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) result[row] = (values[row] - center) / scale;
  return { name, kind: "number", values: result };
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
  (_, min, max) => ({ center: min, scale: max - min }),
);

/** Subtracts the mean, and divides by the population standard deviation. */
export const standardScaler = defineScaler(
  "standard-scaler",
  "Scales numbers to mean 0 and standard deviation 1",
  (values, min, max) => {
    // Working in units of the range keeps tiny values from vanishing when squared.
    const range = max - min;
    let sum = 0;
    for (let row = 0; row < values.length; row++) sum += values[row] - min;
    const center = min + sum / values.length;
    let squares = 0;
    for (let row = 0; row < values.length; row++) {
      const deviation = (values[row] - center) / range;
      squares += deviation * deviation;
    }
    return { center, scale: range * Math.sqrt(squares / values.length) };
  },
);

/** Subtracts the median, and divides by the interquartile range unless that is zero. */
export const robustScaler = defineScaler(
  "robust-scaler",
  "Scales numbers by their median and interquartile range",
  (values) => {
    const [lower, center, upper] = quantile(values as unknown as number[], [0.25, 0.5, 0.75]);
    return { center, scale: upper - lower };
  },
);
