import type { Column } from "@fraudkit/core";
import { duplicateGroups } from "@fraudkit/data";
import { totalsOf } from "@fraudkit/kernels";

/** Codes and other whole numbers in a short range are ticked off, far quicker than they are hashed. */
function distinctInRange(values: Float64Array, lowest: number, length: number): number {
  const isSeen = new Uint8Array(length);
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) isSeen[(values[row] - lowest) | 0] = 1;
  }
  return isSeen.reduce((sum, seen) => sum + seen, 0);
}

export function distinctCount(column: Column): number {
  const { values } = column;
  const { count: known, lowest, highest } = totalsOf(values);
  if (column.kind !== "number" && known > 0 && highest - lowest < known)
    return distinctInRange(values, lowest, highest - lowest + 1);
  const firstRows = duplicateGroups({ rowCount: values.length, columns: [column] });
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (firstRows[row] === row && !Number.isNaN(values[row])) count++;
  }
  return count;
}

export function gapCount({ values }: Column): number {
  return values.length - totalsOf(values).count;
}

/** A column's different values as text, so that the card 596 and the card "596" are one. */
export function distinctTexts({ categories, values }: Column): readonly string[] {
  return categories ?? Array.from(new Set(values), String);
}
