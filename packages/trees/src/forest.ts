import { checkpoint, deriveSeed, parseOptions, type RunOptions } from "@fraudkit/core";
import {
  type Arena,
  parallelFor,
  pointers,
  struct,
  threadCount,
  withArena,
} from "@fraudkit/kernels";
import { BIN_SLOTS, type BinnedTable, binTrainingSet } from "./binned-table.ts";
import { joinTrees, type Tree } from "./nodes.ts";
import {
  type ForestSettings,
  forestSettings,
  type TreeSettings,
  treeSettings,
} from "./settings.ts";
import { PREFIX_BYTES, SPLIT } from "./split-layout.ts";
import { trainingRows } from "./training-rows.ts";
import type { Target, TrainingSet, TreeModel, Trees } from "./types.ts";

const PASS_WIDTH = 8;
const SAMPLE_BYTES = 16;
/** Trees grow in batches of about this many rows a thread. Between them, the event loop runs. */
const BATCH_ROWS = 1_000_000;
/** The room set aside for a batch's nodes. Little of it is touched, unless the labels are noise. */
const BATCH_BYTES = 2 ** 29;

function columnsPerSplit(columnCount: number, target: Target, fraction?: number): number {
  if (fraction !== undefined) return Math.max(1, Math.floor(fraction * columnCount));
  return target.kind === "number" ? columnCount : Math.floor(Math.sqrt(columnCount));
}

function workspace(
  arena: Arena,
  forest: Uint32Array,
  { rowCount, columnCount }: BinnedTable,
  classCount: number,
): Uint32Array {
  return struct(arena, {
    forest,
    best: arena.zeros(Float64Array, SPLIT.length),
    finer: arena.zeros(Float64Array, SPLIT.length),
    samples: arena.uninitialized(Uint8Array, rowCount * SAMPLE_BYTES),
    spareSamples: arena.uninitialized(Uint8Array, rowCount * SAMPLE_BYTES),
    columns: arena.zeros(Int32Array, columnCount + PASS_WIDTH),
    histograms: arena.zeros(Float64Array, PASS_WIDTH * BIN_SLOTS * 2),
    occupied: arena.zeros(Uint8Array, (PASS_WIDTH * BIN_SLOTS) / 8),
    prefixes: arena.uninitialized(Uint8Array, BIN_SLOTS * PREFIX_BYTES),
    lists: arena.uninitialized(Int32Array, classCount > 0 ? BIN_SLOTS + rowCount : 0),
    classWeights: arena.zeros(Float64Array, 2 * classCount),
    seed: 0,
    draws: 0,
    straddledBin: 0,
    threshold: 0,
  });
}

/** Room for the kernel to write one tree in, and a way to copy that tree out. */
function treeSlot(
  arena: Arena,
  mostNodes: number,
  outputCount: number,
): { nodes: Uint32Array; read(): Tree } {
  const arrays = {
    inputs: arena.uninitialized(Int32Array, mostNodes),
    thresholds: arena.uninitialized(Float32Array, mostNodes),
    gapsGoLeft: arena.uninitialized(Uint8Array, mostNodes),
    lefts: arena.uninitialized(Int32Array, mostNodes),
    covers: arena.uninitialized(Float32Array, mostNodes),
    gains: arena.uninitialized(Float32Array, mostNodes),
    values: arena.uninitialized(Float32Array, mostNodes * outputCount),
  };
  const nodes = struct(arena, { ...arrays, count: 0 });
  function read(): Tree {
    const count = nodes[nodes.length - 1];
    const copies = Object.entries(arrays).map(([field, array]) => [
      field,
      array.slice(0, (count * array.length) / mostNodes),
    ]);
    return Object.fromEntries(copies);
  }
  return { nodes, read };
}

