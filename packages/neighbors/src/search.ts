import { checkpoint, type RunOptions } from "@fraudkit/core";
import { parallelFor, struct, threadCount, withArena } from "@fraudkit/kernels";
import { TILE_ROWS, type Tree } from "./tree.ts";

/** Query `q` has its `j`-th nearest row at `q * neighbors + j`. Equal distances are in row order. */
export interface Neighbors {
  readonly neighbors: number;
  readonly indices: Int32Array;
  /** Euclidean, not squared. */
  readonly distances: Float64Array;
}

/** The index in a place that no row has filled. */
export const NO_ROW = 2 ** 31 - 1;

const QUERY_HEADER_BYTES = 32;
/** A child has at most 7/8 of its parent's tiles, so no tree is deeper. */
const DEEPEST_TREE = 160;
const HOMES_PER_TASK = 1024;
/** Query and tile pairs that a thread may go through between checkpoints. */
const PAIRS_PER_ROUND = 8e6;

interface Request {
  /** The queries, as rows of the tree's space. */
  readonly rows: Int32Array;
  readonly neighbors: number;
  /** For each query, the greatest distance of interest. */
  readonly radii?: Float64Array;
  /** Tries one tile for each query, which gives upper bounds on the true distances. */
  readonly homeOnly?: boolean;
}

function sortByHome(homes: Int32Array, tileCount: number, order: Int32Array): void {
  const starts = new Int32Array(tileCount + 1);
  for (let query = 0; query < homes.length; query++) starts[homes[query] + 1]++;
  for (let tile = 0; tile < tileCount; tile++) starts[tile + 1] += starts[tile];
  for (let query = 0; query < homes.length; query++) order[starts[homes[query]]++] = query;
}

export function searchTree(tree: Tree, request: Request, run: RunOptions): Promise<Neighbors> {
  const { rows, neighbors, radii, homeOnly = false } = request;
  const total = rows.length;
  return withArena(async (arena) => {
    const indices = arena.uninitialized(Int32Array, total * neighbors).fill(NO_ROW);
    const squares = arena.uninitialized(Float64Array, total * neighbors).fill(Infinity);
    radii?.forEach((radius, query) => {
      // The margin undoes the rounding of a square root.
      squares.fill(radius * radius * (1 + 1e-12), query * neighbors, (query + 1) * neighbors);
    });
    const homes = arena.uninitialized(Int32Array, total);
    const order = arena.uninitialized(Int32Array, total);
    const batchSize = Math.min(128, Math.max(16, total >> 4));
    const queryBytes = QUERY_HEADER_BYTES + tree.pointBytes + 16 * Math.ceil(tree.stageCount / 4);
    // Each level of a visit keeps a pointer and two distances for each query.
    const scratchBytes = 4 * TILE_ROWS + batchSize * (queryBytes + 12 * DEEPEST_TREE);
    const record = struct(arena, {
      tree: tree.record,
      rows: arena.copy(rows),
      count: total,
      homes,
      order,
      batchSize,
      neighbors,
      indices,
      squaredDistances: squares,
      homeOnly: Number(homeOnly),
      scratch: arena.uninitialized(Uint8Array, threadCount() * scratchBytes),
      scratchBytes,
      queryBytes,
    });
    parallelFor("neighborsFindHomes", Math.ceil(total / HOMES_PER_TASK), record, HOMES_PER_TASK);
    sortByHome(homes, tree.tileCount, order);

    const batches = Math.ceil(total / batchSize);
    const perRound = threadCount() * Math.ceil(PAIRS_PER_ROUND / (batchSize * tree.tileCount));
    for (let first = 0; first < batches; first += perRound) {
      const count = Math.min(perRound, batches - first);
      parallelFor("neighborsSearch", count, record, first);
      const done = Math.min(total, (first + count) * batchSize);
      await checkpoint(run, { stage: "neighbors", done, total });
    }
    const distances = new Float64Array(squares.length);
    for (let i = 0; i < distances.length; i++) distances[i] = Math.sqrt(squares[i]);
    return { neighbors, indices: indices.slice(), distances };
  });
}
