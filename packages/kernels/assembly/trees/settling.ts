// Turns leaves' sets of rows into one byte for each row, so that their sums take one pass in order.
// Listing each leaf's rows instead would jump about in memory.
import { at, get } from "../shared/elements";
import { BoostingRows } from "./gradients";
import { addLeafValues } from "./scoring";

/** Most rows share a leaf, so its sum is kept in parts that do not wait for each other. */
const PARTS = 4;
/** `boosting-rows.ts` gives each thread this much, and then a bit for each row in each plane. */
const CELLS_BYTES: usize = 128 * PARTS * 16;

/** Plane `k` gets the members of every leaf whose place has bit `k`. */
function fillPlanes(leaves: usize, leafCount: i32, offset: usize, bytes: usize, planes: usize): void {
  for (let place = 1; place <= leafCount; place++) {
    const members = get<usize>(leaves, place - 1) + offset;
    for (let bits = place; bits != 0; bits &= bits - 1) {
      const plane = planes + <usize>ctz(bits) * bytes;
      for (let i: usize = 0; i < bytes; i += 32) {
        v128.store(plane + i, v128.or(v128.load(plane + i), v128.load(members + i)));
        v128.store(plane + i, v128.or(v128.load(plane + i, 16), v128.load(members + i, 16)), 16);
      }
    }
  }
}

/** Shifts one more bit into the places of sixteen rows, whose bytes of the plane are in every lane. */
@inline function shiftIn(places: v128, bytes: v128, laneBits: v128): v128 {
  return i8x16.sub(i8x16.add(places, places), i8x16.eq(v128.and(bytes, laneBits), laneBits));
}

function writePlaces(planes: usize, planeCount: i32, bytes: usize, rowCount: i32, places: usize): void {
  const laneBits = i64x2.splat(0x8040201008040201);
  for (let row = 0; row < rowCount; row += 64) {
    let a = i8x16.splat(0), b = a, c = a, d = a;
    for (let plane = planeCount - 1; plane >= 0; plane--) {
      const word = v128.load64_zero(planes + <usize>plane * bytes + (row >> 3));
      const twice = v128.shuffle<u8>(word, word, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
      const low = v128.shuffle<u16>(twice, twice, 0, 0, 1, 1, 2, 2, 3, 3);
      const high = v128.shuffle<u16>(twice, twice, 4, 4, 5, 5, 6, 6, 7, 7);
      a = shiftIn(a, v128.shuffle<u32>(low, low, 0, 0, 1, 1), laneBits);
      b = shiftIn(b, v128.shuffle<u32>(low, low, 2, 2, 3, 3), laneBits);
      c = shiftIn(c, v128.shuffle<u32>(high, high, 0, 0, 1, 1), laneBits);
      d = shiftIn(d, v128.shuffle<u32>(high, high, 2, 2, 3, 3), laneBits);
    }
    v128.store(places + row, a);
    v128.store(places + row, b, 16);
    v128.store(places + row, c, 32);
    v128.store(places + row, d, 48);
  }
}

@inline function addPair(cells: usize, place: usize, pair: usize): void {
  const cell = cells + <usize>load<u8>(place) * PARTS * 16;
  v128.store(cell, f64x2.add(v128.load(cell), f64x2.promote_low_f32x4(v128.load64_zero(pair))));
}

/**
 * For one stretch of rows, notes each row's place among `leaves`, which point at their members. Totals
 * each leaf's hessians and gradients in double precision, as `sums[task][leaf]`.
 */
export function treesSettleLeaves(
  task: i32,
  thread: i32,
  rowsAt: usize,
  leaves: usize,
  leafCount: i32,
  scratch: usize,
  sums: usize,
): void {
  const rows = changetype<BoostingRows>(rowsAt);
  const first = task * rows.rowsPerTask;
  const rowCount = rows.endOf(task) - first;
  const cells = scratch + <usize>thread * (CELLS_BYTES + rows.rowsPerTask);
  const planes = cells + CELLS_BYTES;
  const planeCount = 32 - clz(leafCount);
  const planeBytes = <usize>((rowCount + 255) >> 8) << 5;
  memory.fill(planes, 0, planeBytes * planeCount);
  fillPlanes(leaves, leafCount, first >> 3, planeBytes, planes);
  let places = rows.leaves + first;
  writePlaces(planes, planeCount, planeBytes, rowCount, places);

  memory.fill(cells, 0, (leafCount + 1) * PARTS * 16);
  for (let pairs = at<u64>(rows.pairs, first), end = places + rowCount; places < end; places += 4, pairs += 32) {
    addPair(cells, places, pairs);
    addPair(cells + 16, places + 1, pairs + 8);
    addPair(cells + 32, places + 2, pairs + 16);
    addPair(cells + 48, places + 3, pairs + 24);
  }
  for (let leaf = 0; leaf < leafCount; leaf++) {
    const parts = at<v128>(cells, (leaf + 1) * PARTS);
    const half = f64x2.add(v128.load(parts), v128.load(parts, 16));
    const rest = f64x2.add(v128.load(parts, 32), v128.load(parts, 48));
    v128.store(at<v128>(sums, task * leafCount + leaf), f64x2.add(half, rest));
  }
}

/** Takes the steps of the leaves settled last, before more of the same tree are settled. */
export function treesTakeSteps(task: i32, _thread: i32, rowsAt: usize): void {
  const rows = changetype<BoostingRows>(rowsAt);
  for (let row = task * rows.rowsPerTask, end = rows.endOf(task); row < end; row += 4) {
    addLeafValues(at<f32>(rows.margins, row), rows.leaves + row, rows.steps);
  }
}
