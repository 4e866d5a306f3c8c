import { cbpm, correctedPairedTest, holm } from "@fraudkit/evaluation";
import { spreadOf } from "@fraudkit/experiments";
import type { CellResult } from "./cell.ts";
import type { Setup } from "./setups.ts";

/** A setup whose every split has finished. */
export interface FinishedSetup {
  readonly setup: Setup;
  readonly results: readonly CellResult[];
}

export interface Difference {
  readonly difference: number;
  /** Holm-adjusted over the setups. */
  readonly pValue: number;
  readonly isReal: boolean;
}

export interface Ranked extends FinishedSetup {
  readonly averagePrecision: { readonly mean: number; readonly low: number; readonly high: number };
  readonly f1: number;
  readonly fitSeconds: number;
  readonly cbpm: number;
  readonly onParetoFront: boolean;
  /** Absent for the best. */
  readonly againstBest?: Difference;
  /** Against the same model without resampling. */
  readonly againstPlain?: Difference;
}

const ALPHA = 0.05;

function valuesOf({ results }: FinishedSetup, metric = "average-precision"): number[] {
  return results.map(({ metrics }) => metrics[metric]);
}

function meanOf(entry: FinishedSetup, metric?: string): number {
  return spreadOf(valuesOf(entry, metric)).mean;
}

/** Splits share rows, so intervals and tests carry Nadeau and Bengio's correction. */
function corrected(
  entry: FinishedSetup,
  others: readonly number[],
): ReturnType<typeof correctedPairedTest> {
  const testToTrain = spreadOf(entry.results.map((result) => result.testToTrain)).mean;
  return correctedPairedTest(valuesOf(entry), others, { testToTrain });
}

function differences(
  entries: readonly FinishedSetup[],
  rivalOf: (entry: FinishedSetup) => FinishedSetup | undefined,
): Map<FinishedSetup, Difference> {
  const tests = entries.flatMap((entry) => {
    const rival = rivalOf(entry);
    return rival && rival !== entry ? [{ entry, ...corrected(entry, valuesOf(rival)) }] : [];
  });
  const pValues = holm(tests.map(({ pValue }) => pValue));
  return new Map(
    tests.map(({ entry, difference }, index) => [
      entry,
      { difference, pValue: pValues[index], isReal: pValues[index] < ALPHA },
    ]),
  );
}

/** The best average precision first. Of setups that tie, the one listed first is the simpler. */
export function rank(finished: readonly FinishedSetup[]): Ranked[] {
  const entries = finished.toSorted((a, b) => meanOf(b) - meanOf(a));
  const againstBest = differences(entries, () => entries[0]);
  const againstPlain = differences(entries, ({ setup }) =>
    entries.find((other) => other.setup.model === setup.model && other.setup.sampler === "none"),
  );
  const balance = cbpm(
    entries.map((entry) => ({ benefit: meanOf(entry), cost: meanOf(entry, "fit-seconds") })),
  );
  return entries.map((entry, index) => {
    const {
      difference: mean,
      low,
      high,
    } = corrected(
      entry,
      entry.results.map(() => 0),
    );
    return {
      ...entry,
      averagePrecision: { mean, low: Math.max(0, low), high: Math.min(1, high) },
      f1: meanOf(entry, "f1"),
      fitSeconds: meanOf(entry, "fit-seconds"),
      cbpm: balance[index].score,
      onParetoFront: balance[index].onParetoFront,
      againstBest: againstBest.get(entry),
      againstPlain: againstPlain.get(entry),
    };
  });
}
