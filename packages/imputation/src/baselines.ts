import { defineTransformer, type Factory, type Transformer } from "@fraudkit/core";
import { z } from "zod";
import { type Baseline, fillColumn, fitBaseline, roundOption, type Statistic } from "./gaps.ts";

const options = z.object({ round: roundOption });

type BaselineFactory = Factory<z.input<typeof options>, Transformer<Baseline>>;

function baselineImputer(statistic: Statistic): BaselineFactory {
  return defineTransformer({
    name: `${statistic}-imputer`,
    role: "imputer",
    summary: `Fills each gap with its column's ${statistic}`,
    options,
    traits: { gaps: true },
    fit: (data, { round }, run): Baseline => fitBaseline(data, statistic, round, run),
    mapper:
      ({ fills, round }) =>
      ({ columns }) =>
        columns.map((column, index) => fillColumn(column, fills[index], round)),
  });
}

/** Fills numbers with their column's training mean, and categories with its mode. */
export const meanImputer: BaselineFactory = baselineImputer("mean");

/** Fills numbers with their column's training median, and categories with its mode. */
export const medianImputer: BaselineFactory = baselineImputer("median");

/** Fills every column with its most frequent training value; of several, the smallest. */
export const modeImputer: BaselineFactory = baselineImputer("mode");
