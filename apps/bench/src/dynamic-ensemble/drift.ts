import { gradientBoosting } from "@fraudkit/classifiers";
import { classCounts, type Dataset } from "@fraudkit/core";
import { simulateTransactions } from "@fraudkit/data";
import {
  adaptivePool,
  fd,
  frozenModel,
  periodicRetraining,
  type StreamLearner,
  scBoost,
  testThenTrain,
} from "@fraudkit/ensembles";
import { averagePrecision, measure } from "@fraudkit/evaluation";
import type { Bench } from "../protocol.ts";
import { ulbInTimeOrder } from "./rivals.ts";
import { budgetFor, DAY, type Drift, HOUR } from "./settings.ts";

export interface DriftCell {
  readonly part: "drift";
  readonly dataset: string;
  /** Which simulated stream; ULB if there is none. */
  readonly drift?: Drift;
  readonly seed: number;
}

export interface DriftDetails {
  readonly part: "drift";
  /** For each learner, the average precision of each chunk; NaN where a chunk has one class. */
  readonly timelines: Readonly<Record<string, readonly number[]>>;
  /** When the drift changes, in chunks after the warm-up. */
  readonly changes: readonly number[];
}

interface Stream {
  readonly data: Dataset;
  readonly times: Float64Array;
  readonly delay: number;
  readonly changeTimes: readonly number[];
}

const WINDOW_CHUNKS = 3;

async function streamOf({ drift, seed }: DriftCell, bench: Bench): Promise<Stream> {
  if (!drift) return { ...(await ulbInTimeOrder(bench)), delay: 2 * HOUR, changeTimes: [] };
  return {
    ...simulateTransactions({ ...budgetFor(bench).stream, fraudShare: 0.02, drift, seed }),
    delay: 7 * DAY,
  };
}

function learnersFor(
  chunkRows: number,
  trees: number,
  seed: number,
): Record<string, StreamLearner> {
  const classifier = gradientBoosting({ trees, seed });
  const window = WINDOW_CHUNKS * chunkRows;
  return {
    frozen: frozenModel({ classifier }),
    retraining: periodicRetraining({ classifier, window }),
    "adaptive-pool": adaptivePool({ seed }),
    fd: fd({
      window,
      pendingRows: window,
      classifier: scBoost({ trees: Math.ceil(trees / 2), seed }),
    }),
  };
}

/** Test-then-train with late labels, which the paper claims to handle and does not measure. */
export async function runDrift(cell: DriftCell, bench: Bench): Promise<DriftDetails> {
  const { data, times, delay, changeTimes } = await streamOf(cell, bench);
  const { chunks: chunkCount, trees } = budgetFor(bench);
  const chunkRows = Math.ceil(data.rowCount / chunkCount);
  const warmUpRows = Math.ceil(chunkCount / 5) * chunkRows;
  const changeRows = changeTimes.map((change) =>
    Math.max(
      warmUpRows,
      times.findIndex((time) => time >= change),
    ),
  );
  const weights = cell.drift ? undefined : bench.naturalWeights(data.labels, "ulb");
  const timelines: Record<string, number[]> = {};
  for (const [model, learner] of Object.entries(learnersFor(chunkRows, trees, cell.seed))) {
    const { scores, chunks } = await testThenTrain(
      learner,
      data,
      { times, delay, chunkRows, warmUpRows },
      bench.run,
    );
    const precisionOf = (start: number, end = data.rowCount): number => {
      const labels = data.labels.subarray(start, end);
      if (Object.values(classCounts({ labels })).includes(0)) return Number.NaN;
      return averagePrecision(labels, scores.subarray(start, end), weights?.subarray(start, end));
    };
    const { metrics } = measure(data.labels.subarray(warmUpRows), scores.subarray(warmUpRows), {
      weights: weights?.subarray(warmUpRows),
    });
    const { precision, recall, f1 } = metrics;
    bench.record(
      {
        precision,
        recall,
        f1,
        "roc-auc": metrics["roc-auc"],
        "average-precision": metrics["average-precision"],
        ...(cell.drift && { "average-precision-after-drift": precisionOf(changeRows[0]) }),
      },
      { model, split: cell.drift ? "test" : "test-natural" },
    );
    timelines[model] = chunks.map(({ start, end }) => precisionOf(start, end));
  }
  return {
    part: "drift",
    timelines,
    changes: changeRows.map((row) => (row - warmUpRows) / chunkRows),
  };
}
