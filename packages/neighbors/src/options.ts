import { checkValues, type Features, InputError } from "@fraudkit/core";
import { z } from "zod";

export interface SearchOptions {
  /** How many neighbours to find for each query. */
  readonly neighbors: number;
  /** "range" divides each number column by its range among the rows searched. @default "none" */
  readonly scale?: "none" | "range";
  /** The distance between two rows that differ in one category and nothing else. @default 1 */
  readonly mismatch?: number;
}

export const searchSchema = z.object({
  neighbors: z.int().min(1).describe("Neighbours to find for each query"),
  scale: z.enum(["none", "range"]).default("none").describe("How number columns are scaled"),
  mismatch: z.number().min(0).max(1e40).default(1).describe("Distance of one differing category"),
});

export type Metric = Omit<z.output<typeof searchSchema>, "neighbors">;

/** @throws {InputError} If a distance is undefined, or fewer than `neighbors` rows are available. */
export function checkSearch(
  name: string,
  tables: readonly Features[],
  neighbors: number,
  available: number,
): void {
  if (tables[0].columns.length === 0) throw new InputError(`${name}: the data has no columns.`);
  if (neighbors > available) {
    throw new InputError(
      `${name}: ${neighbors} neighbors were asked for, but there are only ` +
        `${Math.max(0, available)} rows to choose from. Ask for fewer.`,
    );
  }
  for (const { columns } of tables) checkValues({ name, traits: { gaps: false } }, columns);
}
