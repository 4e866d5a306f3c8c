import {
  type Dataset,
  InputError,
  parseOptions,
  randomStream,
  rowRange,
  rowsWhere,
  seedOption,
} from "@fraudkit/core";
import { z } from "zod";
import { duplicateGroups } from "./duplicates.ts";
import { foldsOption, type Split, splitAt, testFractionOption } from "./split.ts";

const sharedOptions = z.object({
  seed: seedOption,
  keepDuplicatesTogether: z
    .boolean()
    .default(true)
    .describe("Keep identical rows on one side, so that no test row was also trained on"),
  allowSyntheticInTest: z
    .boolean()
    .default(false)
    .describe("Let synthetic rows be tested on, which flatters a model"),
});
const splitOptions = sharedOptions.extend({ testFraction: testFractionOption });
const foldOptions = sharedOptions.extend({ folds: foldsOption });

export type StratifiedSplitOptions = z.input<typeof splitOptions>;
export type StratifiedFoldOptions = z.input<typeof foldOptions>;

/** Rows that must stay together. A group is known by its first row. */
interface Groups {
  /** Each row's group, or -1 for a row that is never tested on. */
  readonly groupOf: Int32Array;
  readonly sizes: Int32Array;
  /** The groups of each class, shuffled. */
  readonly byClass: readonly Int32Array[];
}

function shuffledGroups(data: Dataset, options: z.output<typeof sharedOptions>): Groups {
  const groupOf = options.keepDuplicatesTogether
    ? duplicateGroups(data)
    : rowRange(0, data.rowCount);
  const sizes = new Int32Array(data.rowCount);
  for (let row = 0; row < data.rowCount; row++) {
    if (data.origins.synthetic[row] && !options.allowSyntheticInTest) groupOf[row] = -1;
    else sizes[groupOf[row]]++;
  }
  const byClass = [0, 1].map((label) =>
    randomStream(options.seed, "split", label).shuffle(
      rowsWhere(data.labels, label).filter((row) => sizes[row] > 0),
    ),
  );
  return { groupOf, sizes, byClass };
}

function rowsIn(groups: Int32Array, sizes: Int32Array): number {
  return groups.reduce((sum, group) => sum + sizes[group], 0);
}

function checkEnough(owner: string, { byClass, sizes }: Groups, parts: number): void {
  if (byClass.every((groups) => groups.length >= parts)) return;
  const [legitimate, fraud] = byClass.map((groups, label) => {
    const rows = rowsIn(groups, sizes);
    const distinct = rows > groups.length ? ` (${groups.length} distinct)` : "";
    return `${rows} ${label === 1 ? "fraud" : "legitimate"} rows${distinct}`;
  });
  const fewest = Math.min(byClass[0].length, byClass[1].length);
  throw new InputError(
    `${owner}: each of the ${parts} parts needs both classes, but there are ${fraud} and ` +
      `${legitimate} to test on. ` +
      (fewest >= 2 ? `Use at most ${fewest} folds, or more data.` : "More data is needed."),
  );
}

function splitBy(data: Dataset, { groupOf }: Groups, isTested: (group: number) => boolean): Split {
  const tested = new Uint8Array(data.rowCount);
  for (let row = 0; row < tested.length; row++) {
    if (groupOf[row] >= 0 && isTested(groupOf[row])) tested[row] = 1;
  }
  return splitAt(data, rowsWhere(tested, 0), rowsWhere(tested, 1));
}

/**
 * Splits at random, giving both sides the same fraud share. Rows keep their order.
 *
 * @throws {InputError} If a class has too few rows to appear on both sides.
 */
export function stratifiedSplit(data: Dataset, given?: StratifiedSplitOptions): Split {
  const options = parseOptions("stratifiedSplit", splitOptions, given);
  const groups = shuffledGroups(data, options);
  checkEnough("stratifiedSplit", groups, 2);
  const { sizes } = groups;
  const tested = new Uint8Array(data.rowCount);
  for (const members of groups.byClass) {
    const rows = rowsIn(members, sizes);
    const smallest = members.reduce((least, group) => Math.min(least, sizes[group]), rows);
    let room = Math.min(Math.max(Math.round(rows * options.testFraction), smallest), rows - 1);
    for (const group of members) {
      if (sizes[group] > room) continue;
      tested[group] = 1;
      room -= sizes[group];
    }
  }
  return splitBy(data, groups, (group) => tested[group] === 1);
}

/**
 * Folds for cross-validation with equal fraud shares. Each real row is tested on once.
 *
 * @throws {InputError} If a class has fewer rows than there are folds.
 */
export function stratifiedFolds(data: Dataset, given?: StratifiedFoldOptions): Split[] {
  const options = parseOptions("stratifiedFolds", foldOptions, given);
  const groups = shuffledGroups(data, options);
  checkEnough("stratifiedFolds", groups, options.folds);
  const { sizes } = groups;
  const foldOf = new Int32Array(data.rowCount);
  for (const members of groups.byClass) {
    // Large groups are placed first, so that single rows can even out the folds.
    const repeated = members.filter((group) => sizes[group] > 1);
    repeated.sort((a, b) => sizes[b] - sizes[a]);
    const loads = new Int32Array(options.folds);
    for (const batch of [repeated, members.filter((group) => sizes[group] === 1)]) {
      for (const group of batch) {
        let lightest = 0;
        for (let fold = 1; fold < loads.length; fold++) {
          if (loads[fold] < loads[lightest]) lightest = fold;
        }
        foldOf[group] = lightest;
        loads[lightest] += sizes[group];
      }
    }
  }
  return Array.from({ length: options.folds }, (_, fold) =>
    splitBy(data, groups, (group) => foldOf[group] === fold),
  );
}
