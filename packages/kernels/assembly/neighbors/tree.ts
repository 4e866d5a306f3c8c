import { at, get, put } from "../shared/elements";
import { BOX_OFFSET, LINE_BYTES, Node, STAGE_BYTES, TILE_ROWS, Tree } from "./layout";

/** Rows looked at to choose a node's coordinate. */
const SAMPLED_ROWS = 64;

@inline function endOf(tree: Tree, node: Node): i32 {
  return min(tree.memberCount, (node.firstTile + node.tileCount) * TILE_ROWS);
}

/** Of four coordinates from `first` on, the sampled variances, times the sample's size. */
@inline function spreadsOf(tree: Tree, start: i32, end: i32, first: i32): v128 {
  const step = max(1, (end - start) / SAMPLED_ROWS);
  const points = at<i16>(tree.space.points, first);
  const pointBytes = tree.space.pointBytes;
  const origin = v128.load16x4_s(points + <usize>get<i32>(tree.members, start) * pointBytes);
  let sums = f32x4.splat(0);
  let squares = sums;
  let count: f32 = 0;
  for (let i = start; i < end; i += step, count++) {
    const values = v128.load16x4_s(points + <usize>get<i32>(tree.members, i) * pointBytes);
    const offsets = f32x4.convert_i32x4_s(i32x4.sub(values, origin));
    sums = f32x4.add(sums, offsets);
    squares = f32x4.add(squares, f32x4.mul(offsets, offsets));
  }
  return f32x4.sub(squares, f32x4.div(f32x4.mul(sums, sums), f32x4.splat(count)));
}

function widestCoordinate(tree: Tree, start: i32, end: i32): i32 {
  let widest = 0;
  let best: f32 = 0;
  for (let first = 0; first < <i32>(tree.space.pointBytes >> 1); first += 4) {
    let spreads = spreadsOf(tree, start, end, first);
    for (let lane = 0; lane < 4; lane++) {
      const spread = f32x4.extract_lane(spreads, 0);
      if (spread > best) {
        best = spread;
        widest = first + lane;
      }
      spreads = v128.shuffle<f32>(spreads, spreads, 1, 2, 3, 0);
    }
  }
  return widest;
}

/** Moves the keys below `pivot` to the front, without a branch, and returns where they end. */
function partition(keys: usize, start: i32, end: i32, pivot: i64): i32 {
  let boundary = start;
  for (let i = start; i < end; i++) {
    const key = get<i64>(keys, i);
    put<i64>(keys, i, get<i64>(keys, boundary));
    put<i64>(keys, boundary, key);
    boundary += <i32>(key < pivot);
  }
  return boundary;
}

/** Quickselect on distinct keys: afterwards, those before `cut` are the smallest. */
function selectSmallest(keys: usize, start: i32, end: i32, cut: i32): void {
  let state = <u32>cut;
  while (start < cut && cut < end) {
    state = state * 1664525 + 1013904223;
    const pivot = get<i64>(keys, start + <i32>((<u64>state * <u64>(end - start)) >> 32));
    const boundary = partition(keys, start, end, pivot);
    if (boundary <= cut) start = boundary;
    else end = boundary;
  }
}

/** Cuts at the tile boundary nearest the mean, which parts clusters and tails better than the median. */
function split(tree: Tree, node: Node): void {
  const start = node.firstTile * TILE_ROWS;
  const end = endOf(tree, node);
  const keys = tree.keys;
  const members = tree.members;
  const values = at<i16>(tree.space.points, widestCoordinate(tree, start, end));
  const pointBytes = tree.space.pointBytes;
  let sum: i64 = 0;
  for (let i = start; i < end; i++) {
    const row = get<i32>(members, i);
    const value = <i64>load<i16>(values + <usize>row * pointBytes);
    sum += value;
    put<i64>(keys, i, (value << 32) | <i64>row);
  }
  const boundary = partition(keys, start, end, <i64>ceil(<f64>sum / <f64>(end - start)) << 32);
  // An eighth on each side at least keeps the tree shallow.
  const fewest = (node.tileCount + 7) >> 3;
  const nearMean = (boundary - start + TILE_ROWS / 2) / TILE_ROWS;
  const leftTiles = max(fewest, min(node.tileCount - fewest, nearMean));
  const cut = start + leftTiles * TILE_ROWS;
  if (cut < boundary) selectSmallest(keys, start, boundary, cut);
  else selectSmallest(keys, boundary, end, cut);
  for (let i = start; i < end; i++) put<i32>(members, i, <i32>get<i64>(keys, i));

  node.leftTiles = leftTiles;
  const left = tree.left(node);
  left.firstTile = node.firstTile;
  left.tileCount = leftTiles;
  const right = tree.right(node);
  right.firstTile = node.firstTile + leftTiles;
  right.tileCount = node.tileCount - leftTiles;
}

