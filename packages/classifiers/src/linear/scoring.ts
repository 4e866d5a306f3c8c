import type { Features, ValueCheck } from "@fraudkit/core";
import { copyInto, inStretches, kernels, roundUp, withArena } from "@fraudkit/kernels";

/** The margins of this many rows stay in the second-level cache while the columns pass by. */
const SLAB_ROWS = 16_384;

export interface LinearModel {
  /** The change in the log-odds of fraud for one unit of each column. */
  readonly coefficients: Float64Array;
  readonly intercept: number;
}

export function linearScores(
  { coefficients, intercept }: LinearModel,
  { rowCount, columns }: Features,
  check: ValueCheck,
): Float64Array {
  const raw = kernels();
  const scores = new Float64Array(rowCount);
  withArena((arena) => {
    const loaded = arena.copy(coefficients).byteOffset;
    const margins = arena.uninitialized(Float64Array, roundUp(Math.min(rowCount, SLAB_ROWS), 8));
    for (let first = 0; first < rowCount; first += SLAB_ROWS) {
      const end = Math.min(rowCount, first + SLAB_ROWS);
      raw.columnsClear(margins.byteOffset, margins.byteLength);
      let place = 0;
      for (const { kind, categories, values } of columns) {
        const count = categories?.length ?? 1;
        const slab = first > 0 || end < values.length ? values.subarray(first, end) : values;
        inStretches(slab, (address, length, start) => {
          const own = margins.byteOffset + 8 * start;
          if (kind === "category")
            raw.linearAddCodes(address, length, loaded + 8 * place, count, own);
          else check(raw.linearAddNumbers(address, length, coefficients[place], own));
        });
        place += count;
      }
      raw.linearProbabilities(margins.byteOffset, end - first, intercept);
      copyInto(scores, margins.subarray(0, end - first), first);
    }
  });
  return scores;
}
