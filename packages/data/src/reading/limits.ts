import { InputError } from "@fraudkit/core";

/** What the readers refuse. Reading in batches has no limit on rows or cells. */
export const LIMITS = {
  rows: 20_000_000,
  columns: 10_000,
  cells: 250_000_000,
  categories: 7_000_000,
  cellCharacters: 1_000_000,
  rowCharacters: 4_000_000,
  /** For formats that are held in memory whole: xlsx, ARFF, and one row group of Parquet. */
  wholeFileBytes: 500 * 2 ** 20,
} as const;

/** Once this share of a limit is held, the rest of the file is counted without being held. */
export const SHARE_BEFORE_COUNTING = 0.05;

/** A decoded cell takes at least this much memory, however small it is on disk. */
export const BYTES_PER_CELL = 8;

const DESCRIPTIONS: Readonly<Record<keyof typeof LIMITS, readonly [string, string]>> = {
  rows: ["rows", "Use a sample, or a shorter period"],
  columns: ["columns", "Remove some, or check --delimiter"],
  cells: ["cells", "Use fewer rows or columns"],
  categories: ["different values", "If it is an id, remove the column"],
  cellCharacters: ["characters in one cell", "Check for a quote that is never closed"],
  rowCharacters: ["characters in one row", "Check for a quote that is never closed"],
  wholeFileBytes: ["bytes once unzipped", "Save it as CSV"],
};

/** @throws {InputError} If `size` is past the limit. `where` names the file, row or column. */
export function checkLimit(where: string, limit: keyof typeof LIMITS, size: number): void {
  if (size <= LIMITS[limit]) return;
  const [unit, remedy] = DESCRIPTIONS[limit];
  throw new InputError(
    `${where}: there are more than ${LIMITS[limit].toLocaleString("en-US")} ${unit}, which is ` +
      `the limit. ${remedy}.`,
  );
}
