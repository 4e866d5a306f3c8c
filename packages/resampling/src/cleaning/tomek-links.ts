import { type Dataset, defineSampler, type RunOptions } from "@fraudkit/core";
import { findBorderRows, findNeighborsWithin } from "@fraudkit/neighbors";
import { z } from "zod";
import { mismatchOf } from "../neighborhood.ts";
import { imbalanceOf } from "../ratio.ts";
import { classesOption, editedLabel, removeRows } from "./remove-rows.ts";

const name = "tomek-links";

/** Both ends of every link. Each link has one end in the minority, so the search starts there. */
export async function linkedRows(
  data: Dataset,
  mismatch: number,
  run: RunOptions,
): Promise<Int32Array> {
  const search = { neighbors: 1, mismatch };
  const { label } = imbalanceOf(data);
  const { rows, indices: partners } = await findBorderRows(data, { ...search, label }, run);
  const { indices: returned } = await findNeighborsWithin(data, { ...search, rows: partners }, run);
  return Int32Array.from(
    [...rows].flatMap((row, i) => (returned[i] === row ? [row, partners[i]] : [])),
  );
}

/** Tomek links (1976): two rows of different classes, each the other's nearest neighbour. */
export const tomekLinks = defineSampler({
  name,
  summary: "Drops majority rows that are paired with a minority row",
  options: z.object({ classes: classesOption }),
  traits: { gaps: false },
  async resample(data, { classes }, run) {
    const linked = await linkedRows(data, mismatchOf(data), run);
    const label = editedLabel(data, classes);
    const removed = linked.filter((row) => label === undefined || data.labels[row] === label);
    return removeRows(name, data, removed);
  },
});
