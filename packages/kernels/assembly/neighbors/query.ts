import { get, put } from "../shared/elements";
import { STAGE_BYTES, sumLanes, Tree } from "./layout";
import { squaredDistance } from "./points";

@unmanaged export class Search {
  tree: Tree;
  /** The row of each query. A row is never its own neighbour. */
  rows: usize;
  count: i32;
  /** The tile that each query tries first. */
  homes: usize;
  /** Queries by home, so that a batch wants the same tiles. */
  order: usize;
  batchSize: i32;
  neighbors: i32;
  /** The best so far, nearest first. They start as i32.MAX_VALUE, at the greatest distance wanted. */
  indices: usize;
  squaredDistances: usize;
  /** Stops after the home tile, whose rows bound the true distances from above. */
  homeOnly: i32;
  scratch: usize;
  scratchBytes: usize;
  queryBytes: usize;
}

/** Followed by a copy of its point, and then the point's squared norm up to the end of each stage. */
@unmanaged export class Query {
  /** The greatest squared distance between points at which a row might still be among the best. */
  limit: i32;
  /** Rows after this cannot win. It ends the search among copies, where only the index decides. */
  lastRow: i32;
  home: i32;
  row: i32;
  indices: usize;
  squaredDistances: usize;
}

export const POINT_OFFSET: usize = 32;

function tighten(search: Search, query: Query): void {
  const space = search.tree.space;
  const last = search.neighbors - 1;
  const worst = get<f64>(query.squaredDistances, last);
  const reach = sqrt(worst) * space.scale + space.slack;
  query.limit = <i32>min(reach * reach, <f64>i32.MAX_VALUE);
  query.lastRow = worst == 0 ? get<i32>(query.indices, last) : i32.MAX_VALUE;
}

export function startQuery(search: Search, query: Query, index: i32): void {
  const space = search.tree.space;
  query.row = get<i32>(search.rows, index);
  query.home = -1;
  query.indices = search.indices + 4 * <usize>(index * search.neighbors);
  query.squaredDistances = search.squaredDistances + 8 * <usize>(index * search.neighbors);
  const copy = changetype<usize>(query) + POINT_OFFSET;
  let norms = i32x4.splat(0);
  for (let offset: usize = 0; offset < space.pointBytes; offset += 16) {
    const values = v128.load(space.point(query.row) + offset);
    v128.store(copy + offset, values);
    norms = i32x4.add(norms, i32x4.dot_i16x8_s(values, values));
    put<i32>(copy + space.pointBytes, <i32>(offset / STAGE_BYTES), sumLanes(norms));
  }
  tighten(search, query);
}

@inline function precedes(query: Query, place: i32, distance: f64, row: i32): bool {
  const held = get<f64>(query.squaredDistances, place);
  return distance < held || (distance == held && row < get<i32>(query.indices, place));
}

/** Measures a row exactly, and keeps it if it is among the best. */
export function offer(search: Search, query: Query, row: i32): void {
  if (row == query.row) return;
  const space = search.tree.space;
  const distance = squaredDistance(space, space.row(query.row), space.row(row));
  let place = search.neighbors - 1;
  if (!precedes(query, place, distance, row)) return;
  for (; place > 0 && precedes(query, place - 1, distance, row); place--) {
    put<f64>(query.squaredDistances, place, get<f64>(query.squaredDistances, place - 1));
    put<i32>(query.indices, place, get<i32>(query.indices, place - 1));
  }
  put<f64>(query.squaredDistances, place, distance);
  put<i32>(query.indices, place, row);
  tighten(search, query);
}
