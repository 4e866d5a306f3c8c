import { type Arena, callKernel, parallelFor, struct } from "@fraudkit/kernels";
import type { Space } from "./space.ts";

// These three mirror the kernels' layout.ts.
export const TILE_ROWS = 32;
const STAGE_BYTES = 32;
const NODE_HEADER_BYTES = 16;

/** One more level of the tree repays its cost for about this many queries. */
const QUERIES_PER_LEVEL = 128;
const SUBTREES = 4;

/** A k-d tree in the kernels' memory. */
export interface Tree {
  readonly record: Uint32Array;
  readonly tileCount: number;
  readonly pointBytes: number;
  readonly stageCount: number;
}

/** Indexes the rows `members` of a space, only as deeply as `queryCount` queries make worthwhile. */
export function growTree(
  arena: Arena,
  space: Space,
  members: Int32Array,
  queryCount: number,
): Tree {
  const { pointBytes } = space;
  const tileCount = Math.ceil(members.length / TILE_ROWS);
  const stageCount = Math.ceil(pointBytes / STAGE_BYTES);
  const nodeBytes = NODE_HEADER_BYTES + 2 * pointBytes;
  const tileBytes = TILE_ROWS * (pointBytes + 4 * stageCount);
  const levels = Math.floor(queryCount / QUERIES_PER_LEVEL);
  const leafTiles = Math.max(1, Math.floor(tileCount / 2 ** levels));
  const nodes = arena.uninitialized(Int32Array, (2 * tileCount * nodeBytes) / 4);
  nodes.set([0, tileCount]);
  const record = struct(arena, {
    space: space.record,
    members: arena.copy(members),
    memberCount: members.length,
    leafTiles,
    nodes,
    nodeBytes,
    tiles: arena.uninitialized(Uint8Array, tileCount * tileBytes),
    tileBytes,
    keys: arena.uninitialized(BigInt64Array, members.length),
  });
  const subtreeTiles = Math.max(leafTiles, Math.ceil(tileCount / SUBTREES));
  const subtrees = arena.uninitialized(Uint32Array, tileCount);
  const count = callKernel("neighborsGrowTop", record, nodes, subtreeTiles, subtrees, 0);
  parallelFor("neighborsGrowSubtree", count, record, subtrees);
  callKernel("neighborsJoinTop", record, nodes, subtreeTiles);
  return { record, tileCount, pointBytes, stageCount };
}
