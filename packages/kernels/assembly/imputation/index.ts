import { at, get, put } from "../shared/elements";

/** Donors are stored in blocks of this many rows, column by column. */
const BLOCK_ROWS = 64;

/**
 * Mean squared differences, over the columns that both rows have, between one query and a block.
 * Returns the smallest. A donor that shares no column is infinitely far.
 */
function blockDistances(
  query: usize,
  block: usize,
  caps: usize,
  shared: usize,
  sharedCount: i32,
  distances: usize,
): f64 {
  const infinite = f64x2.splat(Infinity);
  const one = f64x2.splat(1);
  let smallest = infinite;
  for (let row = 0; row < BLOCK_ROWS; row += 4) {
    let sumA = f64x2.splat(0);
    let sumB = sumA;
    let countA = sumA;
    let countB = sumA;
    for (let i = 0; i < sharedCount; i++) {
      const column = get<i32>(shared, i);
      const value = v128.load64_splat(at<f64>(query, column));
      const cap = v128.load64_splat(at<f64>(caps, column));
      const cells = at<f64>(block, column * BLOCK_ROWS + row);
      const a = f64x2.sub(v128.load(cells), value);
      const b = f64x2.sub(v128.load(cells, 16), value);
      const knownA = f64x2.eq(a, a);
      const knownB = f64x2.eq(b, b);
      sumA = f64x2.add(sumA, v128.and(f64x2.pmin(f64x2.mul(a, a), cap), knownA));
      sumB = f64x2.add(sumB, v128.and(f64x2.pmin(f64x2.mul(b, b), cap), knownB));
      countA = f64x2.add(countA, v128.and(one, knownA));
      countB = f64x2.add(countB, v128.and(one, knownB));
    }
    // pmin keeps its first operand when the second is NaN, which turns 0/0 into infinity.
    const meanA = f64x2.pmin(infinite, f64x2.div(sumA, countA));
    const meanB = f64x2.pmin(infinite, f64x2.div(sumB, countB));
    v128.store(at<f64>(distances, row), meanA);
    v128.store(at<f64>(distances, row), meanB, 16);
    smallest = f64x2.pmin(smallest, f64x2.pmin(meanA, meanB));
  }
  return min(f64x2.extract_lane(smallest, 0), f64x2.extract_lane(smallest, 1));
}

@inline function isNearer(distance: f64, row: i32, otherDistance: f64, otherRow: i32): bool {
  return distance < otherDistance || (distance == otherDistance && row < otherRow);
}

/** Inserts the block's rows that have a value in `cells` into one gap's sorted list of donors. */
function offerBlock(
  cells: usize,
  rows: usize,
  distances: usize,
  bestRows: usize,
  bestDistances: usize,
  last: i32,
): void {
  let worst = get<f64>(bestDistances, last);
  for (let i = 0; i < BLOCK_ROWS; i++) {
    const distance = get<f64>(distances, i);
    if (distance > worst) continue;
    const row = get<i32>(rows, i);
    if (!isNearer(distance, row, worst, get<i32>(bestRows, last))) continue;
    if (isNaN(get<f64>(cells, i))) continue;
    let place = last;
    for (; place > 0; place--) {
      const aheadDistance = get<f64>(bestDistances, place - 1);
      const aheadRow = get<i32>(bestRows, place - 1);
      if (!isNearer(distance, row, aheadDistance, aheadRow)) break;
      put<f64>(bestDistances, place, aheadDistance);
      put<i32>(bestRows, place, aheadRow);
    }
    put<f64>(bestDistances, place, distance);
    put<i32>(bestRows, place, row);
    worst = get<f64>(bestDistances, last);
  }
}

/**
 * Finds the `neighbors` nearest donors for every gap of one run of queries, nearest first.
 * Query `q` owns the gaps from `firstGaps[q]` on, in column order. Unfilled places have row -1.
 * `blockHas` says which columns a block has any value in, and `blockFirstRows` its earliest row.
 */
export function imputationNearestDonors(
  task: i32,
  thread: i32,
  queries: usize,
  queryCount: i32,
  queriesPerTask: i32,
  firstGaps: usize,
  columnCount: i32,
  caps: usize,
  blocks: usize,
  blockRows: usize,
  blockHas: usize,
  blockFirstRows: usize,
  blockCount: i32,
  neighbors: i32,
  donorRows: usize,
  donorDistances: usize,
  scratch: usize,
  scratchLength: i32,
): void {
  const distances = at<f64>(scratch, thread * scratchLength);
  const shared = at<f64>(distances, BLOCK_ROWS);
  const first = task * queriesPerTask;
  const end = min(queryCount, first + queriesPerTask);
  const endPlace = get<i32>(firstGaps, end) * neighbors;
  for (let place = get<i32>(firstGaps, first) * neighbors; place < endPlace; place++) {
    put<i32>(donorRows, place, -1);
    put<f64>(donorDistances, place, Infinity);
  }
  for (let index = 0; index < blockCount; index++) {
    const block = at<f64>(blocks, index * columnCount * BLOCK_ROWS);
    const has = at<u8>(blockHas, index * columnCount);
    for (let q = first; q < end; q++) {
      const query = at<f64>(queries, q * columnCount);
      let sharedCount = 0;
      let offered = 0;
      for (let column = 0; column < columnCount; column++) {
        const present = <i32>get<u8>(has, column);
        const missing = <i32>isNaN(get<f64>(query, column));
        put<i32>(shared, sharedCount, column);
        sharedCount += present & ~missing;
        offered |= present & missing;
      }
      if (sharedCount == 0 || offered == 0) continue;
      const nearest = blockDistances(query, block, caps, shared, sharedCount, distances);
      let place = get<i32>(firstGaps, q) * neighbors;
      for (let column = 0; column < columnCount; column++) {
        if (!isNaN(get<f64>(query, column))) continue;
        const bestRows = at<i32>(donorRows, place);
        const bestDistances = at<f64>(donorDistances, place);
        const last = neighbors - 1;
        place += neighbors;
        if (!get<u8>(has, column)) continue;
        const earliest = get<i32>(blockFirstRows, index);
        if (!isNearer(nearest, earliest, get<f64>(bestDistances, last), get<i32>(bestRows, last))) continue;
        const cells = at<f64>(block, column * BLOCK_ROWS);
        offerBlock(cells, at<i32>(blockRows, index * BLOCK_ROWS), distances, bestRows, bestDistances, last);
      }
    }
  }
}
