import type { RandomStream } from "@fraudkit/core";
import type { Condition } from "../generator/types.ts";
import type { CategoryCoding, Coding, EncodedColumn } from "./encoding.ts";

/** One category of one column. Its index is its place in the conditional vector. */
export interface Slot {
  readonly index: number;
  readonly column: number;
  readonly coding: CategoryCoding;
  readonly position: number;
  readonly count: number;
}

export function slotsOf(codings: readonly Coding[]): Slot[] {
  return codings
    .flatMap((coding, column) =>
      coding.kind === "category"
        ? Array.from(coding.counts, (count, position) => ({ column, coding, position, count }))
        : [],
    )
    .map((slot, index) => ({ ...slot, index }));
}

/** Draws a column uniformly, and then one of its categories in proportion to `weigh(count)`. */
export function slotDrawer(
  slots: readonly Slot[],
  weigh: (count: number) => number,
  random: RandomStream,
): () => Slot {
  const columns = slots
    .filter(({ position }) => position === 0)
    .map(({ index, coding }) => {
      let total = 0;
      return { first: index, totals: coding.counts.map((count) => (total += weigh(count))) };
    });
  return () => {
    const { first, totals } = columns[random.integer(columns.length)];
    const target = random.uniform() * totals[totals.length - 1];
    return slots[first + totals.findIndex((total) => total >= target)];
  };
}

/** The slot of the rarest wanted category: rejection finds the commoner ones more easily. */
export function wantedSlot(
  slots: readonly Slot[],
  conditions: readonly Condition[],
): Slot | undefined {
  return slots
    .filter((slot) =>
      conditions.some(
        ({ column, code }) => column === slot.column && code === slot.coding.codes[slot.position],
      ),
    )
    .sort((a, b) => a.count - b.count)[0];
}

/** For each slot, the training rows that have its category. */
export function rowsBySlot(
  slots: readonly Slot[],
  columns: readonly EncodedColumn[],
): Int32Array[] {
  const rows = slots.map(({ count }) => new Int32Array(count));
  const filled = new Int32Array(slots.length);
  for (const { index: first, column } of slots.filter(({ position }) => position === 0)) {
    const { positions } = columns[column];
    for (let row = 0; row < positions.length; row++) {
      const slot = first + positions[row];
      rows[slot][filled[slot]++] = row;
    }
  }
  return rows;
}

/** Writes each row's conditional vector into a matrix, from column `start` on. */
export function markSlots(
  matrix: Float32Array,
  stride: number,
  start: number,
  drawn: readonly Slot[],
): Float32Array {
  for (let row = 0; row < drawn.length; row++) matrix[row * stride + start + drawn[row].index] = 1;
  return matrix;
}
