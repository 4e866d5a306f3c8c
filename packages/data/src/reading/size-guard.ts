import { stat } from "node:fs/promises";
import { checkpoint, type RunOptions } from "@fraudkit/core";
import { checkLimit, LIMITS } from "./limits.ts";
import { byteChunks, isGzipped } from "./sources/decode.ts";
import type { Records } from "./sources/source.ts";

/** Gzipped text does not state its size, so it is counted once this share of a limit is held. */
const SHARE_BEFORE_COUNTING = 0.05;
const COUNTED_CHUNK_BYTES = 2 ** 19;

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
    if (gzipped && rowCount < SHARE_BEFORE_COUNTING * mostRows) return;
    this.#isSettled = true;
    const stats = await stat(this.#path);
    // A cell takes at least one byte, so most files are too small to need counting.
    if (stats.isFile() && (gzipped || stats.size / width > mostRows)) {
      await this.#countLines(firstDataRow, width);
    }
  }

  #checkRows(rowCount: number, width: number): void {
    checkLimit(this.#path, "rows", rowCount);
    checkLimit(this.#path, "cells", rowCount * width);
  }

  async #countLines(firstDataRow: number, width: number): Promise<void> {
    let rowCount = 1 - firstDataRow;
    for await (const bytes of byteChunks(this.#path, COUNTED_CHUNK_BYTES)) {
      await checkpoint(this.#run);
      const text = bytes.toString("latin1");
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) rowCount++;
      this.#checkRows(rowCount, width);
    }
  }
}