/** Transposes four points into their lanes of a tile. */
@inline function packQuad(line: usize, a: usize, b: usize, c: usize, d: usize, bytes: usize): void {
  let normLine = line;
  let norms = i32x4.splat(0);
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    if (offset % STAGE_BYTES == 0) {
      normLine = line;
      norms = i32x4.splat(0);
      line += LINE_BYTES;
    }
    const lowAb = v128.shuffle<i32>(v128.load(a + offset), v128.load(b + offset), 0, 4, 1, 5);
    const highAb = v128.shuffle<i32>(v128.load(a + offset), v128.load(b + offset), 2, 6, 3, 7);
    const lowCd = v128.shuffle<i32>(v128.load(c + offset), v128.load(d + offset), 0, 4, 1, 5);
    const highCd = v128.shuffle<i32>(v128.load(c + offset), v128.load(d + offset), 2, 6, 3, 7);
    v128.store(line, v128.shuffle<i64>(lowAb, lowCd, 0, 2));
    v128.store(line + LINE_BYTES, v128.shuffle<i64>(lowAb, lowCd, 1, 3));
    v128.store(line + 2 * LINE_BYTES, v128.shuffle<i64>(highAb, highCd, 0, 2));
    v128.store(line + 3 * LINE_BYTES, v128.shuffle<i64>(highAb, highCd, 1, 3));
    for (let pair = 0; pair < 4; pair++, line += LINE_BYTES) {
      norms = i32x4.add(norms, i32x4.dot_i16x8_s(v128.load(line), v128.load(line)));
    }
    v128.store(normLine, i32x4.shr_u(norms, 1));
  }
}

/** The last member fills whatever lanes the last tile has to spare. */
@inline function pointAt(tree: Tree, position: i32): usize {
  return tree.space.point(get<i32>(tree.members, min(position, tree.memberCount - 1)));
}

function packTile(tree: Tree, tile: i32): void {
  for (let lane = 0; lane < TILE_ROWS; lane += 4) {
    const i = tile * TILE_ROWS + lane;
    packQuad(
      at<i32>(tree.tile(tile), lane),
      pointAt(tree, i),
      pointAt(tree, i + 1),
      pointAt(tree, i + 2),
      pointAt(tree, i + 3),
      tree.space.pointBytes,
    );
  }
}

function finishLeaf(tree: Tree, leaf: Node): void {
  const start = leaf.firstTile * TILE_ROWS;
  const end = endOf(tree, leaf);
  const box = changetype<usize>(leaf) + BOX_OFFSET;
  const pointBytes = tree.space.pointBytes;
  for (let offset: usize = 0; offset < pointBytes; offset += 16) {
    v128.store(box + 2 * offset, i16x8.splat(i16.MAX_VALUE));
    v128.store(box + 2 * offset, i16x8.splat(i16.MIN_VALUE), 16);
  }
  let lowestRow = i32.MAX_VALUE;
  for (let i = start; i < end; i++) {
    if (i % TILE_ROWS == 0) packTile(tree, i / TILE_ROWS);
    const row = get<i32>(tree.members, i);
    const point = tree.space.point(row);
    lowestRow = min(lowestRow, row);
    for (let offset: usize = 0; offset < pointBytes; offset += 16) {
      const values = v128.load(point + offset);
      widen(box + 2 * offset, box + 2 * offset, values, values);
    }
  }
  leaf.leftTiles = 0;
  leaf.lowestRow = lowestRow;
}

@inline function widen(target: usize, source: usize, lows: v128, highs: v128): void {
  v128.store(target, i16x8.min_s(v128.load(source), lows));
  v128.store(target, i16x8.max_s(v128.load(source, 16), highs), 16);
}

function joinChildren(tree: Tree, node: Node): void {
  const left = tree.left(node);
  const right = tree.right(node);
  node.lowestRow = min(left.lowestRow, right.lowestRow);
  for (let offset = BOX_OFFSET; offset < tree.nodeBytes; offset += 32) {
    const other = changetype<usize>(right) + offset;
    const target = changetype<usize>(node) + offset;
    widen(target, changetype<usize>(left) + offset, v128.load(other), v128.load(other, 16));
  }
}

function grow(tree: Tree, node: Node): void {
  if (node.tileCount <= tree.leafTiles) {
    finishLeaf(tree, node);
    return;
  }
  split(tree, node);
  grow(tree, tree.left(node));
  grow(tree, tree.right(node));
  joinChildren(tree, node);
}

/**
 * Splits `node` down to subtrees of at most `subtreeTiles`, which threads can grow apart. Lists
 * them in `subtrees` from `count` on, and returns the new count.
 */
export function neighborsGrowTop(
  address: usize,
  node: usize,
  subtreeTiles: i32,
  subtrees: usize,
  count: i32,
): i32 {
  const tree = changetype<Tree>(address);
  const parent = changetype<Node>(node);
  if (parent.tileCount <= subtreeTiles) {
    put<usize>(subtrees, count, node);
    return count + 1;
  }
  split(tree, parent);
  const left = changetype<usize>(tree.left(parent));
  const right = changetype<usize>(tree.right(parent));
  count = neighborsGrowTop(address, left, subtreeTiles, subtrees, count);
  return neighborsGrowTop(address, right, subtreeTiles, subtrees, count);
}

export function neighborsGrowSubtree(task: i32, _thread: i32, tree: usize, subtrees: usize): void {
  grow(changetype<Tree>(tree), changetype<Node>(get<usize>(subtrees, task)));
}

/** Gives the nodes above the grown subtrees their boxes. */
export function neighborsJoinTop(address: usize, node: usize, subtreeTiles: i32): void {
  const tree = changetype<Tree>(address);
  const parent = changetype<Node>(node);
  if (parent.tileCount <= subtreeTiles) return;
  neighborsJoinTop(address, changetype<usize>(tree.left(parent)), subtreeTiles);
  neighborsJoinTop(address, changetype<usize>(tree.right(parent)), subtreeTiles);
  joinChildren(tree, parent);
}
