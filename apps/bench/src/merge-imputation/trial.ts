import { type ClassCounts, classCounts } from "@fraudkit/core";
import { standardScaler, stratifiedSample } from "@fraudkit/data";
import { type Evaluation, evaluate } from "@fraudkit/evaluation";
import { timed } from "@fraudkit/experiments";
import { poolByRubin } from "@fraudkit/imputation";
import { mean, sum } from "simple-statistics";
import type { Bench } from "../protocol.ts";
import { type Arm, FAST_MODELS, MODELS, type ModelName } from "./grid.ts";
import { classifierFor, drawsFor, imputerFor } from "./methods.ts";
import { fitOnTrain, type Halves, impute, imputesBeforeSplit, tableOf } from "./steps.ts";

interface Fit {
  readonly model: ModelName;
  readonly scores: Float64Array;
  /** The measurements that the scores cannot give. */
  readonly extras: Readonly<Record<string, number>>;
}

/** An arm's models on its test rows. It has a value for each row, so it stays on this machine. */
export interface Trial {
  readonly trainCounts: ClassCounts;
  /** In the merged table ULB's rows come first, and each source keeps its order. */
  readonly labels: Uint8Array;
  readonly imputeSeconds: number;
  readonly fits: readonly Fit[];
}

const warm = new Set<string>();

/** Loads and compiles each method once in a process, so that its first time is like the others. */
async function warmUp(arm: Arm, { train, test }: Halves, bench: Bench): Promise<void> {
  const key = `${arm.dataset} ${arm.method}`;
  if (warm.has(key)) return;
  const budget = { ...bench, quick: true };
  const few = { train: stratifiedSample(train, { rows: 100 }), test };
  const filled = await fitOnTrain(imputerFor(arm.method, 0, budget), few);
  for (const name of warm.size === 0 ? MODELS : []) {
    await (await classifierFor(name, 0, budget).fit(filled.train)).score(filled.test);
  }
  warm.add(key);
}

function pooledAccuracy(draws: readonly Evaluation[]): Fit["extras"] {
  const { estimate, standardError } = poolByRubin(
    draws.map(({ metrics: { accuracy }, scores }) => ({
      estimate: accuracy,
      variance: (accuracy * (1 - accuracy)) / scores.length,
    })),
  );
  return { "rubin-accuracy": estimate, "rubin-standard-error": standardError };
}

/** Fits a model on each filled table, and takes the mean of their scores. */
async function fitModel(
  model: ModelName,
  tables: readonly Halves[],
  arm: Arm,
  bench: Bench,
): Promise<Fit> {
  const allow = imputesBeforeSplit(arm) ? (["fitted-rows"] as const) : [];
  const draws: (Evaluation & { fitSeconds: number; scoreSeconds: number })[] = [];
  for (const { train, test } of tables) {
    const fit = await timed(() => classifierFor(model, arm.seed, bench).fit(train, bench.run));
    const tested = await timed(() => evaluate(fit.value, test, { allow }, bench.run));
    draws.push({ ...tested.value, fitSeconds: fit.seconds, scoreSeconds: tested.seconds });
  }
  return {
    model,
    scores: draws[0].scores.map((_, row) => mean(draws.map(({ scores }) => scores[row]))),
    extras: {
      "fit-seconds": sum(draws.map((draw) => draw.fitSeconds)),
      "score-seconds": sum(draws.map((draw) => draw.scoreSeconds)),
      ...(draws.length > 1 && pooledAccuracy(draws)),
    },
  };
}

/** Shared, because the merged table's cell compares its decisions with each source's own. */
export function trialOf(arm: Arm, bench: Bench): Promise<Trial> {
  return bench.shared(["trial", arm.mode, arm.dataset, arm.imputer, arm.seed], async () => {
    const table = await tableOf(arm, bench);
    await warmUp(arm, table, bench);

    const tables: Halves[] = [];
    let imputeSeconds = 0;
    for (const imputer of drawsFor(arm, bench)) {
      const filled = await timed(() => impute(imputer, table, arm, bench.run));
      imputeSeconds += filled.seconds;
      tables.push(await fitOnTrain(standardScaler(), filled.value));
    }

    const fits: Fit[] = [];
    for (const model of arm.variant === "multiple" ? FAST_MODELS : MODELS)
      fits.push(await fitModel(model, tables, arm, bench));
    return {
      trainCounts: classCounts(table.train),
      labels: table.test.labels,
      imputeSeconds,
      fits,
    };
  });
}
