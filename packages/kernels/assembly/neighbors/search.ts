import { at, get, put } from "../shared/elements";
import { BOX_OFFSET, LINE_BYTES, Node } from "./layout";
import { POINT_OFFSET, Query, Search, startQuery } from "./query";
import { scanTile } from "./scan";

@inline function squaredGaps(values: v128, box: usize): v128 {
  const lows = v128.load(box, BOX_OFFSET);
  const highs = v128.load(box, BOX_OFFSET + 16);
  const gaps = i16x8.sub_sat_s(values, i16x8.min_s(i16x8.max_s(values, lows), highs));
  return i32x4.dot_i16x8_s(gaps, gaps);
}

/** The squared distances from a point to two boxes, in the first two lanes. */
@inline function boxDistances(point: usize, pointBytes: usize, left: Node, right: Node): v128 {
  let toLeft = i32x4.splat(0);
  let toRight = toLeft;
  let offset: usize = 0;
  do {
    const values = v128.load(point + offset);
    toLeft = i32x4.add(toLeft, squaredGaps(values, changetype<usize>(left) + 2 * offset));
    toRight = i32x4.add(toRight, squaredGaps(values, changetype<usize>(right) + 2 * offset));
    offset += 16;
  } while (offset < pointBytes);
  const mixed = i32x4.add(
    v128.shuffle<i32>(toLeft, toRight, 0, 4, 1, 5),
    v128.shuffle<i32>(toLeft, toRight, 2, 6, 3, 7),
  );
  return i32x4.add(mixed, v128.shuffle<i32>(mixed, mixed, 2, 3, 0, 1));
}

export function neighborsFindHomes(task: i32, _thread: i32, address: usize, chunk: i32): void {
  const search = changetype<Search>(address);
  const tree = search.tree;
  const end = min(search.count, (task + 1) * chunk);
  for (let index = task * chunk; index < end; index++) {
    const point = tree.space.point(get<i32>(search.rows, index));
    let node = tree.root();
    while (node.leftTiles > 0) {
      const left = tree.left(node);
      const right = tree.right(node);
      const distances = boxDistances(point, tree.space.pointBytes, left, right);
      node = i32x4.extract_lane(distances, 0) <= i32x4.extract_lane(distances, 1) ? left : right;
    }
    put<i32>(search.homes, index, node.firstTile);
  }
}

/** Takes the listed queries through `node`. The memory after the list is free for its children's. */
function visit(search: Search, node: Node, list: usize, count: i32, halves: usize): void {
  if (node.leftTiles == 0) {
    const end = node.firstTile + node.tileCount;
    for (let tile = node.firstTile; tile < end; tile++) scanTile(search, tile, list, count, halves);
    return;
  }
  const left = search.tree.left(node);
  const right = search.tree.right(node);
  const pointBytes = search.tree.space.pointBytes;
  const distances = at<usize>(list, count);
  let votesForRight = 0;
  for (let i = 0; i < count; i++) {
    const both = boxDistances(get<usize>(list, i) + POINT_OFFSET, pointBytes, left, right);
    v128.store64_lane(at<i64>(distances, i), both, 0);
    votesForRight += <i32>(i32x4.extract_lane(both, 1) < i32x4.extract_lane(both, 0));
  }
  const childList = at<i64>(distances, count);
  const nearSide = <i32>(2 * votesForRight > count);
  for (let turn = 0; turn < 2; turn++) {
    const side = turn ^ nearSide;
    const child = side ? right : left;
    const lowestRow = child.lowestRow;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const query = changetype<Query>(get<usize>(list, i));
      put<usize>(childList, kept, changetype<usize>(query));
      const isNear = get<i32>(distances, 2 * i + side) <= query.limit;
      kept += <i32>isNear & <i32>(lowestRow <= query.lastRow);
    }
    if (kept > 0) visit(search, child, childList, kept, halves);
  }
}

/** Searches for one batch of queries, which go down the tree together and so share the cache. */
export function neighborsSearch(task: i32, thread: i32, address: usize, firstBatch: i32): void {
  const search = changetype<Search>(address);
  const first = (firstBatch + task) * search.batchSize;
  const count = min(search.batchSize, search.count - first);
  const halves = search.scratch + <usize>thread * search.scratchBytes;
  const queries = halves + LINE_BYTES;
  const list = queries + <usize>count * search.queryBytes;
  for (let i = 0; i < count; i++) {
    const index = get<i32>(search.order, first + i);
    const query = changetype<Query>(queries + <usize>i * search.queryBytes);
    const home = get<i32>(search.homes, index);
    startQuery(search, query, index);
    put<usize>(list, i, changetype<usize>(query));
    scanTile(search, home, at<usize>(list, i), 1, halves);
    query.home = home;
  }
  if (!search.homeOnly) visit(search, search.tree.root(), list, count, halves);
}
