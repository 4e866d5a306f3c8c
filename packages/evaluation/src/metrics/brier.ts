import { InputError } from "@fraudkit/core";
import { type Labels, type Numbers, scoredRows } from "../inputs.ts";

/** The mean squared error of fraud probabilities: lower is better, and calibration counts. */
export function brierScore(labels: Labels, scores: Numbers, weights?: Numbers): number {
  const rows = scoredRows("brierScore", labels, scores, weights);
  let error = 0;
  let total = 0;
  for (let row = 0; row < rows.labels.length; row++) {
    const score = rows.scores[row];
    if (score < 0 || score > 1) {
      throw new InputError(
        `brierScore: row ${row + 1} has the score ${score}. Use a probability, from 0 to 1.`,
      );
    }
    const weight = rows.weights ? rows.weights[row] : 1;
    error += weight * (score - rows.labels[row]) ** 2;
    total += weight;
  }
  return error / total;
}
