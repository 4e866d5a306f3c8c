import { type Dataset, defineSampler, type RunOptions } from "@fraudkit/core";
import { findBorderRows } from "@fraudkit/neighbors";
import { z } from "zod";
import { checkRowCount, mismatchOf, neighborsRange } from "../neighborhood.ts";
import { classesOption, editedLabel, removeRows } from "./remove-rows.ts";

const name = "edited-nearest-neighbors";

export const editingOptions = z.object({
  neighbors: neighborsRange.default(3).describe("Nearest rows that judge each row"),
  rule: z
    .enum(["all", "mode"])
    .default("all")
    .describe('A row stays if "all" its neighbours share its class, or if their "mode" does'),
  classes: classesOption,
});

/** The rows that their neighbours vote out. All are judged at once, on the unedited data. */
export async function outvotedRows(
  data: Dataset,
  { neighbors, rule, classes }: z.output<typeof editingOptions>,
  mismatch: number,
  run: RunOptions,
): Promise<Int32Array> {
  const search = { neighbors, mismatch, label: editedLabel(data, classes) };
  const { rows, indices } = await findBorderRows(data, search, run);
  if (rule === "all") return rows;
  return rows.filter((row, query) => {
    const list = indices.subarray(query * neighbors, (query + 1) * neighbors);
    const frauds = list.reduce((sum, neighbor) => sum + data.labels[neighbor], 0);
    // A tied vote goes to the legitimate class, as in imbalanced-learn.
    return Number(2 * frauds > neighbors) !== data.labels[row];
  });
}

/** Edited nearest neighbours (Wilson, 1972). The remaining rows stay in order. */
export const editedNearestNeighbors = defineSampler({
  name,
  summary: "Drops majority rows whose neighbours disagree with them",
  options: editingOptions,
  traits: { gaps: false },
  async resample(data, options, run) {
    checkRowCount(name, "neighbors", options.neighbors, data);
    return removeRows(name, data, await outvotedRows(data, options, mismatchOf(data), run));
  },
});
