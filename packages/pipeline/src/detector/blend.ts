import type { Features, RunOptions } from "@fraudkit/core";
import { brierScore } from "@fraudkit/evaluation";
import type { HeldOutScores } from "../cross-validate.ts";
import type { Member } from "./state.ts";

export function weightedMean(
  scores: readonly Float64Array[],
  weights: readonly number[],
): Float64Array {
  const mean = new Float64Array(scores[0].length);
  scores.forEach((memberScores, member) => {
    for (let row = 0; row < mean.length; row++) mean[row] += weights[member] * memberScores[row];
  });
  // Weights that sum to 1 can still round past it.
  return mean.map((score) => Math.min(1, score));
}

/** The members' weighted mean score, before calibration. */
export async function blendedScores(
  members: readonly Member[],
  features: Features,
  run: RunOptions,
): Promise<Float64Array> {
  const scores: Float64Array[] = [];
  for (const { model } of members) scores.push(await model.score(features, run));
  return weightedMean(
    scores,
    members.map(({ weight }) => weight),
  );
}

const BLEND_PARTS = 10;

/**
 * Shares ten parts among the candidates, each to the one that most lowers the blend's Brier score
 * (Caruana and others, 2004). Average precision is too jumpy to steer by when frauds are few.
 */
export function blendWeights(heldOut: readonly HeldOutScores[]): number[] {
  if (heldOut.length === 1) return [1];
  const [{ labels, weights }] = heldOut;
  const scores = heldOut.map((candidate) => candidate.scores);
  let parts = heldOut.map(() => 0);
  for (let total = 1; total <= BLEND_PARTS; total++) {
    const options = parts.map((count, index, current) => current.with(index, count + 1));
    const losses = options.map((option) =>
      brierScore(
        labels,
        weightedMean(
          scores,
          option.map((count) => count / total),
        ),
        weights,
      ),
    );
    parts = options[losses.indexOf(Math.min(...losses))];
  }
  return parts.map((count) => count / BLEND_PARTS);
}
