import { type Classifier, fromSpec, type MethodSpec } from "@fraudkit/core";
import type { Split } from "@fraudkit/data";
import { evaluate } from "@fraudkit/evaluation";
import { type CellContext, type Curves, curvesOf, timed } from "@fraudkit/experiments";
import { bestF1Threshold, builtInMethods, crossValidate } from "@fraudkit/pipeline";
import { type Comparison, type Splitting, splitOf, tuningSplitOf } from "./comparison.ts";

/** One setup on one split. */
export interface Cell extends Splitting {
  readonly spec: MethodSpec;
  readonly repeat: number;
  readonly tunesThreshold: boolean;
}

/** It may go to other machines, so it holds nothing of a single row. */
export interface CellResult {
  readonly metrics: Readonly<Record<string, number>>;
  readonly testToTrain: number;
  readonly curves: Curves;
}

/** A worker's cells come split by split. Making one is as quick as reading it from shared work. */
let latest: { readonly repeat: number; readonly split: Split } | undefined;

async function tunedThreshold(classifier: Classifier, split: Split): Promise<number> {
  const [{ labels, scores }] = await crossValidate(classifier, [split]);
  return bestF1Threshold(labels, scores);
}

export async function runCell(cell: Cell, { provided }: CellContext): Promise<CellResult> {
  const { spec, repeat, tunesThreshold } = cell;
  const comparison = await provided<Comparison>("comparison");
  const classifier = fromSpec<Classifier>(spec, builtInMethods);
  if (latest?.repeat !== repeat) latest = { repeat, split: splitOf(comparison, cell, repeat) };
  const { train, test } = latest.split;
  const threshold = tunesThreshold
    ? await tunedThreshold(classifier, tuningSplitOf(comparison, cell, train))
    : 0.5;
  const { value: model, seconds } = await timed(() => classifier.fit(train));
  const { scores, metrics } = await evaluate(model, test, { threshold });
  return {
    metrics: { ...metrics, "fit-seconds": seconds },
    testToTrain: test.rowCount / train.rowCount,
    curves: curvesOf(test.labels, scores),
  };
}
