import type { RandomStream } from "@fraudkit/core";
import { type Arena, copyInto, roundUp } from "@fraudkit/kernels";
import { type BinnedTable, GAP_BIN } from "./binned-table.ts";
import { type Split, SplitSearch, shrink } from "./boosted-splits.ts";
import { BoostingRows, type Loss, type Members, MOST_BATCHED_NODES } from "./boosting-rows.ts";
import { leafNode, type Tree, type TreeNode, treeOfNodes } from "./nodes.ts";
import type { SettledBoosting } from "./settings.ts";
import type { ColumnBins } from "./types.ts";

/** A node that has its rows, and is not yet a split or a leaf. */
interface OpenNode extends Members {
  readonly index: number;
  readonly depth: number;
  /** The sum of hessians, or of weights when splitting by residuals. */
  readonly weight: number;
}

/** A node whose split is chosen. Its histograms pass to its larger child. */
interface ChosenNode {
  readonly node: OpenNode;
  readonly split: Split;
  readonly histograms: Float64Array;
}

/** Grows the trees of one output, each on all threads. */
export class Booster {
  readonly #arena: Arena;
  readonly #table: BinnedTable;
  readonly #settings: SettledBoosting;
  readonly #longestStep: number;
  readonly #rows: BoostingRows;
  readonly #search: SplitSearch;
  readonly #columns: readonly (ColumnBins & { hasGaps?: boolean })[];
  readonly #allRows: Uint8Array;
  readonly #spareBits: Uint8Array[] = [];
  readonly #spareHistograms: Float64Array[] = [];
  readonly #chosen: ChosenNode[] = [];
  readonly #unsettled: OpenNode[] = [];
  #nodes: TreeNode[] = [];

  constructor(arena: Arena, table: BinnedTable, loss: Loss, settings: SettledBoosting) {
    this.#arena = arena;
    this.#table = table;
    this.#settings = settings;
    this.#longestStep = loss.isLogistic ? settings.maxStep : Infinity;
    this.#rows = new BoostingRows(arena, table, loss);
    this.#search = new SplitSearch(arena, table, this.#rows, settings);
    this.#columns = Array.from({ length: table.columnCount }, (_, column) => table.column(column));
    this.#allRows = new Uint8Array(table.paddedRows / 8).fill(255, 0, table.rowCount >> 3);
    this.#allRows[table.rowCount >> 3] = 2 ** (table.rowCount % 8) - 1;
  }

  growTree(random: RandomStream): Tree {
    const units = this.#rows.advance(this.#settings, random);
    this.#search.startTree(units, random);
    this.#nodes = [leafNode(0, 0)];
    const bits = this.#takeBits();
    copyInto(bits, this.#allRows);
    const root = { index: 0, depth: 0, weight: Infinity, bits, count: this.#table.rowCount };
    const histograms = this.#takeHistograms();
    this.#decide(root, this.#search.find([{ smaller: root, histograms }])[0][0], histograms);
    // The deepest nodes go first, so few histograms are ever alive.
    while (this.#chosen.length > 0) this.#grow(this.#chosen.splice(-this.#search.batchSize));
    if (this.#unsettled.length > 0) this.#makeLeaves();
    const nodes = this.#nodes;
    for (const node of nodes.toReversed()) {
      if (node.input >= 0) node.cover = nodes[node.left].cover + nodes[node.left + 1].cover;
    }
    return treeOfNodes(nodes);
  }

  #decide(node: OpenNode, split: Split | undefined, histograms?: Float64Array): void {
    if (split && histograms) {
      this.#chosen.push({ node, split, histograms });
      return;
    }
    if (histograms) this.#spareHistograms.push(histograms);
    if (this.#unsettled.push(node) === MOST_BATCHED_NODES) this.#makeLeaves();
  }

  /** Divides the nodes, and decides on each of their children. */
  #grow(batch: readonly ChosenNode[]): void {
    const partitions = batch.map(({ node, split }) => ({
      bits: node.bits,
      leftBits: this.#takeBits(),
      bins: this.#columns[split.column].bins,
      lastLeftBin: split.bin,
      gapsGoLeft: split.gapsGoLeft,
    }));
    const leftCounts = this.#rows.partition(partitions);
    const pairs = [];
    for (const [index, { node, split, histograms: inherited }] of batch.entries()) {
      const [left, right] = this.#divide(
        node,
        split,
        partitions[index].leftBits,
        leftCounts[index],
      );
      const smaller = left.count > right.count ? right : left;
      const larger = smaller === left ? right : left;
      const parent = this.#maySplit(larger) ? inherited : undefined;
      if (parent || this.#maySplit(smaller)) {
        pairs.push({ smaller, larger, inherited, parent, histograms: this.#takeHistograms() });
      } else {
        this.#decide(larger, undefined, inherited);
        this.#decide(smaller, undefined);
      }
    }
    if (pairs.length === 0) return;
    const splits = this.#search.find(pairs);
    for (const [index, { smaller, larger, inherited, histograms }] of pairs.entries()) {
      this.#decide(larger, splits[index][1], inherited);
      this.#decide(smaller, splits[index][0], histograms);
    }
  }

  #maySplit({ depth, weight, count }: OpenNode): boolean {
    const { maxDepth, minLeafWeight } = this.#settings;
    return depth < maxDepth && count > 1 && weight >= 2 * minLeafWeight;
  }

  #divide(node: OpenNode, split: Split, leftBits: Uint8Array, count: number): OpenNode[] {
    const column = this.#columns[split.column];
    const left = this.#nodes.length;
    column.hasGaps ??= Buffer.from(
      column.bins.buffer,
      column.bins.byteOffset,
      column.bins.length,
    ).includes(GAP_BIN);
    this.#nodes[node.index] = {
      input: split.column,
      threshold: column.edges[split.bin],
      // The few frauds hold much of the hessian, so a gap never seen in training follows the rows.
      gapsGoLeft: column.hasGaps ? split.gapsGoLeft : 2 * count > node.count,
      left,
      cover: 0,
      gain: split.gain,
      value: 0,
    };
    this.#nodes.push(leafNode(0, 0), leafNode(0, 0));
    const depth = node.depth + 1;
    return [
      { index: left, depth, weight: split.leftWeight, bits: leftBits, count },
      {
        index: left + 1,
        depth,
        weight: split.rightWeight,
        bits: node.bits,
        count: node.count - count,
      },
    ];
  }

  #makeLeaves(): void {
    const { l1, l2, learningRate, splitBy } = this.#settings;
    const leaves = this.#unsettled.splice(0);
    this.#rows.settle(leaves, (leaf, hessian, gradient) => {
      const node = leaves[leaf];
      const newton = hessian > 0 ? -shrink(gradient, l1) / (hessian + l2) : 0;
      const step = Math.max(-this.#longestStep, Math.min(this.#longestStep, newton));
      const cover = splitBy === "residuals" && node.depth > 0 ? node.weight : hessian;
      this.#nodes[node.index] = leafNode(cover, learningRate * step);
      this.#spareBits.push(node.bits);
      return learningRate * step;
    });
  }

  #takeBits(): Uint8Array {
    // Settling reads 32 bytes at a time.
    const length = roundUp(this.#allRows.length, 32);
    return this.#spareBits.pop() ?? this.#arena.uninitialized(Uint8Array, length);
  }

  #takeHistograms(): Float64Array {
    const spare = this.#spareHistograms.pop();
    return spare ?? this.#arena.uninitialized(Float64Array, this.#search.histogramLength);
  }
}
