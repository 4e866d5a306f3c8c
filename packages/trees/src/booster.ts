import type { RandomStream } from "@fraudkit/core";
import type { Arena } from "@fraudkit/kernels";
import { type BinnedTable, GAP_BIN } from "./binned-table.ts";
import { type Split, SplitSearch, shrink } from "./boosted-splits.ts";
import { BoostingRows, type Loss, type Members } from "./boosting-rows.ts";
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
  #nodes: TreeNode[] = [];

  constructor(arena: Arena, table: BinnedTable, loss: Loss, settings: SettledBoosting) {
    this.#arena = arena;
    this.#table = table;
    this.#settings = settings;
    this.#longestStep = loss.isLogistic ? settings.maxStep : Infinity;
    this.#rows = new BoostingRows(arena, table, loss, settings.maxDepth);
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
    bits.set(this.#allRows);
    const root = { index: 0, depth: 0, weight: Infinity, bits, count: this.#table.rowCount };
    const histograms = this.#takeHistograms();
    this.#grow(root, this.#search.find(root, histograms)[0], histograms);
    this.#spareHistograms.push(histograms);
    return treeOfNodes(this.#nodes);
  }

  /** The smaller child goes first and the larger reuses `histograms`, so few are ever alive. */
  #grow(node: OpenNode, split: Split | undefined, histograms: Float64Array): void {
    if (!split) {
      this.#makeLeaf(node);
      return;
    }
    const [smaller, larger] = this.#divide(node, split).sort((a, b) => a.count - b.count);
    const own = this.#takeHistograms();
    const parent = this.#maySplit(larger) ? histograms : undefined;
    const splits = parent || this.#maySplit(smaller) ? this.#search.find(smaller, own, parent) : [];
    this.#grow(smaller, splits[0], own);
    this.#spareHistograms.push(own);
    this.#grow(larger, splits[1], histograms);
    const { left } = this.#nodes[node.index];
    this.#nodes[node.index].cover = this.#nodes[left].cover + this.#nodes[left + 1].cover;
  }

  #maySplit({ depth, weight, count }: OpenNode): boolean {
    const { maxDepth, minLeafWeight } = this.#settings;
    return depth < maxDepth && count > 1 && weight >= 2 * minLeafWeight;
  }

  #divide(node: OpenNode, split: Split): OpenNode[] {
    const column = this.#columns[split.column];
    const leftBits = this.#takeBits();
    const count = this.#rows.partition(node, leftBits, column.bins, split.bin, split.gapsGoLeft);
    const left = this.#nodes.length;
    column.hasGaps ??= Buffer.from(
      column.bins.buffer,
      column.bins.byteOffset,
      column.bins.length,
    ).includes(GAP_BIN);
    this.#nodes[node.index] = {
      ...leafNode(0, 0),
      input: split.column,
      threshold: column.edges[split.bin],
      // The few frauds hold much of the hessian, so a gap never seen in training follows the rows.
      gapsGoLeft: column.hasGaps ? split.gapsGoLeft : 2 * count > node.count,
      left,
      gain: split.gain,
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

  #makeLeaf(node: OpenNode): void {
    const { l1, l2, learningRate, splitBy } = this.#settings;
    const { hessian, gradient } = this.#rows.settle(node, node.index);
    const newton = hessian > 0 ? -shrink(gradient, l1) / (hessian + l2) : 0;
    const step = Math.max(-this.#longestStep, Math.min(this.#longestStep, newton));
    const cover = splitBy === "residuals" && node.depth > 0 ? node.weight : hessian;
    this.#nodes[node.index] = leafNode(cover, learningRate * step);
    this.#rows.setLeafValue(node.index, learningRate * step);
    this.#spareBits.push(node.bits);
  }

  #takeBits(): Uint8Array {
    return this.#spareBits.pop() ?? this.#arena.uninitialized(Uint8Array, this.#allRows.length);
  }

  #takeHistograms(): Float64Array {
    const spare = this.#spareHistograms.pop();
    return spare ?? this.#arena.uninitialized(Float64Array, this.#search.histogramLength);
  }
}
