import { BIN_SLOTS, GAP_BIN } from "./binned-table.ts";
import type { Trees } from "./types.ts";

export const SWEEP_ROWS = 128;
const EDGE_SLOTS = BIN_SLOTS + 16;
const SPLIT_BYTES = 8;
/** A node's number must fit in a byte. */
const MOST_NODES = 255;

/** Trees as the sweeping kernel reads them. */
export interface Sweeps {
  /** For each input: its thresholds in order, then every sixteenth of them, both padded with NaN. */
  readonly edges: Float32Array;
  /** For each split: its input in four bytes, its node, the jump to its left child, and its test. */
  readonly splits: Uint8Array;
}

function orderedThresholds({ inputs, thresholds }: Trees, inputCount: number): number[][] {
  const sets = Array.from({ length: inputCount }, () => new Set<number>());
  for (let node = 0; node < inputs.length; node++) {
    if (inputs[node] >= 0) sets[inputs[node]].add(thresholds[node]);
  }
  return sets.map((set) => [...set].sort((a, b) => a - b));
}

function splitsOf(trees: Trees, ordered: readonly number[][]): Uint8Array {
  const { starts, inputs, thresholds, gapsGoLeft, lefts } = trees;
  const splits = Buffer.alloc(((inputs.length - (starts.length - 1)) / 2) * SPLIT_BYTES);
  let offset = 0;
  for (let tree = 0; tree < starts.length - 1; tree++) {
    for (let node = starts[tree]; node < starts[tree + 1]; node++) {
      if (inputs[node] < 0) continue;
      // Adding 1 wraps the gaps' bin round to the front, and adding 128 suits a signed comparison.
      const shift = 128 + gapsGoLeft[node];
      offset = splits.writeUInt32LE(inputs[node], offset);
      splits[offset++] = node - starts[tree];
      splits[offset++] = lefts[node] - (node - starts[tree]);
      splits[offset++] = shift;
      splits[offset++] = shift + ordered[inputs[node]].indexOf(thresholds[node]);
    }
  }
  return new Uint8Array(splits);
}

function planSweeps(trees: Trees, inputCount: number): Sweeps | undefined {
  const { starts } = trees;
  if (starts.some((start, tree) => starts[tree + 1] - start > MOST_NODES)) return undefined;
  const ordered = orderedThresholds(trees, inputCount);
  if (ordered.some(({ length }) => length >= GAP_BIN)) return undefined;
  const edges = new Float32Array(inputCount * EDGE_SLOTS).fill(Number.NaN);
  for (const [input, own] of ordered.entries()) {
    edges.set(own, input * EDGE_SLOTS);
    edges.set(
      own.filter((_, rank) => rank % 16 === 15),
      input * EDGE_SLOTS + BIN_SLOTS,
    );
  }
  return { edges, splits: splitsOf(trees, ordered) };
}

const plans = new WeakMap<Trees, Sweeps | undefined>();

/** Returns `undefined` if a tree has too many nodes, or an input too many thresholds, for a byte. */
export function sweepsOf(trees: Trees, inputCount: number): Sweeps | undefined {
  if (!plans.has(trees)) plans.set(trees, planSweeps(trees, inputCount));
  return plans.get(trees);
}
