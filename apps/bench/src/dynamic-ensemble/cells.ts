import type { Results } from "../protocol.ts";
import type { ComparisonCell, ComparisonDetails } from "./comparison.ts";
import type { DriftCell, DriftDetails } from "./drift.ts";
import type { RivalsCell } from "./rivals.ts";

export type Cell = ComparisonCell | RivalsCell | DriftCell;
export type Details = ComparisonDetails | DriftDetails | undefined;
export type Study = Results<Cell, Details>;

export function comparisonsOf(
  { cells }: Study,
  dataset: string,
): (ComparisonDetails & { seed: number })[] {
  return cells.flatMap(({ cell, details }) =>
    cell.dataset === dataset && details?.part === "comparison"
      ? { ...details, seed: cell.seed }
      : [],
  );
}

export function streamsOf({ cells }: Study, dataset: string): DriftDetails[] {
  return cells.flatMap(({ cell, details }) =>
    cell.dataset === dataset && details?.part === "drift" ? details : [],
  );
}
