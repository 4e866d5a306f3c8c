import { extraTrees, gradientBoosting, logisticRegression } from "@fraudkit/classifiers";
import { type Classifier, classCounts, type Dataset } from "@fraudkit/core";
import { type RawPipelineParts, rawPipeline } from "../raw-pipeline.ts";

/** A classifier on offer to the blend. */
export interface Candidate {
  readonly name: string;
  readonly classifier: Classifier;
}

/** Past this, a forest would take most of the training time, and boosting has easy rows to spare. */
const LARGE_TABLE_ROWS = 300_000;

/** Up to this, a second forest costs little, and boosting has few frauds to learn from. */
const SMALL_TABLE_ROWS = 5000;

/** Models that err differently, from the smoothest to the most flexible. */
function defaultCandidates(data: Dataset, seed: number): Candidate[] {
  const isLarge = data.rowCount > LARGE_TABLE_ROWS;
  const boosting = { trees: 300, thinning: isLarge ? 0.5 : undefined, seed };
  const slow = { ...boosting, learningRate: 0.04, splitColumnFraction: 0.4, l2: 3 };
  const deep = { ...boosting, learningRate: 0.12, splitColumnFraction: 0.6, minLeafWeight: 0.3 };
  const { fraud, legitimate } = classCounts(data);
  // A tree's size, and with it the cost of storing and explaining it, follows the rarer class.
  const minLeafWeight = Math.max(2, Math.round(Math.min(fraud, legitimate) / 150));
  const forest = { minLeafWeight, splitColumnFraction: 0.4, seed };
  const wideForest = { minLeafWeight: minLeafWeight + 1, splitColumnFraction: 1, seed };
  return [
    { name: "logistic regression", classifier: logisticRegression() },
    {
      name: "shallow boosting",
      classifier: gradientBoosting({ ...slow, maxDepth: 3, rowFraction: 0.7 }),
    },
    {
      name: "slow boosting",
      classifier: gradientBoosting({ ...slow, maxDepth: 6, rowFraction: 0.8 }),
    },
    {
      name: "deep boosting",
      classifier: gradientBoosting({ ...deep, maxDepth: 8, rowFraction: 0.9 }),
    },
    ...(isLarge ? [] : [{ name: "extra trees", classifier: extraTrees(forest) }]),
    ...(data.rowCount <= SMALL_TABLE_ROWS
      ? [{ name: "wide extra trees", classifier: extraTrees(wideForest) }]
      : []),
  ];
}

/** The given classifiers, or else the default ones, each with the steps that raw columns need. */
export function candidatesOf(
  given: readonly Classifier[] | undefined,
  data: Dataset,
  { seed, sampler, imputer }: Omit<RawPipelineParts, "classifier"> & { readonly seed: number },
): Candidate[] {
  const bare =
    given?.map((classifier) => ({ name: classifier.descriptor.name, classifier })) ??
    defaultCandidates(data, seed);
  return bare.map(({ name, classifier }) => ({
    name,
    classifier: rawPipeline({ classifier, sampler, imputer }),
  }));
}
