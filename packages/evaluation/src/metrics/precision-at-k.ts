import { InputError } from "@fraudkit/core";
import { type Labels, type Numbers, scoredRows } from "../inputs.ts";

export function checkK(owner: string, k: number): void {
  if (!(Number.isInteger(k) && k >= 1)) {
    throw new InputError(`${owner}: k must be a whole number, 1 or more, not ${k}.`);
  }
}

/**
 * The share of frauds among the `k` highest scores, or among all rows if there are fewer. Rows
 * tied at the cut share its places equally, so the order of the rows does not matter.
 */
export function precisionAtK(labels: Labels, scores: Numbers, k: number): number {
  checkK("precisionAtK", k);
  const rows = scoredRows("precisionAtK", labels, scores);
  const sorted = rows.scores.toSorted();
  const place = Math.max(0, sorted.length - k);
  const cut = sorted[place];
  const tieEnd = sorted.lastIndexOf(cut) + 1;
  const tieShare = (tieEnd - place) / (tieEnd - sorted.indexOf(cut));
  let frauds = 0;
  for (let row = 0; row < sorted.length; row++) {
    if (rows.scores[row] >= cut)
      frauds += rows.labels[row] * (rows.scores[row] > cut ? 1 : tieShare);
  }
  return frauds / (sorted.length - place);
}
