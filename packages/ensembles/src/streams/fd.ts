import {
  type Classifier,
  concatenateDatasets,
  createDataset,
  type Dataset,
  type Features,
  flagScores,
  methodOption,
  parseOptions,
  type RunOptions,
} from "@fraudkit/core";
import { z } from "zod";
import { kSdr } from "./k-sdr.ts";
import { minClassRowsOption, trainingWindow, windowOption } from "./learners.ts";
import { scBoost } from "./sc-boost.ts";
import type { StreamLearner } from "./test-then-train.ts";

const options = z.object({
  labeller: methodOption<Classifier>("classifier")
    .default(() => kSdr())
    .describe("Guesses the labels that are still to come"),
  classifier: methodOption<Classifier>("classifier")
    .default(() => scBoost())
    .describe("Learns from true and guessed labels"),
  window: windowOption.default(20_000),
  pendingRows: z
    .int()
    .min(0)
    .default(20_000)
    .describe("The latest unverified rows to guess labels for"),
  minClassRows: minClassRowsOption,
});

async function withGuessedLabels(
  verified: Dataset,
  pending: Features,
  labeller: Classifier,
  run: RunOptions,
): Promise<Dataset> {
  if (pending.rowCount === 0) return verified;
  const labels = flagScores(await (await labeller.fit(verified, run)).score(pending, run));
  return concatenateDatasets([
    verified,
    createDataset({ columns: pending.columns, labels, name: "unverified" }),
  ]);
}

/**
 * FD, Wang and Liu's answer to late labels, reconstructed from their abstract. k-SDR guesses the
 * labels of the rows that await theirs, and SCBoost learns from those and the verified rows.
 */
export function fd(given?: z.input<typeof options>): StreamLearner {
  const { labeller, classifier, window, pendingRows, minClassRows } = parseOptions(
    "fd",
    options,
    given,
  );
  return {
    start: () => async (view, run) => {
      const verified = trainingWindow(view, window, minClassRows);
      if (!verified) return undefined;
      return classifier.fit(
        await withGuessedLabels(verified, view.pending(pendingRows), labeller, run),
        run,
      );
    },
  };
}
