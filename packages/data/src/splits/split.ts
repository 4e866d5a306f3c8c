import { type Dataset, takeRows } from "@fraudkit/core";
import { z } from "zod";

export interface Split {
  readonly train: Dataset;
  readonly test: Dataset;
  /** Indices into the dataset that was split. */
  readonly trainRows: Int32Array;
  readonly testRows: Int32Array;
}

export const testFractionOption = z
  .number()
  .gt(0)
  .lt(1)
  .default(0.2)
  .describe("Share of the rows to test on");

export const foldsOption = z.int().min(2).max(1000).default(5).describe("Number of folds");

/** Each side is copied when first used, so a caller who needs one fold pays for one. */
export function splitAt(data: Dataset, trainRows: Int32Array, testRows: Int32Array): Split {
  let train: Dataset | undefined;
  let test: Dataset | undefined;
  return {
    get train() {
      train ??= takeRows(data, trainRows);
      return train;
    },
    get test() {
      test ??= takeRows(data, testRows);
      return test;
    },
    trainRows,
    testRows,
  };
}
