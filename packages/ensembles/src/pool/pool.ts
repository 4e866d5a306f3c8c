import { gradientBoosting, svm } from "@fraudkit/classifiers";
import {
  type Classifier,
  type Dataset,
  defineClassifier,
  type Features,
  type Model,
  methodOption,
  type RunOptions,
  rowRange,
  type Sampler,
  seedOption,
  takeRows,
} from "@fraudkit/core";
import { stratifiedSplit } from "@fraudkit/data";
import { z } from "zod";
import { forEachMember, memberRun, membersOption, reseeded, scoreMembers } from "../members.ts";
import { votingScorer } from "../voting.ts";
import { onSample, SVM_ROWS } from "./on-sample.ts";
import { selectByAccuracyAndDiversity } from "./sad.ts";

/** Fitted members, and how they did on rows that none of them saw. */
export interface PoolState {
  readonly members: readonly Model[];
  readonly selection: Features;
  readonly labels: Uint8Array;
  /** Each member's scores for the selection rows. */
  readonly scores: readonly Float64Array[];
}

/** Boosting and an SVM, each on a sample of its own. */
function defaultKinds(): Classifier[] {
  return [
    onSample({ classifier: gradientBoosting() }),
    onSample({ classifier: svm(), maxRows: SVM_ROWS, standardize: true }),
  ];
}

export const poolOptions = z.object({
  members: membersOption
    .default(defaultKinds)
    .describe("The kinds of member; by default boosting and an SVM, each on a random sample"),
  copies: z
    .int()
    .min(1)
    .max(1000)
    .default(5)
    .describe("Members of each kind, each with its own seed"),
  size: z
    .int()
    .min(1)
    .optional()
    .describe("Members to keep, by accuracy and diversity; all by default"),
  sampler: methodOption<Sampler>("sampler")
    .optional()
    .describe("Rebalances the members' rows, after the selection rows are set aside"),
  selectionFraction: z
    .number()
    .gt(0)
    .lt(1)
    .default(0.25)
    .describe("The share of real rows that judges the members and does not train them"),
  seed: seedOption,
});

export const POOL_TRAITS = { gaps: true, keepsRows: true };
export const POOL_CHECK_OPTIONS = { copies: 1 };

/** Scores `selection` with each member, once, and keeps `size` of them by SAD. */
export async function judgeMembers(
  members: readonly Model[],
  { rowCount, columns, labels }: Dataset,
  size: number | undefined,
  run: RunOptions,
): Promise<PoolState> {
  const selection = { rowCount, columns };
  const scores = await scoreMembers(members, selection, memberRun(run));
  const kept =
    size === undefined || size >= members.length
      ? [...members.keys()]
      : selectByAccuracyAndDiversity(labels, scores, { size }).sort((a, b) => a - b);
  return {
    members: kept.map((index) => members[index]),
    selection,
    labels,
    scores: kept.map((index) => scores[index]),
  };
}

/** Members would look better than they are on a row whose offspring they had trained on. */
function withoutOffspring(train: Dataset, selection: Dataset, run: RunOptions): Dataset {
  if (!train.origins.synthetic.includes(1)) return train;
  run.onNotice?.(
    "The pool was given synthetic rows, which may resemble its selection rows. Pass the sampler " +
      'as its "sampler" option instead.',
  );
  const keyOf = ({ origins }: Dataset, row: number): number =>
    origins.source[row] * 2 ** 32 + origins.row[row];
  const parents = new Set(Array.from(selection.labels, (_, row) => keyOf(selection, row)));
  return takeRows(
    train,
    rowRange(0, train.rowCount).filter((row) => !parents.has(keyOf(train, row))),
  );
}

export async function fitPool(
  data: Dataset,
  { members, copies, size, sampler, selectionFraction, seed }: z.output<typeof poolOptions>,
  run: RunOptions,
): Promise<PoolState> {
  const split = stratifiedSplit(data, { testFraction: selectionFraction, seed });
  const real = withoutOffspring(split.train, split.test, run);
  const train = sampler ? await reseeded(sampler, seed, 0).resample(real, memberRun(run)) : real;
  const all = Array.from({ length: copies }, () => members).flat();
  const fitted = await forEachMember(all, run, (member, index, inner) =>
    reseeded(member, seed, index).fit(train, inner),
  );
  return judgeMembers(fitted, split.test, size, run);
}

/**
 * A pool of members on different samples, optionally pruned by SAD. It scores by their plain soft
 * vote, and `selectFrom` puts any dynamic selector on top of it without fitting again.
 */
export const classifierPool = defineClassifier({
  name: "classifier-pool",
  summary: "A vote of boosting and SVM members on different samples, which SAD can prune",
  options: poolOptions,
  traits: POOL_TRAITS,
  checkOptions: POOL_CHECK_OPTIONS,
  categories: "codes",
  fit: fitPool,
  scorer: ({ members }: PoolState) => votingScorer({ members, vote: "soft" }),
});
