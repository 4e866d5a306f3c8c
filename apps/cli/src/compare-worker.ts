import { cellWorker } from "@fraudkit/experiments";
import { type Cell, COMPARISON_KEY, type Comparison, runCell } from "./compare/cell.ts";

function missing(): Comparison {
  throw new Error("The prepared rows are no longer in the output folder. Run the command again.");
}

export default cellWorker(async (cell: Cell, { shared }) =>
  runCell(cell, await shared(COMPARISON_KEY, missing)),
);
