import type { Column } from "@fraudkit/core";
import { duplicateGroups } from "@fraudkit/data";

export function distinctCount(column: Column): number {
  const { values } = column;
  const firstRows = duplicateGroups({ rowCount: values.length, columns: [column] });
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (firstRows[row] === row && !Number.isNaN(values[row])) count++;
  }
  return count;
}

export function gapCount({ values }: Column): number {
  let gaps = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) gaps++;
  return gaps;
}

/** A column's different values as text, so that the card 596 and the card "596" are one. */
export function distinctTexts({ categories, values }: Column): readonly string[] {
  return categories ?? Array.from(new Set(values), String);
}
