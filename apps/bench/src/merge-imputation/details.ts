import { type ClassCounts, classCounts, flagScores } from "@fraudkit/core";
import { accuracy, confusionMatrix, mcNemarTest } from "@fraudkit/evaluation";
import { type Curves, curvesOf } from "@fraudkit/experiments";
import { type Arm, type ModelName, SOURCES, type Source, sourceArm } from "./grid.ts";
import type { Trial } from "./trial.ts";

/** A model of the merged table against the same model of one source, on that source's test rows. */
interface Pairing {
  readonly source: Source;
  readonly model: ModelName;
  readonly mergedAccuracy: number;
  readonly onlyMergedRight: number;
  readonly onlyAloneRight: number;
}

/** What the tables and figures need from a cell, beyond its measurements. */
export interface Details {
  readonly trainCounts: ClassCounts;
  readonly testCounts: ClassCounts;
  readonly curves: readonly { readonly model: ModelName; readonly curves: Curves }[];
  readonly pairings: readonly Pairing[];
}

function pairingsOf(merged: Trial, { labels, fits }: Trial, source: Source): Pairing[] {
  const start = source === SOURCES[0] ? 0 : merged.labels.length - labels.length;
  return fits.map(({ model, scores }, index) => {
    const flags = flagScores(merged.fits[index].scores.subarray(start, start + labels.length));
    const { onlyFirstRight, onlySecondRight } = mcNemarTest(labels, flags, flagScores(scores));
    return {
      source,
      model,
      mergedAccuracy: accuracy(confusionMatrix(labels, flags)),
      onlyMergedRight: onlyFirstRight,
      onlyAloneRight: onlySecondRight,
    };
  });
}

export async function detailsOf(
  arm: Arm,
  trial: Trial,
  trialOf: (other: Arm) => Promise<Trial>,
): Promise<Details> {
  const pairings: Pairing[] = [];
  for (const source of arm.mode === "leak-free" && arm.imputer === "knn" ? SOURCES : [])
    pairings.push(...pairingsOf(trial, await trialOf(sourceArm(source, arm)), source));
  const drawn = arm.dataset !== "merged" || arm.imputer === "knn" ? trial.fits : [];
  return {
    trainCounts: trial.trainCounts,
    testCounts: classCounts(trial),
    curves: drawn.map(({ model, scores }) => ({ model, curves: curvesOf(trial.labels, scores) })),
    pairings,
  };
}
