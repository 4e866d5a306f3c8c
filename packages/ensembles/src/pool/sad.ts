import { parseOptions } from "@fraudkit/core";
import { averagePrecision, weightsForFraudShare } from "@fraudkit/evaluation";
import { z } from "zod";
import { agreementOf, yuleQ } from "./diversity.ts";

const options = z.object({
  size: z.int().min(1).describe("Members to keep"),
  shortlist: z
    .int()
    .min(1)
    .optional()
    .describe("The most accurate members to choose among; by default halfway from `size` to all"),
});

/**
 * Selection by Accuracy and Diversity, reconstructed from its seven published steps. It shortlists
 * members by average precision, takes the best, and keeps adding the one with the lowest mean
 * Yule's Q against those taken. Both classes weigh the same in Q, or it would be near 1 for all.
 *
 * @returns The indices of the members kept, in the order in which they were taken.
 */
export function selectByAccuracyAndDiversity(
  labels: ArrayLike<number>,
  scores: readonly ArrayLike<number>[],
  given: z.input<typeof options>,
): number[] {
  const { size, shortlist = Math.floor((size + scores.length) / 2) } = parseOptions(
    "SAD",
    options,
    given,
  );
  const precisions = scores.map((member) => averagePrecision(labels, member));
  const weights = weightsForFraudShare(labels, 0.5);
  const candidates = [...scores.keys()]
    .sort((a, b) => precisions[b] - precisions[a])
    .slice(0, Math.max(size, shortlist))
    .map((member) => ({ member, likeness: 0 }));
  const kept: number[] = [];
  while (kept.length < size && candidates.length > 0) {
    const next = candidates.reduce((best, other) =>
      other.likeness < best.likeness ? other : best,
    );
    candidates.splice(candidates.indexOf(next), 1);
    kept.push(next.member);
    for (const other of candidates) {
      other.likeness += yuleQ(
        agreementOf(labels, scores[next.member], scores[other.member], weights),
      );
    }
  }
  return kept;
}
