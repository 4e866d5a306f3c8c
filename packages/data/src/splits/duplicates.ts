import type { Dataset, Features } from "@fraudkit/core";

type Rows = Features & Partial<Pick<Dataset, "labels">>;

function rowHashes({ rowCount, columns, labels }: Rows): Int32Array {
  const hashes = new Int32Array(rowCount);
  if (labels) hashes.set(labels);
  for (const { values } of columns) {
    const words = new Int32Array(values.buffer, values.byteOffset, values.length * 2);
    for (let row = 0; row < values.length; row++) {
      // Zero and NaN each have several bit patterns, which must hash alike.
      const bits = values[row] ? Math.imul(words[2 * row], 0x85ebca6b) ^ words[2 * row + 1] : 0;
      const mixed = Math.imul(hashes[row] ^ bits ^ (bits >>> 16), 0x9e3779b1) + 1;
      hashes[row] = mixed ^ (mixed >>> 15);
    }
  }
  return hashes;
}

function areEqual({ columns, labels }: Rows, a: number, b: number): boolean {
  return (
    labels?.[a] === labels?.[b] &&
    columns.every(({ values }) => values[a] === values[b] || Object.is(values[a], values[b]))
  );
}

/** For each row, the index of the first row with the same values and label. Gaps are equal. */
export function duplicateGroups(data: Rows): Int32Array {
  const hashes = rowHashes(data);
  const mask = 2 ** Math.ceil(Math.log2(2 * data.rowCount + 1)) - 1;
  const slots = new Int32Array(mask + 1).fill(-1);
  const groups = new Int32Array(data.rowCount);
  for (let row = 0; row < data.rowCount; row++) {
    let slot = hashes[row] & mask;
    while (slots[slot] >= 0) {
      if (hashes[slots[slot]] === hashes[row] && areEqual(data, slots[slot], row)) break;
      slot = (slot + 1) & mask;
    }
    if (slots[slot] < 0) slots[slot] = row;
    groups[row] = slots[slot];
  }
  return groups;
}
