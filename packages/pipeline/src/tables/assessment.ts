import { classCounts, flagScores, gather } from "@fraudkit/core";
import { DAY } from "@fraudkit/data";
import {
  averagePrecision,
  brierScore,
  type ConfusionMatrix,
  cardPrecisionAtK,
  confusionMatrix,
  f1,
  precision,
  precisionAtK,
  recall,
  rocAuc,
} from "@fraudkit/evaluation";
import type { RowContext } from "./context.ts";

export interface ScoredRows extends RowContext {
  readonly labels: Uint8Array;
  readonly scores: Float64Array;
}

/** A figure that the rows cannot give, such as recall without frauds, is NaN. */
export interface Assessment {
  readonly rows: number;
  readonly frauds: number;
  readonly averagePrecision: number;
  readonly rocAuc: number;
  readonly brierScore: number;
  readonly confusion: ConfusionMatrix;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly k: number;
  readonly precisionAtK: number;
  /** The daily mean, over the `k` most suspicious values of the first entity. */
  readonly cardPrecisionAtK?: number;
  readonly money?: { readonly caught: number; readonly atStake: number };
}

export const USUAL_K = 100;

export interface Cutoffs {
  readonly threshold: number;
  readonly k: number;
}

export function assess(
  { labels, scores, times, stakes, cards }: ScoredRows,
  cutoffs: Cutoffs,
): Assessment {
  const { fraud, legitimate } = classCounts({ labels });
  const canRank = fraud > 0 && legitimate > 0;
  const flags = flagScores(scores, cutoffs.threshold);
  const confusion = confusionMatrix(labels, flags);
  const k = Math.min(cutoffs.k, labels.length);
  const days = times?.map((time) => Math.floor(time / DAY));
  return {
    rows: labels.length,
    frauds: fraud,
    averagePrecision: canRank ? averagePrecision(labels, scores) : Number.NaN,
    rocAuc: canRank ? rocAuc(labels, scores) : Number.NaN,
    brierScore: brierScore(labels, scores),
    confusion,
    precision: precision(confusion),
    recall: recall(confusion),
    f1: f1(confusion),
    k,
    precisionAtK: precisionAtK(labels, scores, k),
    cardPrecisionAtK: cards && days && cardPrecisionAtK({ labels, scores, cards, days }, k).mean,
    money: stakes && {
      caught: stakes.reduce((sum, stake, row) => sum + stake * labels[row] * flags[row], 0),
      atStake: stakes.reduce((sum, stake, row) => sum + stake * labels[row], 0),
    },
  };
}

export interface WeeklyAssessment extends Assessment {
  /** Seconds. Weeks run from the midnight before the earliest row. */
  readonly start: number;
}

export function assessByWeek(rows: ScoredRows, cutoffs: Cutoffs): WeeklyAssessment[] {
  const { times } = rows;
  if (!times) return [];
  const week = 7 * DAY;
  const first = Math.floor(times.reduce((least, time) => Math.min(least, time)) / DAY) * DAY;
  const weeks = new Map<number, number[]>();
  times.forEach((time, row) => {
    const start = first + Math.floor((time - first) / week) * week;
    if (!weeks.has(start)) weeks.set(start, []);
    weeks.get(start)?.push(row);
  });
  return [...weeks]
    .sort(([a], [b]) => a - b)
    .map(([start, members]) => {
      const part = Object.entries(rows).map(([name, values]) => [
        name,
        values && gather(values, members),
      ]);
      return { start, ...assess(Object.fromEntries(part), cutoffs) };
    });
}
