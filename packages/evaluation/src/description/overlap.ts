import { classCounts, type Dataset, gather, parseOptions, type RunOptions } from "@fraudkit/core";
import { findBorderRows } from "@fraudkit/neighbors";
import { z } from "zod";
import { countBothClasses } from "../inputs.ts";

const overlapOptions = z.object({
  neighbors: z.int().min(1).default(5).describe("Nearest rows to look at"),
});

/** Shares of rows that have the other class among their nearest neighbours. */
export interface Overlap {
  readonly overall: number;
  /** The one to read when fraud is rare, since `overall` is then tiny whatever the overlap. */
  readonly fraud: number;
  readonly legitimate: number;
}

/**
 * The degree of class overlap of Mercier and others. Distances scale each number by its column's
 * range, and count a differing category as 1.
 *
 * @throws {InputError} If a class is absent or a number is missing.
 */
export async function degOver(
  data: Dataset,
  options?: z.input<typeof overlapOptions>,
  run?: RunOptions,
): Promise<Overlap> {
  const { neighbors } = parseOptions("degOver", overlapOptions, options);
  const all = countBothClasses("degOver", { labels: data.labels });
  const { rows } = await findBorderRows(data, { neighbors, scale: "range" }, run);
  const overlapping = classCounts({ labels: gather(data.labels, rows) });
  return {
    overall: rows.length / data.rowCount,
    fraud: overlapping.fraud / all.fraud,
    legitimate: overlapping.legitimate / all.legitimate,
  };
}
