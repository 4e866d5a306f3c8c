import {
  type Column,
  defineClassifier,
  deriveSeed,
  type Features,
  type RunOptions,
} from "@fraudkit/core";
import { z } from "zod";
import { holdOut } from "./hold-out.ts";
import { recurrentOptions, widthOption } from "./options.ts";
import { type NetworkState, networkLogits, networkScorer } from "./scoring.ts";
import { fitNetwork, weightedRows } from "./training.ts";

const NAME = "recurrent-ensemble";

/** The voter has a few dozen weights, and its own pace whatever suits the members. */
const VOTER_TRAINING = { epochs: 20, batchSize: 64, learningRate: 0.01, validationFraction: 0 };

export interface RecurrentEnsembleState {
  readonly members: readonly NetworkState[];
  readonly voter: NetworkState;
}

/** The same rows, with each member's logit as a column. */
async function votesOn<Rows extends Features>(
  members: readonly NetworkState[],
  rows: Rows,
  run: RunOptions,
): Promise<Rows> {
  const columns: Column[] = [];
  for (const [index, member] of members.entries()) {
    const values = await networkLogits(member, rows, run);
    columns.push({ name: `member ${index + 1}`, kind: "number", values });
  }
  return { ...rows, columns };
}

/**
 * Recurrent networks whose outputs a small feed-forward network combines, after Forough and
 * Momtazi (2021). The voter learns from rows that no member trained on.
 */
export const recurrentEnsemble = defineClassifier({
  name: NAME,
  summary: "GRUs and LSTMs, combined by a small feed-forward voter",
  options: recurrentOptions.extend({
    members: z.int().min(2).max(64).default(3).describe("Networks, by turns a GRU and an LSTM"),
    voterUnits: widthOption.default(8).describe("Width of the voter's hidden layer"),
    voterFraction: z
      .number()
      .positive()
      .max(0.5)
      .default(0.2)
      .describe("Share of the training rows kept for the voter"),
  }),
  traits: { gaps: false, weights: true },
  categories: "one-hot",
  checkOptions: { members: 2, units: 4, epochs: 3, learningRate: 0.03 },

  async fit(given, options, run): Promise<RecurrentEnsembleState> {
    const { units, steps, seed } = options;
    const data = weightedRows(given, options.classWeights);
    const split = holdOut(data, options.voterFraction, deriveSeed(seed, "voter rows"));
    if (!split) {
      run.onNotice?.(
        `${NAME}: a class is too small to split, so the voter shares the members' rows.`,
      );
    }
    const { train, test } = split ?? { train: data, test: data };
    const shared = { ...options, classWeights: undefined };
    const members: NetworkState[] = [];
    for (let index = 0; index < options.members; index++) {
      const recurrence = { cell: index % 2 === 0 ? "gru" : "lstm", units, steps } as const;
      const settings = { ...shared, seed: deriveSeed(seed, "member", index) };
      members.push(await fitNetwork(NAME, { recurrence, hidden: [] }, train, settings, run));
    }
    const votes = await votesOn(members, test, run);
    const settings = { ...shared, ...VOTER_TRAINING, seed: deriveSeed(seed, "voter") };
    const voter = await fitNetwork(NAME, { hidden: [options.voterUnits] }, votes, settings, run);
    return { members, voter };
  },

  scorer:
    ({ members, voter }) =>
    async (features, run) =>
      networkScorer(voter)(await votesOn(members, features, run), run),
});