/** The outputs share every array but the leaves' values. */
function separateOutputs(trees: Trees, outputCount: number): Trees[] {
  if (outputCount === 1) return [trees];
  return Array.from({ length: outputCount }, (_, output) => {
    const values = new Float32Array(trees.inputs.length);
    for (let node = 0; node < values.length; node++) {
      values[node] = trees.values[node * outputCount + output];
    }
    return { ...trees, values };
  });
}

/**
 * A random forest (Breiman, 2001), or with random thresholds, extra trees (Geurts, Ernst and
 * Wehenkel, 2006). Splits lower the Gini impurity of classes, or the squared error of numbers.
 * For numbers, each split tries all columns unless told otherwise.
 *
 * @throws {InputError} If a setting, a target or a weight cannot be used.
 */
export async function growForest(
  set: TrainingSet,
  given?: ForestSettings,
  run: RunOptions = {},
): Promise<TreeModel> {
  const settings = parseOptions("forest", forestSettings, given);
  const rows = trainingRows("forest", set);
  const classCount = set.target.kind === "class" ? set.target.classCount : 0;
  const outputCount = Math.max(1, classCount);
  return withArena(async (arena) => {
    const keepsValues = set.target.kind === "binary" && settings.thresholds !== "random";
    const { table, inputs, values } = binTrainingSet(arena, set, rows, {
      ...settings,
      keepsValues,
    });
    const forest = struct(arena, {
      table: table.struct,
      penalties: arena.copy(Float64Array.of(0, 0, settings.minLeafWeight)),
      targets: arena.copy(rows.targets),
      weights: arena.copy(rows.weights),
      classCount,
      maxDepth: settings.maxDepth ?? -1,
      columnsPerSplit: columnsPerSplit(table.columnCount, set.target, settings.splitColumnFraction),
      bootstraps: Number(settings.bootstrap),
      drawsThresholds: Number(settings.thresholds === "random"),
      values: values ?? 0,
    });
    const mostNodes = 2 * Math.min(rows.count, 2 ** (settings.maxDepth ?? Infinity));
    const treeBytes = mostNodes * (21 + 4 * outputCount) + 2 * rows.count * SAMPLE_BYTES;
    const batchSize = Math.min(
      settings.trees,
      threadCount() * Math.min(16, Math.ceil(BATCH_ROWS / rows.count)),
      Math.ceil(BATCH_BYTES / treeBytes),
    );
    const slots = Array.from({ length: batchSize }, () => treeSlot(arena, mostNodes, outputCount));
    const byTask = batchSize <= threadCount();
    const spaces = Array.from({ length: byTask ? batchSize : threadCount() }, () =>
      workspace(arena, forest, table, classCount),
    );
    const workspaces = pointers(arena, spaces);
    const outputs = pointers(
      arena,
      slots.map(({ nodes }) => nodes),
    );
    const seeds = arena.zeros(Uint32Array, batchSize);

    const trees: Tree[] = [];
    while (trees.length < settings.trees) {
      const count = Math.min(batchSize, settings.trees - trees.length);
      for (let i = 0; i < count; i++)
        seeds[i] = deriveSeed(settings.seed, "tree", trees.length + i);
      parallelFor("treesGrowTree", count, workspaces, Number(byTask), outputs, seeds);
      trees.push(...slots.slice(0, count).map((slot) => slot.read()));
      await checkpoint(run, { stage: "trees", done: trees.length, total: settings.trees });
    }
    return {
      method: "forest",
      columnCount: table.columnCount,
      inputs,
      outputs: separateOutputs(joinTrees(trees, 0), outputCount),
      link: "identity",
      offset: rows.offset,
      divisor: settings.trees / rows.spread,
    };
  });
}

/** One CART tree, on all the rows. */
export async function growTree(
  set: TrainingSet,
  given?: TreeSettings,
  run?: RunOptions,
): Promise<TreeModel> {
  const settings = parseOptions("tree", treeSettings, given);
  return growForest(set, { ...settings, trees: 1, bootstrap: false }, run);
}
