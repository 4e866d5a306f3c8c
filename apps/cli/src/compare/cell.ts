import {
  type Classifier,
  type Dataset,
  type Features,
  fromSpec,
  type MethodSpec,
} from "@fraudkit/core";
import type { Split } from "@fraudkit/data";
import { evaluate } from "@fraudkit/evaluation";
import { type Curves, curvesOf, timed } from "@fraudkit/experiments";
import {
  bestF1Threshold,
  builtInMethods,
  crossValidate,
  splitterFor,
  type TableLayout,
} from "@fraudkit/pipeline";

/** What every cell shares. */
export interface Comparison {
  readonly data: Dataset;
  /** The table's time column, if it has one. */
  readonly clock: Features;
  readonly history: TableLayout["history"];
  readonly repeats: number;
  readonly seed: number;
}

export interface Cell {
  readonly spec: MethodSpec;
  readonly repeat: number;
  readonly tunesThreshold: boolean;
}

export interface CellResult {
  readonly metrics: Readonly<Record<string, number>>;
  readonly testToTrain: number;
  readonly curves: Curves;
}

export const COMPARISON_KEY = "comparison";

export function splitOf(
  { data, clock, history, repeats, seed }: Comparison,
  repeat: number,
): Split {
  const splitter = splitterFor(clock, { history });
  return history
    ? splitter.folds(data, repeats, seed)[repeat]
    : splitter.holdOut(data, seed + repeat);
}

async function tunedThreshold(
  classifier: Classifier,
  train: Dataset,
  { clock, history, seed }: Comparison,
): Promise<number> {
  const [{ labels, scores }] = await crossValidate(classifier, [
    splitterFor(clock, { history }).holdOut(train, seed),
  ]);
  return bestF1Threshold(labels, scores);
}

export async function runCell(
  { spec, repeat, tunesThreshold }: Cell,
  comparison: Comparison,
): Promise<CellResult> {
  const classifier = fromSpec<Classifier>(spec, builtInMethods);
  const { train, test } = splitOf(comparison, repeat);
  const threshold = tunesThreshold ? await tunedThreshold(classifier, train, comparison) : 0.5;
  const { value: model, seconds } = await timed(() => classifier.fit(train));
  const { scores, metrics } = await evaluate(model, test, { threshold });
  return {
    metrics: { ...metrics, "fit-seconds": seconds },
    testToTrain: test.rowCount / train.rowCount,
    curves: curvesOf(test.labels, scores),
  };
}
