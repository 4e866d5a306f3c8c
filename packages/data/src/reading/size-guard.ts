import { stat } from "node:fs/promises";
import { type RunOptions } from "@fraudkit/core";
import { checkLimit, LIMITS, SHARE_BEFORE_COUNTING } from "./limits.ts";
import { isGzipped, lineCounts } from "./sources/decode.ts";
import type { Records } from "./sources/source.ts";

/** Keeps a table that is held in memory within the limits on rows and cells. */
export class SizeGuard {
  readonly #path: string;
  readonly #run: RunOptions;
  #isSettled = false;

  constructor(path: string, run: RunOptions) {
    this.#path = path;
    this.#run = run;
  }

  /** @throws {InputError} As soon as the file is known to be too large, which is seldom late. */
  async check(records: Records, firstDataRow = 1, width = records.names?.length): Promise<void> {
    const rowCount = records.totalRows ?? records.firstRow + records.rows.length - firstDataRow;
    this.#checkRows(rowCount, width ?? 1);
    if (this.#isSettled || width === undefined || records.delimiter === undefined) return;
    const mostRows = Math.min(LIMITS.rows, LIMITS.cells / width);
    const gzipped = isGzipped(this.#path);
    // Gzipped text does not state its size.
    if (gzipped && rowCount < SHARE_BEFORE_COUNTING * mostRows) return;
    this.#isSettled = true;
    const stats = await stat(this.#path);
    // A cell takes at least one byte, so most files are too small to need counting.
    if (stats.isFile() && (gzipped || stats.size / width > mostRows)) {
      for await (const lines of lineCounts(this.#path, this.#run)) {
        this.#checkRows(lines + 1 - firstDataRow, width);
      }
    }
  }

  #checkRows(rowCount: number, width: number): void {
    checkLimit(this.#path, "rows", rowCount);
    checkLimit(this.#path, "cells", rowCount * width);
  }
}
