import type { Column } from "@fraudkit/core";
import { fillGaps } from "@fraudkit/kernels";
import type { TreeColumn } from "@fraudkit/trees";
import { type GapRows, splitByGaps } from "../gaps.ts";
import { type ColumnModel, type Draws, estimateColumn } from "./column-model.ts";

/** A table whose gaps hold provisional values, and which knows when each last changed. */
export class WorkingTable {
  readonly columns: TreeColumn[];
  readonly gaps: readonly GapRows[];
  /** Counts the refills so far. */
  clock = 0;
  readonly #given: readonly Column[];
  readonly #rowChangedAt: Int32Array;
  /** For each column, one entry for each gap. */
  readonly #gapChangedAt: readonly Int32Array[];
  readonly #lastRefill = new WeakMap<ColumnModel, number>();

  constructor(given: readonly Column[], fills: Float64Array) {
    this.#given = given;
    this.columns = given.map(({ kind, categories, values }, index) => ({
      kind,
      categories,
      values: fillGaps(values, fills[index]),
    }));
    this.gaps = given.map(({ values }) => splitByGaps(values));
    this.#rowChangedAt = new Int32Array(given[0].values.length);
    this.#gapChangedAt = this.gaps.map(({ missing }) => new Int32Array(missing.length));
  }

  /** Estimates a column's gaps anew, and says whether any changed. */
  refill(model: ColumnModel, draws?: Draws): boolean {
    const { missing } = this.gaps[model.column];
    // The same model gives the same answer for a row that has not changed since.
    const since = draws ? -1 : (this.#lastRefill.get(model) ?? -1);
    const rows = this.#changedAmong(missing, since);
    this.#lastRefill.set(model, ++this.clock);
    if (rows.length === 0) return false;
    const estimates = estimateColumn(model, this.columns, rows, draws);
    const { values } = this.columns[model.column];
    let changed = false;
    for (let i = 0, gap = 0; i < rows.length; i++) {
      if (values[rows[i]] === estimates[i]) continue;
      while (missing[gap] !== rows[i]) gap++;
      values[rows[i]] = estimates[i];
      this.#rowChangedAt[rows[i]] = this.clock;
      this.#gapChangedAt[model.column][gap] = this.clock;
      changed = true;
    }
    return changed;
  }

  /** Whether `input` has changed since `time` in any row where `target` is known. */
  hasChanged(input: number, target: number, time: number): boolean {
    const { missing } = this.gaps[input];
    const known = this.#given[target].values;
    const changedAt = this.#gapChangedAt[input];
    for (let gap = 0; gap < missing.length; gap++) {
      if (changedAt[gap] > time && !Number.isNaN(known[missing[gap]])) return true;
    }
    return false;
  }

  #changedAmong(rows: Int32Array, since: number): Int32Array {
    const changedAt = this.#rowChangedAt;
    const changed = new Int32Array(rows.length);
    let count = 0;
    for (let i = 0; i < rows.length; i++)
      if (changedAt[rows[i]] > since) changed[count++] = rows[i];
    return changed.subarray(0, count);
  }
}
