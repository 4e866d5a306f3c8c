// Sequential minimal optimisation with second-order working sets (Fan, Chen and Lin, 2005), on
// signed coefficients: low ≤ coefficient ≤ high, with gradient = label − Σ coefficient × K.
import { at, get, put } from "../shared/elements";
import { differenceLine, exponentiate, packTile, Points, productLine, squaredNorm, TILE_ROWS } from "./kernel";

/** Stands in for the curvature between two rows that coincide. */
const LEAST_CURVATURE: f32 = 1e-12;

/** Every array has `length` elements: `count`, padded to whole tiles with rows that cannot move. */
@unmanaged class Solver {
  points: Points;
  count: i32;
  length: i32;
  rows: usize;
  coefficients: usize;
  lows: usize;
  highs: usize;
  gradients: usize;
  tiles: usize;
  /** f32: K(row, row). */
  diagonal: usize;
  /** f32: 0 where a coefficient can rise, and −∞ where it cannot. */
  riseMasks: usize;
  /** f32: 0 where it can fall, and +∞ where it cannot. */
  fallMasks: usize;
  /** f32: the gradient plus the fall mask. */
  fallers: usize;
  /** The slot that holds each row's kernel values, or −1. */
  slotOfRow: usize;
  rowOfSlot: usize;
  wasUsed: usize;
  cache: usize;
  slotCount: i32;
  hand: i32;
}

/** Packs the rows and empties the cache. */
export function svmPrepare(address: usize): void {
  const solver = changetype<Solver>(address);
  const points = solver.points;
  for (let first = 0; first < solver.count; first += TILE_ROWS) {
    packTile(points, solver.rows, first, solver.count, at<f32>(solver.tiles, first * points.width));
  }
  for (let i = 0; i < solver.length; i++) {
    const point = points.point(get<i32>(solver.rows, min(i, solver.count - 1)));
    put<f32>(solver.diagonal, i, points.isRbf ? 1 : squaredNorm(point, points.width));
    put<i32>(solver.slotOfRow, i, -1);
    put<i32>(solver.rowOfSlot, i, -1);
    put<i32>(solver.wasUsed, i, 0);
  }
}

/** Frees a slot by the clock rule, which passes over those used since the hand last came by. */
function freeSlot(solver: Solver, keptRow: i32): i32 {
  while (true) {
    const slot = solver.hand;
    solver.hand = slot + 1 == solver.slotCount ? 0 : slot + 1;
    const holder = get<i32>(solver.rowOfSlot, slot);
    if (holder < 0) return slot;
    if (holder != keptRow && !get<i32>(solver.wasUsed, slot)) {
      put<i32>(solver.slotOfRow, holder, -1);
      return slot;
    }
    put<i32>(solver.wasUsed, slot, 0);
  }
}

function kernelRow(solver: Solver, row: i32, keptRow: i32): usize {
  const known = get<i32>(solver.slotOfRow, row);
  const slot = known < 0 ? freeSlot(solver, keptRow) : known;
  const values = at<f32>(solver.cache, slot * solver.length);
  put<i32>(solver.wasUsed, slot, 1);
  if (known >= 0) return values;
  put<i32>(solver.slotOfRow, row, slot);
  put<i32>(solver.rowOfSlot, slot, row);
  const points = solver.points;
  const point = points.point(get<i32>(solver.rows, row));
  for (let first = 0; first < solver.length; first += TILE_ROWS) {
    const tile = at<f32>(solver.tiles, first * points.width);
    if (points.isRbf) differenceLine(tile, point, points.width, at<f32>(values, first));
    else productLine(tile, point, points.width, at<f32>(values, first));
  }
  if (points.isRbf) exponentiate(values, solver.length);
  return values;
}

@inline function setMasks(solver: Solver, row: i32): void {
  const coefficient = get<f64>(solver.coefficients, row);
  put<f32>(solver.riseMasks, row, coefficient < get<f64>(solver.highs, row) ? 0 : -Infinity);
  put<f32>(solver.fallMasks, row, coefficient > get<f64>(solver.lows, row) ? 0 : Infinity);
}

/** The row with the greatest value, given each lane's best and its byte offset; −1 if none beats `floor`. */
@inline function bestRow(values: v128, offsets: v128, floor: f32): i32 {
  let row = -1;
  for (let lane = 0; lane < 4; lane++) {
    const value = f32x4.extract_lane(values, 0);
    row = select<i32>((i32x4.extract_lane(offsets, 0) >> 2) + lane, row, value > floor);
    floor = value > floor ? value : floor;
    values = v128.shuffle<f32>(values, values, 1, 2, 3, 0);
    offsets = v128.shuffle<i32>(offsets, offsets, 1, 2, 3, 0);
  }
  return row;
}

