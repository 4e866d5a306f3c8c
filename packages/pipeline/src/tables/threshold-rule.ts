import { InputError } from "@fraudkit/core";
import { DAY } from "@fraudkit/data";
import { z } from "zod";
import {
  alertCountThreshold,
  lowestCostThreshold,
  minPrecisionThreshold,
} from "../decisions/thresholds.ts";
import type { ThresholdRule } from "../detector/design.ts";
import { bestF1Rule } from "../detector/detector.ts";
import type { TableLayout } from "../detector/state.ts";
import type { RowContext } from "./context.ts";
import { spanOf } from "./time-column.ts";

export const thresholdOptions = z.object({
  minPrecision: z
    .number()
    .gt(0)
    .max(1)
    .optional()
    .describe("Catch the most frauds at this precision"),
  alertsPerDay: z.number().positive().optional().describe("Flag this many rows a day on average"),
  reviewCost: z
    .number()
    .min(0)
    .optional()
    .describe("What a review costs, against a fraud's amount"),
});

function daysCovered(times: Float64Array): number {
  // Dates without a time of day cover their last day too.
  return spanOf(times) / DAY + (times.every((time) => time % DAY === 0) ? 1 : 0);
}

/** @throws {InputError} If several rules are given, or one lacks the column that it needs. */
export function thresholdRule(
  { minPrecision, alertsPerDay, reviewCost }: z.output<typeof thresholdOptions>,
  layout: TableLayout,
  contextOf: (rows: Int32Array) => RowContext,
): ThresholdRule {
  if ([minPrecision, alertsPerDay, reviewCost].filter((goal) => goal !== undefined).length > 1) {
    throw new InputError("Give only one of --min-precision, --alerts-per-day and --review-cost.");
  }
  if (minPrecision !== undefined)
    return ({ labels, scores }) => minPrecisionThreshold(labels, scores, minPrecision);
  if (alertsPerDay !== undefined) {
    if (!layout.history) throw new InputError("--alerts-per-day needs --time.");
    return ({ labels, scores }, rows) =>
      alertCountThreshold(
        labels,
        scores,
        alertsPerDay * daysCovered(contextOf(rows).times as Float64Array),
      );
  }
  if (reviewCost !== undefined) {
    if (layout.amount === undefined) throw new InputError("--review-cost needs --amount.");
    return ({ labels, scores }, rows) =>
      lowestCostThreshold(labels, scores, {
        missCost: contextOf(rows).stakes as Float64Array,
        reviewCost,
      });
  }
  return bestF1Rule;
}
