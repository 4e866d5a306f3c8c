import { logisticRegression } from "@fraudkit/classifiers";
import { classCounts, createDataset, sigmoid } from "@fraudkit/core";
import type { HeldOutScores } from "../cross-validate.ts";

/** Platt scaling of a score's log-odds. It rises strictly, so it never changes a ranking. */
export interface Calibration {
  readonly slope: number;
  readonly intercept: number;
  /** Added to both sides of the odds, since forests and KNN give scores of exactly 0 and 1. */
  readonly cushion: number;
}

/** A vote among 100 trees resolves nothing below 0.01, while boosting is informative far lower. */
const CUSHIONS = [1e-1, 1e-2, 1e-3, 1e-5, 1e-8];
/** Scores with no signal get an almost flat curve, rather than one that reverses them. */
const LEAST_SLOPE = 1e-3;

function logOdds(score: number, cushion: number): number {
  return Math.log((score + cushion) / (1 - score + cushion));
}

export function calibrate(
  { slope, intercept, cushion }: Calibration,
  scores: Float64Array,
): Float64Array {
  return scores.map((score) => sigmoid(slope * logOdds(score, cushion) + intercept));
}

function logLoss(probabilities: Float64Array, { labels, weights }: HeldOutScores): number {
  return probabilities.reduce(
    (sum, p, row) => sum - (weights?.[row] ?? 1) * Math.log(labels[row] ? p : 1 - p),
    0,
  );
}

async function fitWithCushion(
  { labels, scores, weights }: HeldOutScores,
  cushion: number,
): Promise<Calibration> {
  const values = scores.map((score) => logOdds(score, cushion));
  const data = createDataset({
    columns: [{ name: "log-odds", kind: "number", values }],
    labels,
    weights,
  });
  const { coefficients, intercept } = (await logisticRegression().fit(data)).state;
  if (coefficients[0] >= LEAST_SLOPE) return { slope: coefficients[0], intercept, cushion };
  const { fraud, legitimate } = classCounts(data);
  return { slope: LEAST_SLOPE, intercept: Math.log(fraud / legitimate), cushion };
}

/**
 * Learns to turn scores into probabilities. Give it real rows at their natural class share, which
 * the model was not fitted on: that is what undoes the inflation that resampling causes.
 */
export async function fitCalibration(heldOut: HeldOutScores): Promise<Calibration> {
  const candidates: { calibration: Calibration; loss: number }[] = [];
  for (const cushion of CUSHIONS) {
    const calibration = await fitWithCushion(heldOut, cushion);
    candidates.push({
      calibration,
      loss: logLoss(calibrate(calibration, heldOut.scores), heldOut),
    });
  }
  return candidates.reduce((best, next) => (next.loss < best.loss ? next : best)).calibration;
}
