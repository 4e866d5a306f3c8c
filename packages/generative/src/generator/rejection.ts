import { checkpoint, deriveSeed, InputError, type RunOptions, rowRange } from "@fraudkit/core";
import type { DrawRequest } from "./types.ts";

const BLOCK_ROWS = 8192;
/** Sampling gives up when fewer than one row in this many meets the conditions. */
const MOST_TRIES_A_ROW = 1000;
const FEWEST_TRIES = 20_000;

/** Draws block after block, and keeps the rows that meet every condition. */
export async function drawMatchingRows(
  owner: string,
  columnCount: number,
  { rowCount, seed, conditions }: DrawRequest,
  draw: (request: DrawRequest) => Float64Array[] | Promise<Float64Array[]>,
  run: RunOptions,
): Promise<Float64Array[]> {
  const columns = Array.from({ length: columnCount }, () => new Float64Array(rowCount));
  let kept = 0;
  let tried = 0;
  for (let block = 0; kept < rowCount; block++) {
    if (tried >= Math.max(FEWEST_TRIES, kept * MOST_TRIES_A_ROW)) {
      throw new InputError(
        `${owner}: only ${kept} of ${tried} sampled rows met the condition. ` +
          "Ask for fewer or commoner categories, or train for more epochs.",
      );
    }
    const triesARow = (tried + 1) / (kept + 1);
    const size = Math.min(BLOCK_ROWS, Math.ceil((rowCount - kept) * triesARow));
    const drawn = await draw({
      rowCount: size,
      seed: deriveSeed(seed, "block", block),
      conditions,
    });
    const matching = conditions
      .reduce(
        (rows, { column, code }) => rows.filter((row) => drawn[column][row] === code),
        rowRange(0, size),
      )
      .subarray(0, rowCount - kept);
    for (const [index, values] of columns.entries()) {
      const source = drawn[index];
      for (let i = 0; i < matching.length; i++) values[kept + i] = source[matching[i]];
    }
    kept += matching.length;
    tried += size;
    await checkpoint(run, { stage: "rows", done: kept, total: rowCount });
  }
  return columns;
}
