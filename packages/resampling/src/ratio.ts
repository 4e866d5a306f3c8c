import { classCounts, type Dataset, type RunOptions } from "@fraudkit/core";
import { z } from "zod";

export type Label = 0 | 1;

export const CLASS_NAMES = ["legitimate", "fraud"] as const;

export const ratioRange = z.number().gt(0).max(1);

/** The `ratio` option of every sampler. */
export const ratioOption = ratioRange
  .default(1)
  .describe("Minority rows for each majority row, after resampling");

interface Imbalance {
  /** The smaller class, or fraud when they are equal. */
  readonly label: Label;
  readonly minority: number;
  readonly majority: number;
}

export function imbalanceOf(data: Pick<Dataset, "labels">): Imbalance {
  const { legitimate, fraud } = classCounts(data);
  return fraud <= legitimate
    ? { label: 1, minority: fraud, majority: legitimate }
    : { label: 0, minority: legitimate, majority: fraud };
}

export interface Shortfall {
  /** The minority class. */
  readonly label: Label;
  /** The rows it lacks, or 0 if the ratio is already met. */
  readonly count: number;
}

/** What over-sampling must add to reach `ratio`. The count is rounded down, as in imbalanced-learn. */
export function shortfall(data: Pick<Dataset, "labels">, ratio: number): Shortfall {
  const { label, minority, majority } = imbalanceOf(data);
  return { label, count: Math.max(0, Math.trunc(ratio * majority - minority)) };
}

export function unchanged(name: string, data: Dataset, ratio: number, run: RunOptions): Dataset {
  const { minority, majority } = imbalanceOf(data);
  run.onNotice?.(
    `${name}: ${minority} rows against ${majority} already meet the ratio ${ratio}, so the ` +
      "classes keep their sizes.",
  );
  return data;
}
