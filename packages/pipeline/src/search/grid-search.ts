import { parseOptions } from "@fraudkit/core";
import { z } from "zod";
import { concurrencyOption, type Point, type Search, searchWith } from "./search.ts";
import { type Dimension, USUAL_STEPS } from "./space.ts";

const gridOptions = z.object({ concurrency: concurrencyOption });

function positionsOf(dimension: Dimension): number[] {
  if (dimension.kind === "choice") {
    return dimension.values.map((_, index, { length }) => (index + 0.5) / length);
  }
  const { steps = USUAL_STEPS } = dimension;
  return Array.from({ length: steps }, (_, index) => index / (steps - 1));
}

function gridOf(dimensions: readonly Dimension[]): Point[] {
  return dimensions.reduce<Point[]>(
    (points, dimension) =>
      points.flatMap((point) => positionsOf(dimension).map((position) => [...point, position])),
    [[]],
  );
}

/** Tries every combination: all of each choice's values, and `steps` values of each range. */
export function gridSearch(options?: z.input<typeof gridOptions>): Search {
  const { concurrency } = parseOptions("gridSearch", gridOptions, options);
  return searchWith(
    {
      budget: (dimensions) => gridOf(dimensions).length,
      explore: (dimensions, evaluate) => evaluate(gridOf(dimensions)),
    },
    concurrency,
  );
}
