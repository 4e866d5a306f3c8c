// Views of the records that @fraudkit/neighbors lays out. Fields are in the order it writes them.

/** Rows in a tile: one query against a tile fills eight vectors of distances. */
export const TILE_ROWS = 32;
/** Bytes of one 32-bit value for each row of a tile. */
export const LINE_BYTES = 4 * TILE_ROWS;
/** Bytes of a point (16 coordinates) summed between two chances to abandon a tile. */
export const STAGE_BYTES = 32;

/** Every row twice: exactly, and as a point of 16-bit integers whose distances bound the true ones. */
@unmanaged export class Space {
  /** Integer steps to one unit of distance. */
  scale: f64;
  /** The most that rounding can add to a distance between points, in steps. */
  slack: f64;
  /** Row-major f64: the numbers, padded to an even count, and then the category codes. */
  rows: usize;
  rowBytes: usize;
  numberBytes: usize;
  categoryCount: i32;
  /** f64 for each value of a row. */
  centres: usize;
  factors: usize;
  /** For each category column, its first coordinate in a point; then the end of the last. */
  slots: usize;
  points: usize;
  pointBytes: usize;

  @inline row(index: i32): usize {
    return this.rows + <usize>index * this.rowBytes;
  }

  @inline point(index: i32): usize {
    return this.points + <usize>index * this.pointBytes;
  }
}

/** Followed by its bounding box: for every eight coordinates, their lows and then their highs. */
@unmanaged export class Node {
  firstTile: i32;
  tileCount: i32;
  /** Tiles under the left child, or 0 in a leaf. */
  leftTiles: i32;
  lowestRow: i32;
}

export const BOX_OFFSET: usize = 16;

/** A k-d tree over tiles. Nodes are in preorder, so a subtree's place follows from its size. */
@unmanaged export class Tree {
  space: Space;
  /** Row indices, in the order of the tiles. */
  members: usize;
  memberCount: i32;
  /** A node with this many tiles or fewer is a leaf. */
  leafTiles: i32;
  nodes: usize;
  nodeBytes: usize;
  /** For each stage of a tile: a line of halved squared norms, then a line per coordinate pair. */
  tiles: usize;
  tileBytes: usize;
  /** i64 for each member, used while growing. */
  keys: usize;

  @inline root(): Node {
    return changetype<Node>(this.nodes);
  }

  @inline left(node: Node): Node {
    return changetype<Node>(changetype<usize>(node) + this.nodeBytes);
  }

  @inline right(node: Node): Node {
    return changetype<Node>(changetype<usize>(node) + <usize>(2 * node.leftTiles) * this.nodeBytes);
  }

  @inline tile(index: i32): usize {
    return this.tiles + <usize>index * this.tileBytes;
  }
}

@inline export function sumLanes(lanes: v128): i32 {
  const halves = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}
