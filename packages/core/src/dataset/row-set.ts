import type { Dataset, Features, Origins, RowSet } from "./types.ts";

/** One bit for each row of one source. */
function bitsOf({ source, row }: Origins, index: number): Uint8Array {
  let last = -1;
  for (let i = 0; i < row.length; i++) if (row[i] > last && source[i] === index) last = row[i];
  const bits = new Uint8Array((last >> 3) + 1);
  for (let i = 0; i < row.length; i++) {
    const own = row[i];
    if (own >= 0 && source[i] === index) bits[own >> 3] |= 1 << (own & 7);
  }
  return bits;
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
  if (!isDataset(data)) return {};
  // A synthetic row stands for the real one that it was made from.
  const own = data.origins.sources.map(({ id }, index) => ({ [id]: bitsOf(data.origins, index) }));
  return unionOfRows(...own, data.shapedBy);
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
