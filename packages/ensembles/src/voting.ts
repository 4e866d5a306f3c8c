import { gradientBoosting, svm } from "@fraudkit/classifiers";
import { defineClassifier, flagScores, type Model, type Scorer, seedOption } from "@fraudkit/core";
import { z } from "zod";
import { forEachMember, meanScores, membersOption, reseeded, scoreMembers } from "./members.ts";
import { onSample, SVM_ROWS } from "./pool/on-sample.ts";

export interface VotingState {
  readonly members: readonly Model[];
  readonly vote: "soft" | "hard";
  readonly memberWeights?: readonly number[];
}

/** Small enough that the mean probability only orders rows whose votes are equal. */
const TIE_BREAK = 1e-9;

export function votingScorer({ members, vote, memberWeights }: VotingState): Scorer {
  return async (features, run) => {
    const scores = await scoreMembers(members, features, run);
    const means = meanScores(scores, memberWeights);
    if (vote === "soft") return means;
    const shares = meanScores(
      scores.map((member) => flagScores(member)),
      memberWeights,
    );
    return shares.map((share, row) => share + TIE_BREAK * (means[row] - share));
  };
}

/**
 * Fits every member on the same rows. A soft vote scores a row by the members' mean probability,
 * and a hard vote by the share of members that flag it. In a hard vote the mean probability
 * decides ties, so that two members give a majority too.
 */
export const voting = defineClassifier({
  name: "voting",
  summary: "A soft, hard or weighted vote of any classifiers",
  options: z
    .object({
      members: membersOption
        .default(() => [
          gradientBoosting(),
          onSample({ classifier: svm(), fraction: 1, maxRows: SVM_ROWS, standardize: true }),
        ])
        .describe("The classifiers that vote; by default boosting and an SVM"),
      vote: z
        .enum(["soft", "hard"])
        .default("soft")
        .describe("Average probabilities, or count flags"),
      memberWeights: z
        .array(z.number().min(0))
        .optional()
        .describe("The weight of each member's vote; equal by default"),
      seed: seedOption,
    })
    .refine(
      ({ members, memberWeights: weights }) =>
        !weights || (weights.length === members.length && weights.some((weight) => weight > 0)),
      { path: ["memberWeights"], error: "Give one weight for each member, not all of them zero." },
    ),
  traits: { gaps: true, weights: true, keepsRows: true },
  categories: "codes",
  fit: async (data, { members, vote, memberWeights, seed }, run): Promise<VotingState> => ({
    members: await forEachMember(members, run, (member, index, inner) =>
      reseeded(member, seed, index).fit(data, inner),
    ),
    vote,
    memberWeights,
  }),
  scorer: votingScorer,
});
