import { gradientBoosting } from "@fraudkit/classifiers";
import {
  type Classifier,
  classCounts,
  type Dataset,
  type Model,
  methodOption,
  parseOptions,
} from "@fraudkit/core";
import { z } from "zod";
import type { StreamLearner, StreamView } from "./test-then-train.ts";

export const minClassRowsOption = z
  .int()
  .min(2)
  .default(10)
  .describe("The verified rows of each class that training waits for");

export const windowOption = z.int().min(2).describe("The latest verified rows to train on");

export function hasEnoughOfEachClass(data: Dataset, minClassRows: number): boolean {
  const { legitimate, fraud } = classCounts(data);
  return Math.min(legitimate, fraud) >= minClassRows;
}

/** The latest verified rows. The window doubles until it has enough of each class, if it can. */
export function trainingWindow(
  view: StreamView,
  window: number,
  minClassRows: number,
): Dataset | undefined {
  for (let rows = window; ; rows *= 2) {
    const data = view.verified(rows);
    if (hasEnoughOfEachClass(data, minClassRows)) return data;
    if (rows >= view.verifiedCount) return undefined;
  }
}

const frozenOptions = z.object({
  classifier: methodOption<Classifier>("classifier")
    .default(() => gradientBoosting())
    .describe("The classifier to fit"),
  minClassRows: minClassRowsOption,
});

const retrainingOptions = frozenOptions.extend({
  window: windowOption.default(Number.MAX_SAFE_INTEGER),
  every: z.int().min(1).default(1).describe("New labels to wait for between two fits"),
});

/** Fits anew on the latest verified rows, whenever enough new labels have arrived. */
export function periodicRetraining(given?: z.input<typeof retrainingOptions>): StreamLearner {
  const { classifier, window, every, minClassRows } = parseOptions(
    "periodicRetraining",
    retrainingOptions,
    given,
  );
  return {
    start() {
      let model: Model | undefined;
      let fittedAt = 0;
      return async (view, run) => {
        if (model && view.verifiedCount - fittedAt < every) return model;
        const data = trainingWindow(view, window, minClassRows);
        if (data) model = await classifier.fit(data, run);
        fittedAt = view.verifiedCount;
        return model;
      };
    },
  };
}

/** Fits once, as soon as it can, and never again: the baseline that drift wears out. */
export function frozenModel(given?: z.input<typeof frozenOptions>): StreamLearner {
  return periodicRetraining({
    ...parseOptions("frozenModel", frozenOptions, given),
    every: Number.MAX_SAFE_INTEGER,
  });
}
