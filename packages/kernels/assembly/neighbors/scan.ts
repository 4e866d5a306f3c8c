import { get } from "../shared/elements";
import { LINE_BYTES, STAGE_BYTES, TILE_ROWS } from "./layout";
import { offer, POINT_OFFSET, Query, Search } from "./query";

/** `halves` holds, for each row of the tile, half of its squared distance less the query's norm. */
function offerSurvivors(search: Search, query: Query, tile: i32, halves: usize, norm: i32): void {
  const tree = search.tree;
  const first = tile * TILE_ROWS;
  const bounds = i32x4.splat((query.limit - norm) >> 1);
  let beyond = 0;
  for (let lane = 0; lane < TILE_ROWS; lane += 4) {
    beyond |= i32x4.bitmask(i32x4.gt_s(v128.load(halves + 4 * lane), bounds)) << lane;
  }
  for (let survivors = ~beyond; survivors != 0; survivors &= survivors - 1) {
    const lane = ctz(survivors);
    if (first + lane >= tree.memberCount) return;
    if (get<i32>(halves, lane) > (query.limit - norm) >> 1) continue;
    offer(search, query, get<i32>(tree.members, first + lane));
  }
}

@inline function lessProducts(sums: v128, rows: v128, pair: v128): v128 {
  return i32x4.sub(sums, i32x4.dot_i16x8_s(rows, pair));
}

/**
 * Tries one tile for each listed query. As |r − q|² = |r|² − 2 r·q + |q|², a row is within the
 * limit only if |r|²/2 − r·q is at most (limit − |q|²)/2, over any leading coordinates.
 */
export function scanTile(search: Search, tile: i32, list: usize, count: i32, halves: usize): void {
  const lines = search.tree.tile(tile);
  const pointBytes = search.tree.space.pointBytes;
  for (let i = 0; i < count; i++) {
    const query = changetype<Query>(get<usize>(list, i));
    if (query.home == tile) continue;
    let pairs = changetype<usize>(query) + POINT_OFFSET;
    const end = pairs + pointBytes;
    let norms = end;
    let line = lines;
    let a = i32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
    while (true) {
      a = i32x4.add(a, v128.load(line, 0));
      b = i32x4.add(b, v128.load(line, 16));
      c = i32x4.add(c, v128.load(line, 32));
      d = i32x4.add(d, v128.load(line, 48));
      e = i32x4.add(e, v128.load(line, 64));
      f = i32x4.add(f, v128.load(line, 80));
      g = i32x4.add(g, v128.load(line, 96));
      h = i32x4.add(h, v128.load(line, 112));
      line += LINE_BYTES;
      const stageEnd = min(end, pairs + STAGE_BYTES);
      do {
        const pair = v128.load32_splat(pairs);
        a = lessProducts(a, v128.load(line, 0), pair);
        b = lessProducts(b, v128.load(line, 16), pair);
        c = lessProducts(c, v128.load(line, 32), pair);
        d = lessProducts(d, v128.load(line, 48), pair);
        e = lessProducts(e, v128.load(line, 64), pair);
        f = lessProducts(f, v128.load(line, 80), pair);
        g = lessProducts(g, v128.load(line, 96), pair);
        h = lessProducts(h, v128.load(line, 112), pair);
        line += LINE_BYTES;
        pairs += 4;
      } while (pairs < stageEnd);
      const least = i32x4.min_s(
        i32x4.min_s(i32x4.min_s(a, b), i32x4.min_s(c, d)),
        i32x4.min_s(i32x4.min_s(e, f), i32x4.min_s(g, h)),
      );
      const norm = load<i32>(norms);
      if (i32x4.bitmask(i32x4.gt_s(least, i32x4.splat((query.limit - norm) >> 1))) == 15) break;
      norms += 4;
      if (pairs < end) continue;
      v128.store(halves, a, 0);
      v128.store(halves, b, 16);
      v128.store(halves, c, 32);
      v128.store(halves, d, 48);
      v128.store(halves, e, 64);
      v128.store(halves, f, 80);
      v128.store(halves, g, 96);
      v128.store(halves, h, 112);
      offerSurvivors(search, query, tile, halves, norm);
      break;
    }
  }
}
