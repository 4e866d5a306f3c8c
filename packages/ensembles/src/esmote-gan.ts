import { randomForest } from "@fraudkit/classifiers";
import {
  type Classifier,
  classCounts,
  type Dataset,
  defineClassifier,
  deriveSeed,
  flagScores,
  methodOption,
  type RunOptions,
  type Sampler,
  seedOption,
} from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import { confusionMatrix, f1 } from "@fraudkit/evaluation";
import { gan } from "@fraudkit/generative";
import { smote } from "@fraudkit/resampling";
import { z } from "zod";
import { forEachMember, memberRun, reseeded, scoreMembers } from "./members.ts";
import { type VotingState, votingScorer } from "./voting.ts";

const SMOTE_NEIGHBORS = 5;

const ratio = z.number().positive().max(1);

const options = z.object({
  subsets: z
    .int()
    .min(1)
    .max(1000)
    .default(5)
    .describe("Subsets, each with its own generator and classifier"),
  subsetRatio: ratio.default(0.1).describe("Frauds for each legitimate row after under-sampling"),
  smoteRatio: ratio.default(0.2).describe("Frauds for each legitimate row after SMOTE"),
  generator: methodOption<Sampler>("sampler")
    .default(() => gan({ ratio: 1 }))
    .describe("Learns from each subset's frauds, and adds more"),
  classifier: methodOption<Classifier>("classifier")
    .default(() => randomForest())
    .describe("Is fitted on each subset"),
  seed: seedOption,
});

/** Every fraud and a fresh draw of legitimate rows, raised by SMOTE and then by the generator. */
async function augmentedSubset(
  data: Dataset,
  { subsetRatio, smoteRatio, generator, seed }: z.output<typeof options>,
  subset: number,
  run: RunOptions,
): Promise<Dataset> {
  const { fraud, legitimate: available } = classCounts(data);
  const legitimate = Math.min(available, Math.round(fraud / subsetRatio));
  const subsetSeed = deriveSeed(seed, "subset", subset);
  let rows = stratifiedSample(data, { counts: { fraud, legitimate }, seed: subsetSeed });
  if (Math.floor(smoteRatio * legitimate) > fraud) {
    const neighbors = Math.max(1, Math.min(SMOTE_NEIGHBORS, fraud - 1));
    rows = await smote({ ratio: smoteRatio, neighbors, seed: subsetSeed }).resample(rows, run);
  }
  return reseeded(generator, seed, subset).resample(rows, run);
}

/**
 * ESMOTE-GAN (Ghaleb and others, 2023), reconstructed from descriptions of it. Each of several
 * under-sampled subsets gets SMOTE, a GAN and a forest. The forests vote with weights equal to
 * their F1 on all the training rows, most of whose legitimate rows they have not seen.
 */
export const esmoteGan = defineClassifier({
  name: "esmote-gan",
  summary: "A weighted vote of forests, each on a subset that SMOTE and a GAN have balanced",
  options,
  traits: { gaps: false },
  checkOptions: {
    subsets: 2,
    smoteRatio: 0.4,
    generator: gan({ epochs: 1 }),
    classifier: randomForest({ trees: 5 }),
  },
  categories: "codes",
  async fit(data, settings, run): Promise<VotingState> {
    const { subsets, classifier, seed } = settings;
    const members = await forEachMember(
      Array.from({ length: subsets }),
      run,
      async (_, subset, inner) =>
        reseeded(classifier, seed, subset).fit(
          await augmentedSubset(data, settings, subset, inner),
          inner,
        ),
    );
    const scores = await scoreMembers(members, data, memberRun(run));
    const memberWeights = scores.map((member) =>
      f1(confusionMatrix(data.labels, flagScores(member))),
    );
    return { members, vote: "soft", memberWeights };
  },
  scorer: votingScorer,
});
