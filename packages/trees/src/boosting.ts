import { checkpoint, parseOptions, type RunOptions, randomStream } from "@fraudkit/core";
import { withArena } from "@fraudkit/kernels";
import { binTrainingSet } from "./binned-table.ts";
import { Booster } from "./booster.ts";
import type { Loss } from "./boosting-rows.ts";
import { joinTrees, type Tree } from "./nodes.ts";
import { type BoostingSettings, boostingSettings, type SettledBoosting } from "./settings.ts";
import { type TrainingRows, trainingRows } from "./training-rows.ts";
import type { Target, TrainingSet, TreeModel, Trees } from "./types.ts";

/** Keeps the first log-odds finite when a class is absent. */
const LEAST_SHARE = 1e-7;

function lossOf(
  rows: TrainingRows,
  { kind }: Target,
  output: number,
  { splitBy }: SettledBoosting,
): Loss {
  const { weights } = rows;
  const common = { weights, splitsByResiduals: splitBy === "residuals" };
  if (kind === "number") return { ...common, isLogistic: false, targets: rows.targets, base: 0 };
  let { targets, mean } = rows;
  if (kind === "class") {
    targets = targets.map((label) => Number(label === output));
    mean = targets.reduce((sum, target, i) => sum + target * weights[i], 0) / rows.totalWeight;
  }
  const share = Math.max(LEAST_SHARE, Math.min(1 - LEAST_SHARE, mean));
  return { ...common, isLogistic: true, targets, base: Math.log(share / (1 - share)) };
}

/**
 * Second-order gradient boosting (Chen and Guestrin, 2016): logistic loss for a binary target,
 * squared error for a number, and each class against the rest for classes. A number is
 * standardised first, so `l1` and `minGain` do not depend on its units.
 *
 * @throws {InputError} If a setting, a target or a weight cannot be used.
 */
export async function growBoosting(
  set: TrainingSet,
  given?: BoostingSettings,
  run: RunOptions = {},
): Promise<TreeModel> {
  const settings = parseOptions("boosting", boostingSettings, given);
  const rows = trainingRows("boosting", set);
  const outputCount = set.target.kind === "class" ? set.target.classCount : 1;
  const total = outputCount * settings.trees;
  return withArena(async (tableArena) => {
    const { table, inputs } = binTrainingSet(tableArena, set, rows, settings);
    const growOutput = (output: number): Promise<Trees> =>
      withArena(async (arena) => {
        const loss = lossOf(rows, set.target, output, settings);
        const booster = new Booster(arena, table, loss, settings);
        const trees: Tree[] = [];
        while (trees.length < settings.trees) {
          trees.push(booster.growTree(randomStream(settings.seed, "boost", output, trees.length)));
          const done = output * settings.trees + trees.length;
          await checkpoint(run, { stage: "trees", done, total });
        }
        return joinTrees(trees, loss.base);
      });
    const outputs: Trees[] = [];
    while (outputs.length < outputCount) outputs.push(await growOutput(outputs.length));
    return {
      method: "boosting",
      columnCount: table.columnCount,
      inputs,
      outputs,
      link: set.target.kind === "number" ? "identity" : "logistic",
      offset: rows.offset,
      divisor: 1 / rows.spread,
    };
  });
}
