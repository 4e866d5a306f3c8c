import { crc32 } from "node:zlib";
import type { RunOptions } from "@fraudkit/core";
import { quoted } from "../values/text.ts";
import { checkLimit, LIMITS, SHARE_BEFORE_COUNTING } from "./limits.ts";
import type { ReadSettings } from "./options.ts";
import type { PlannedColumn } from "./plan.ts";
import { readRows } from "./rows.ts";
import { lineCounts } from "./sources/decode.ts";
import { isRereadable } from "./sources/source.ts";

/** 32 MiB of bits, in which about 1% of the texts at the limit fall on a bit that is taken. */
const BITS = 2 ** 28;

/** Refuses a text column with too many different values, before it holds most of them. */
export class DistinctGuard {
  readonly #path: string;
  readonly #settings: ReadSettings;
  readonly #run: RunOptions;
  readonly #counted = new Set<PlannedColumn>();
  #isLong?: boolean;

  constructor(path: string, settings: ReadSettings, { signal }: RunOptions) {
    this.#path = path;
    this.#settings = settings;
    this.#run = { signal };
  }

  /** Reads ahead in any column that has reached a twentieth of the limit. */
  async check(columns: Iterable<PlannedColumn>, totalRows?: number): Promise<void> {
    for (const column of columns) {
      const isLarge = column.builder.distinctCount >= SHARE_BEFORE_COUNTING * LIMITS.categories;
      if (!isLarge || this.#counted.has(column)) continue;
      this.#counted.add(column);
      this.#isLong ??= totalRows ? totalRows > LIMITS.categories : await this.#hasManyLines();
      if (this.#isLong) await this.#count(column);
    }
  }

  async #hasManyLines(): Promise<boolean> {
    if (!(await isRereadable(this.#path))) return false;
    for await (const lines of lineCounts(this.#path, this.#run)) {
      if (lines > LIMITS.categories) return true;
    }
    return false;
  }

  /** Different hashes come from different texts, so this count is never too high. */
  async #count({ name, position }: PlannedColumn): Promise<void> {
    const seen = new Uint8Array(BITS / 8);
    let distinct = 0;
    for await (const { rows } of readRows(this.#path, this.#settings, this.#run)) {
      for (const row of rows) {
        const bit = crc32(row[position]) & (BITS - 1);
        distinct += 1 - ((seen[bit >> 3] >> (bit & 7)) & 1);
        seen[bit >> 3] |= 1 << (bit & 7);
      }
      checkLimit(`${this.#path}, column ${quoted(name)}`, "categories", distinct);
    }
  }
}
