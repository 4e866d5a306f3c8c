import { deriveSeed, type Features } from "@fraudkit/core";

/** Recognises training rows in another file, without holding any: the lowest of their hashes. */
export interface RowSketch {
  readonly hashes: Uint32Array;
  /** The share of training rows that had a twin. New rows match about that often by chance. */
  readonly twinShare: number;
}

const SKETCH_SIZE = 4096;

function rowHashes({ rowCount, columns }: Features): Uint32Array {
  const hashes = new Uint32Array(rowCount);
  // Single precision survives a spreadsheet's rounding, and all gaps must have the same bits.
  const single = new Float32Array(1);
  const bits = new Uint32Array(single.buffer);
  for (const { values, categories } of columns) {
    const codes = categories?.map((text) => deriveSeed(0, text));
    for (let row = 0; row < rowCount; row++) {
      const value = values[row];
      single[0] = Number.isNaN(value) ? Infinity : codes ? codes[value] : value + 0;
      const mixed = Math.imul(hashes[row] ^ bits[0], 0x85ebca6b);
      hashes[row] = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    }
  }
  return hashes;
}

export function sketchRows(rows: Features): RowSketch {
  const sorted = rowHashes(rows).sort();
  const twins = sorted.filter(
    (hash, index) => hash === sorted[index - 1] || hash === sorted[index + 1],
  );
  const hashes = sorted.filter((hash, index) => hash !== sorted[index - 1]).slice(0, SKETCH_SIZE);
  return { hashes, twinShare: twins.length / sorted.length };
}

/** The estimated share of `rows` that were in training, or 0 if chance explains the matches. */
export function seenShare({ hashes, twinShare }: RowSketch, rows: Features): number {
  const known = new Set(hashes);
  const highest = hashes.length < SKETCH_SIZE ? Infinity : hashes[hashes.length - 1];
  // Copies of one row are one piece of evidence.
  const comparable = [...new Set(rowHashes(rows).filter((hash) => hash <= highest))];
  const share = comparable.filter((hash) => known.has(hash)).length / comparable.length;
  const margin = 0.02 + 4 * Math.sqrt((twinShare * (1 - twinShare)) / comparable.length);
  return share > twinShare + margin ? share : 0;
}
