import {
  classCounts,
  type Dataset,
  type RunOptions,
  rowRange,
  type Transformer,
  takeRows,
} from "@fraudkit/core";
import { labelEncoder, stackDatasets, stratifiedSample, stratifiedSplit } from "@fraudkit/data";
import { imputeWithLabel } from "@fraudkit/imputation";
import type { Bench } from "../protocol.ts";
import { type Arm, SOURCES, type Source } from "./grid.ts";
import { SAMPLE_COUNTS } from "./paper.ts";

export const TEST_FRACTION = 0.2;
const QUICK_SHARE = 0.2;

export type Halves = Readonly<Record<"train" | "test", Dataset>>;

export async function fitOnTrain(
  step: Transformer,
  { train, test }: Halves,
  run?: RunOptions,
): Promise<Halves> {
  const fitted = await step.fit(train, run);
  return { train: await fitted.transform(train, run), test: await fitted.transform(test, run) };
}

/** Under-sampled to the paper's counts, or in their proportion if there are fewer frauds. */
async function sampleAndSplit(source: Source, { seed, mode }: Arm, bench: Bench): Promise<Halves> {
  const data = await bench.load(source);
  const wanted = SAMPLE_COUNTS[source];
  const share = Math.min(bench.quick ? QUICK_SHARE : 1, classCounts(data).fraud / wanted.fraud);
  const counts = {
    legitimate: Math.round(share * wanted.legitimate),
    fraud: Math.round(share * wanted.fraud),
  };
  const split = stratifiedSplit(stratifiedSample(data, { counts, seed }), {
    testFraction: TEST_FRACTION,
    keepDuplicatesTogether: mode === "leak-free",
    seed,
  });
  return fitOnTrain(labelEncoder(), split);
}

/** Each source is split on its own, so that a row is a test row both alone and merged. */
export async function tableOf(arm: Arm, bench: Bench): Promise<Halves> {
  if (arm.dataset !== "merged") return sampleAndSplit(arm.dataset, arm, bench);
  const parts = await Promise.all(SOURCES.map((source) => sampleAndSplit(source, arm, bench)));
  return {
    train: stackDatasets(parts.map(({ train }) => train)),
    test: stackDatasets(parts.map(({ test }) => test)),
  };
}

export function imputesBeforeSplit({ mode, dataset }: Arm): boolean {
  return mode === "published" && dataset === "merged";
}

export async function impute(
  imputer: Transformer,
  halves: Halves,
  arm: Arm,
  run?: RunOptions,
): Promise<Halves> {
  if (!imputesBeforeSplit(arm)) return fitOnTrain(imputer, halves, run);
  const whole = stackDatasets([halves.train, halves.test]);
  const filled =
    arm.variant === "without-label"
      ? await (await imputer.fit(whole, run)).transform(whole, run)
      : await imputeWithLabel(imputer, whole, run);
  const cut = halves.train.rowCount;
  return {
    train: takeRows(filled, rowRange(0, cut)),
    test: takeRows(filled, rowRange(cut, filled.rowCount)),
  };
}
