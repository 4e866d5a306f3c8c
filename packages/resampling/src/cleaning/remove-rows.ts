import { type Dataset, InputError, rowsWhere, takeRows } from "@fraudkit/core";
import { z } from "zod";
import { CLASS_NAMES, imbalanceOf, type Label } from "../ratio.ts";

export const classesOption = z
  .enum(["majority", "both"])
  .default("majority")
  .describe("The classes that may lose rows");

/** The one class that may lose rows, or `undefined` when both may. */
export function editedLabel(
  data: Dataset,
  classes: z.output<typeof classesOption>,
): Label | undefined {
  if (classes === "both") return undefined;
  return imbalanceOf(data).label === 1 ? 0 : 1;
}

/** @throws {InputError} If a class would vanish, which leaves nothing to learn. */
export function removeRows(name: string, data: Dataset, rows: Int32Array): Dataset {
  const isRemoved = new Uint8Array(data.rowCount);
  for (const row of rows) isRemoved[row] = 1;
  const cleaned = takeRows(data, rowsWhere(isRemoved, 0));
  const { label, minority } = imbalanceOf(cleaned);
  if (minority === 0) {
    throw new InputError(
      `${name}: the classes overlap so much that cleaning would remove every ` +
        `${CLASS_NAMES[label]} row. Use a sampler that does not clean, or fewer neighbors.`,
    );
  }
  return cleaned;
}