/** Applies a step to the gradients, and returns the row that gains most by rising. */
function stepAndChooseRiser(solver: Solver, step: f64, risen: usize, fallen: usize): i32 {
  const gradients = solver.gradients;
  const riseMasks = solver.riseMasks;
  const fallMasks = solver.fallMasks;
  const fallers = solver.fallers;
  const steps = f64x2.splat(step);
  const end = <usize>solver.length * 4;
  let best = f32x4.splat(-Infinity);
  let where = i32x4.splat(0);
  for (let offset: usize = 0; offset < end; offset += 16) {
    const change = f32x4.sub(v128.load(fallen + offset), v128.load(risen + offset));
    const upperChange = v128.shuffle<f64>(change, change, 1, 1);
    const pairs = gradients + 2 * offset;
    const lower = f64x2.add(v128.load(pairs), f64x2.mul(steps, f64x2.promote_low_f32x4(change)));
    const upper = f64x2.add(v128.load(pairs, 16), f64x2.mul(steps, f64x2.promote_low_f32x4(upperChange)));
    v128.store(pairs, lower);
    v128.store(pairs, upper, 16);
    const four = v128.shuffle<f64>(f32x4.demote_f64x2_zero(lower), f32x4.demote_f64x2_zero(upper), 0, 2);
    v128.store(fallers + offset, f32x4.add(four, v128.load(fallMasks + offset)));
    const risers = f32x4.add(four, v128.load(riseMasks + offset));
    // Offsets only grow, so a maximum keeps the latest improvement.
    where = i32x4.max_s(where, v128.and(f32x4.gt(risers, best), i32x4.splat(<i32>offset)));
    best = f32x4.pmax(best, risers);
  }
  return bestRow(best, where, -Infinity);
}

/** The row whose fall, against the riser's rise, gains most; −1 if none violates by `tolerance`. */
function chooseFaller(solver: Solver, riser: i32, kernels: usize, tolerance: f32): i32 {
  const fallers = solver.fallers;
  const diagonal = solver.diagonal;
  const top = f32x4.splat(<f32>get<f64>(solver.gradients, riser));
  const own = f32x4.splat(get<f32>(diagonal, riser));
  const least = f32x4.splat(LEAST_CURVATURE);
  const zeros = f32x4.splat(0);
  const end = <usize>solver.length * 4;
  let widest = zeros;
  let best = zeros;
  let where = i32x4.splat(0);
  for (let offset: usize = 0; offset < end; offset += 16) {
    const gap = f32x4.pmax(zeros, f32x4.sub(top, v128.load(fallers + offset)));
    const shared = v128.load(kernels + offset);
    const curvature = f32x4.sub(f32x4.add(own, v128.load(diagonal + offset)), f32x4.add(shared, shared));
    const gain = f32x4.div(f32x4.mul(gap, gap), f32x4.pmax(least, curvature));
    where = i32x4.max_s(where, v128.and(f32x4.gt(gain, best), i32x4.splat(<i32>offset)));
    best = f32x4.pmax(best, gain);
    widest = f32x4.pmax(widest, gap);
  }
  return v128.any_true(f32x4.gt(widest, f32x4.splat(tolerance))) ? bestRow(best, where, 0) : -1;
}

/** Moves the pair as far as helps, landing exactly on any bound it reaches. Returns the step. */
function movePair(solver: Solver, riser: i32, faller: i32, shared: f32): f64 {
  const coefficients = solver.coefficients;
  const diagonals = <f64>get<f32>(solver.diagonal, riser) + <f64>get<f32>(solver.diagonal, faller);
  const curvature = max(<f64>LEAST_CURVATURE, diagonals - 2 * <f64>shared);
  const gap = get<f64>(solver.gradients, riser) - get<f64>(solver.gradients, faller);
  const high = get<f64>(solver.highs, riser);
  const low = get<f64>(solver.lows, faller);
  const headroom = high - get<f64>(coefficients, riser);
  const legroom = get<f64>(coefficients, faller) - low;
  const step = min(gap / curvature, min(headroom, legroom));
  // What rounding leaves of a full step would make a row at its bound count as free.
  const reach = step * (1 + 1e-12);
  put<f64>(coefficients, riser, reach >= headroom ? high : get<f64>(coefficients, riser) + step);
  put<f64>(coefficients, faller, reach >= legroom ? low : get<f64>(coefficients, faller) - step);
  setMasks(solver, riser);
  setMasks(solver, faller);
  return step;
}

/** Takes steps until no pair violates by `tolerance`, or `mostSteps`, and returns how many it took. */
export function svmRun(address: usize, tolerance: f32, mostSteps: i32): i32 {
  const solver = changetype<Solver>(address);
  for (let row = 0; row < solver.length; row++) setMasks(solver, row);
  let riser = stepAndChooseRiser(solver, 0, solver.diagonal, solver.diagonal);
  let steps = 0;
  for (; steps < mostSteps && riser >= 0; steps++) {
    const risen = kernelRow(solver, riser, -1);
    const faller = chooseFaller(solver, riser, risen, tolerance);
    if (faller < 0) break;
    const step = movePair(solver, riser, faller, get<f32>(risen, faller));
    riser = stepAndChooseRiser(solver, step, risen, kernelRow(solver, faller, riser));
  }
  return steps;
}
