import { withoutGaps } from "@fraudkit/core";
import type { Numbers } from "../inputs.ts";
import { library } from "../libraries.ts";

export interface Description {
  /** Values that are present. Gaps are counted in `missing`, and play no other part. */
  readonly count: number;
  readonly missing: number;
  readonly mean: number;
  /** The sample standard deviation: NaN for fewer than two values. */
  readonly sd: number;
  readonly min: number;
  readonly lowerQuartile: number;
  readonly median: number;
  readonly upperQuartile: number;
  readonly max: number;
}

/** The values that are not gaps, ascending. */
export function sortedKnown(values: Numbers): number[] {
  const doubles =
    values instanceof Float64Array
      ? values
      : Float64Array.from(values, (value) => value ?? Number.NaN);
  return Array.from(withoutGaps(doubles).sort());
}

/** The figures of pandas' `describe`, with its interpolated quartiles. */
export function describeValues(values: Numbers): Description {
  const { mean, quantileSorted, sampleStandardDeviation } = library("simple-statistics");
  const sorted = sortedKnown(values);
  const count = sorted.length;
  const quantile = (share: number): number =>
    count > 0 ? quantileSorted(sorted, share) : Number.NaN;
  return {
    count,
    missing: values.length - count,
    mean: count > 0 ? mean(sorted) : Number.NaN,
    sd: count > 1 ? sampleStandardDeviation(sorted) : Number.NaN,
    min: quantile(0),
    lowerQuartile: quantile(0.25),
    median: quantile(0.5),
    upperQuartile: quantile(0.75),
    max: quantile(1),
  };
}
