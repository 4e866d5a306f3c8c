import type { Dataset, Features, Origins, RowSet } from "./types.ts";

/** The real rows among `origins`, and those that its synthetic rows were made from. */
function rowSetOf({ sources, source, row }: Origins): RowSet {
  const lastRow = new Int32Array(sources.length).fill(-1);
  for (let i = 0; i < row.length; i++) {
    if (row[i] >= 0 && row[i] > lastRow[source[i]]) lastRow[source[i]] = row[i];
  }
  const bits = sources.map((_, index) => new Uint8Array((lastRow[index] >> 3) + 1));
  for (let i = 0; i < row.length; i++) {
    if (row[i] >= 0) bits[source[i]][row[i] >> 3] |= 1 << (row[i] & 7);
  }
  return unionOfRows(...sources.map(({ id }, index) => ({ [id]: bits[index] })));
}

export function unionOfRows(...sets: readonly RowSet[]): RowSet {
  const union: Record<string, Uint8Array> = {};
  for (const [id, bits] of sets.flatMap((set) => Object.entries(set))) {
    const known = union[id] ?? new Uint8Array(0);
    const [shorter, longer] = known.length < bits.length ? [known, bits] : [bits, known];
    const merged = longer.slice();
    for (let i = 0; i < shorter.length; i++) merged[i] |= shorter[i];
    union[id] = merged;
  }
  return union;
}

export function isDataset(features: Features): features is Dataset {
  return "origins" in features;
}

/** Every row that a step learns from, directly or not, when it is fitted on `data`. */
export function rowsBehind(data: Features): RowSet {
  return isDataset(data) ? unionOfRows(rowSetOf(data.origins), data.shapedBy) : {};
}

/** How many of the real rows in `origins` belong to `set`. */
export function countRowsIn(set: RowSet, { sources, source, row, synthetic }: Origins): number {
  const bitsBySource = sources.map(({ id }) => set[id] ?? new Uint8Array(0));
  let count = 0;
  for (let i = 0; i < row.length; i++) {
    if (synthetic[i]) continue;
    const bits = bitsBySource[source[i]];
    if (row[i] >> 3 < bits.length) count += (bits[row[i] >> 3] >> (row[i] & 7)) & 1;
  }
  return count;
}
