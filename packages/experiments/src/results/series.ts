import { mean, sampleStandardDeviation } from "simple-statistics";

export interface Spread {
  readonly mean: number;
  /** The sample standard deviation, or NaN with fewer than two values. */
  readonly sd: number;
}

/** One quantity, measured once for each seed. Its mean is NaN if it is empty or ever undefined. */
export interface Series extends Spread {
  readonly label: string;
  readonly bySeed: ReadonlyMap<number, number>;
}

export function spreadOf(values: readonly number[]): Spread {
  return {
    mean: values.length > 0 ? mean([...values]) : Number.NaN,
    sd: values.length > 1 ? sampleStandardDeviation([...values]) : Number.NaN,
  };
}

export function seriesOf(label: string, entries: Iterable<readonly [number, number]>): Series {
  const bySeed = new Map(entries);
  return { label, bySeed, ...spreadOf([...bySeed.values()]) };
}

/** Combines series seed by seed, over the seeds that all of them have. */
export function combineSeries(
  label: string,
  series: readonly Series[],
  combine: (values: number[]) => number,
): Series {
  const seeds = [...(series[0]?.bySeed.keys() ?? [])].filter((seed) =>
    series.every(({ bySeed }) => bySeed.has(seed)),
  );
  return seriesOf(
    label,
    seeds.map((seed) => [seed, combine(series.map(({ bySeed }) => bySeed.get(seed) as number))]),
  );
}
