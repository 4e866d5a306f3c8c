import { checkpoint, type RunOptions } from "@fraudkit/core";
import type { Solver } from "./cholesky.ts";

export interface Point {
  readonly position: Float64Array;
  readonly loss: number;
  readonly gradient: Float64Array;
}

/** A smooth convex function. */
export interface Objective {
  readonly hasFullHessian: boolean;
  /** A loss that counts as none, so that separable rows come to an end too. */
  readonly negligibleLoss: number;
  at(position: Float64Array): Point;
  /** Roughly the most that one column's part of the step could move one row's log-odds. */
  reach(step: Float64Array): number;
  /** Divides by the Hessian, or by an approximation, at the point evaluated last. */
  solver(): Solver;
}

export interface Limits {
  readonly maxIterations: number;
  readonly tolerance: number;
}

export interface Minimum {
  readonly position: Float64Array;
  readonly iterations: number;
  readonly converged: boolean;
}

/** A past step, and how it changed the gradient. */
interface Secant {
  readonly step: Float64Array;
  readonly change: Float64Array;
  readonly product: number;
}

const MOST_SECANTS = 20;
/** After a step that gains less than this share of the loss, the last Hessian is still good. */
const SETTLED_GAIN = 3e-3;
const STEPS_PER_HESSIAN = 8;
const MOST_HALVINGS = 60;
const LONGEST_STRIDE = 1024;
/**
 * One extreme value, such as -999999999, can own a column's curvature while its loss is already
 * negligible. The sign is a step that promises nothing, yet moves a row's log-odds by about 1.
 * Leaping many such steps at once leaves that row behind, and shows the true curvature.
 */
const PLATEAU_REACH = 0.4;
const LEAP = 200;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addTo(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  for (let i = 0; i < a.length; i++) a[i] += factor * b[i];
  return a;
}

function plus(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  return addTo(a.slice(), factor, b);
}

/** The L-BFGS recursion, with `solve` in place of its usual multiple of the identity. */
function ascent(gradient: Float64Array, secants: readonly Secant[], solve: Solver): Float64Array {
  const rest = gradient.slice();
  const alongs = secants.toReversed().map(({ step, change, product }) => {
    const along = dot(step, rest) / product;
    addTo(rest, -along, change);
    return along;
  });
  const uphill = solve(rest);
  for (const [index, { step, change, product }] of secants.entries())
    addTo(uphill, alongs[secants.length - 1 - index] - dot(change, uphill) / product, step);
  return uphill;
}

/** A diagonal misjudges the length of a step, which the last secant has measured. */
function rescaled(solve: Solver, last: Secant | undefined): Solver {
  if (!last) return solve;
  const factor = last.product / dot(last.change, solve(last.change));
  return (gradient) => addTo(new Float64Array(gradient.length), factor, solve(gradient));
}

/**
 * Halves a step that gains too little. Doubles one after which the slope is still steep: in the
 * exponential tail of an outlier or of separable rows, Newton's steps are far too short.
 */
function searchLine(
  objective: Objective,
  from: Point,
  uphill: Float64Array,
): { point: Point; stride: number } | undefined {
  const slope = dot(from.gradient, uphill);
  const go = (stride: number): Point => objective.at(plus(from.position, -stride, uphill));
  let stride = 1;
  let point = go(stride);
  for (let halvings = 0; !(point.loss < from.loss - 1e-4 * stride * slope); halvings++) {
    if (halvings === MOST_HALVINGS) return undefined;
    stride /= 2;
    point = go(stride);
  }
  if (stride < 1 || !objective.hasFullHessian || dot(point.gradient, uphill) < 0.3 * slope)
    return { point, stride };
  while (
    stride < LONGEST_STRIDE &&
    dot(point.gradient, uphill) > 0 &&
    point.loss > objective.negligibleLoss
  ) {
    const further = go(2 * stride);
    // Evaluating the better point again leaves its curvature in place for the next Hessian.
    if (!(further.loss < point.loss)) return { point: go(stride), stride };
    [point, stride] = [further, 2 * stride];
  }
  return { point, stride };
}

/**
 * Newton's method while the curvature is changing, and then L-BFGS on top of the last Hessian,
 * which costs a fraction as much. It stops when the gain that the next step promises is below
 * `tolerance` times the loss, a rule that does not depend on the columns' units.
 */
export async function minimize(
  objective: Objective,
  start: Point,
  { maxIterations, tolerance }: Limits,
  run: RunOptions,
): Promise<Minimum> {
  let point = start;
  let solve = objective.solver();
  let secants: Secant[] = [];
  let hasLeapt = false;
  for (let iterations = 1; iterations <= maxIterations; iterations++) {
    await checkpoint(run, { stage: "iterations", done: iterations, total: maxIterations });
    const uphill = ascent(
      point.gradient,
      secants,
      objective.hasFullHessian ? solve : rescaled(solve, secants.at(-1)),
    );
    const promised = dot(point.gradient, uphill) / 2;
    if (promised <= tolerance * Math.max(point.loss, objective.negligibleLoss)) {
      if (hasLeapt || objective.reach(uphill) < PLATEAU_REACH) {
        return { position: plus(point.position, -1, uphill), iterations, converged: true };
      }
      point = objective.at(plus(point.position, -LEAP, uphill));
      [solve, secants, hasLeapt] = [objective.solver(), [], true];
      continue;
    }
    const next = searchLine(objective, point, uphill);
    if (!next) return { position: point.position, iterations, converged: false };

    const step = plus(next.point.position, -1, point.position);
    const change = plus(next.point.gradient, -1, point.gradient);
    const product = dot(step, change);
    if (product > 0) secants = [...secants.slice(1 - MOST_SECANTS), { step, change, product }];
    const travelled = point.loss - next.point.loss > SETTLED_GAIN * point.loss;
    point = next.point;
    if ((travelled || next.stride > 1) && objective.hasFullHessian) secants = [];
    if (travelled || next.stride !== 1 || iterations % STEPS_PER_HESSIAN === 0)
      solve = objective.solver();
  }
  return { position: point.position, iterations: maxIterations, converged: false };
}
