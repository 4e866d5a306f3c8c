import { rowRange } from "@fraudkit/core";
import type { Arena } from "@fraudkit/kernels";
import { paddedLength } from "./points.ts";

/**
 * The SVM's dual over some points, in signed coefficients: each is label × α, and they sum to a
 * constant. It is solved when no row that can rise has a greater gradient than one that can fall.
 * The arrays are in the kernels' memory, padded with rows that cannot move.
 */
export interface Problem {
  /** The point of each row. It has no padding. */
  readonly rows: Int32Array;
  readonly coefficients: Float64Array;
  readonly lows: Float64Array;
  readonly highs: Float64Array;
  /** The label (±1), less the decision value without its bias. */
  readonly gradients: Float64Array;
}

function emptyProblem(arena: Arena, rows: Int32Array): Problem {
  const zeros = (): Float64Array => arena.zeros(Float64Array, paddedLength(rows.length));
  return {
    rows: arena.copy(rows),
    coefficients: zeros(),
    lows: zeros(),
    highs: zeros(),
    gradients: zeros(),
  };
}

/** The whole problem, with every coefficient at zero. */
export function dualProblem(
  arena: Arena,
  labels: Uint8Array,
  weights: Float64Array,
  cost: number,
): Problem {
  const problem = emptyProblem(arena, rowRange(0, labels.length));
  labels.forEach((label, row) => {
    const sign = 2 * label - 1;
    (label ? problem.highs : problem.lows)[row] = sign * cost * weights[row];
    problem.gradients[row] = sign;
  });
  return problem;
}

/** A copy of the rows at `places`. */
export function subproblem(arena: Arena, whole: Problem, places: Int32Array): Problem {
  const part = emptyProblem(arena, places);
  for (let i = 0; i < places.length; i++) {
    const place = places[i];
    part.rows[i] = whole.rows[place];
    part.coefficients[i] = whole.coefficients[place];
    part.lows[i] = whole.lows[place];
    part.highs[i] = whole.highs[place];
    part.gradients[i] = whole.gradients[place];
  }
  return part;
}

export interface Standing {
  /** The worst violation of optimality by any pair. */
  readonly gap: number;
  readonly bias: number;
  /** Rows strictly between their bounds. */
  readonly free: number;
  /** Rows whose coefficient is not zero. */
  readonly supporting: number;
}

export function standingOf({ rows, coefficients, lows, highs, gradients }: Problem): Standing {
  let top = -Infinity;
  let bottom = Infinity;
  let free = 0;
  let freeSum = 0;
  let supporting = 0;
  for (let i = 0; i < rows.length; i++) {
    const canRise = coefficients[i] < highs[i];
    const canFall = coefficients[i] > lows[i];
    if (gradients[i] > top && canRise) top = gradients[i];
    if (gradients[i] < bottom && canFall) bottom = gradients[i];
    if (coefficients[i] === 0) continue;
    supporting++;
    if (!(canRise && canFall)) continue;
    free++;
    freeSum += gradients[i];
  }
  return {
    gap: top - bottom,
    bias: free > 0 ? freeSum / free : (top + bottom) / 2,
    free,
    supporting,
  };
}
