import { gather, InputError, rowRange } from "@fraudkit/core";
import { rescaled } from "@fraudkit/kernels";
import type { Target, TrainingSet } from "./types.ts";

/** The rows that a fit learns from, with their targets and weights in the same order. */
export interface TrainingRows {
  readonly count: number;
  /** Their places in the training set's arrays, or `undefined` when all rows take part. */
  readonly indices?: Int32Array;
  /** A number target is standardised, so that single precision is enough whatever its units. */
  readonly targets: Float32Array;
  readonly weights: Float32Array;
  readonly totalWeight: number;
  /** The weighted mean of `targets`. */
  readonly mean: number;
  /** The given target is `offset + spread * target`. */
  readonly offset: number;
  readonly spread: number;
}

const LEAST_TOTAL_WEIGHT = 1e-15;
const MOST_TOTAL_WEIGHT = 1e20;

function checkShape(owner: string, { columns, target, weights }: TrainingSet): void {
  if (columns.length === 0) throw new InputError(`${owner}: there are no columns to learn from.`);
  const rowCount = target.values.length;
  const arrays = [...columns.map(({ values }) => values), weights ?? target.values];
  const odd = arrays.find(({ length }) => length !== rowCount);
  if (odd) {
    throw new InputError(
      `${owner}: there are ${rowCount} targets, but a column or the weights have ${odd.length}.`,
    );
  }
}

function checkedTargets(owner: string, target: Target, indices?: Int32Array): Float64Array {
  const all = new Float64Array(target.values);
  const values = indices ? gather(all, indices) : all;
  const classCount = target.kind === "class" ? target.classCount : 2;
  const isNumber = target.kind === "number";
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (isNumber ? Number.isFinite(value) : value >>> 0 === value && value < classCount) continue;
    const expected = isNumber ? "a finite number" : `a whole number from 0 to ${classCount - 1}`;
    const row = (indices?.[i] ?? i) + 1;
    throw new InputError(`${owner}: row ${row} has the target ${value}. Use ${expected}.`);
  }
  return values;
}

/** Rows of weight 0 are dropped here, so that they do not even shape the bins. */
function takingPart({ target, weights, rows }: TrainingSet): Int32Array | undefined {
  const isZero = (weight: number): boolean => Math.fround(weight) === 0;
  if (!weights?.some(isZero)) return rows;
  return (rows ?? rowRange(0, target.values.length)).filter((row) => !isZero(weights[row]));
}

function weightedMean(values: Float64Array, weights: Float32Array, total: number): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += weights[i] * values[i];
  return sum / total;
}

function weightedSquares(values: Float64Array, weights: Float32Array, mean: number): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += weights[i] * (values[i] - mean) ** 2;
  return sum;
}

function checkedTotal(owner: string, weights: Float32Array): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i] >= 0 ? weights[i] : Number.NaN;
  if (total >= LEAST_TOTAL_WEIGHT && total <= MOST_TOTAL_WEIGHT) return total;
  throw new InputError(
    `${owner}: weights must not be negative, and must sum to between ${LEAST_TOTAL_WEIGHT} and ` +
      `${MOST_TOTAL_WEIGHT.toExponential()}. Rescale them.`,
  );
}

/** @throws {InputError} If there is nothing to learn from, or a target or weight cannot be used. */
export function trainingRows(owner: string, set: TrainingSet): TrainingRows {
  checkShape(owner, set);
  const indices = takingPart(set);
  const values = checkedTargets(owner, set.target, indices);
  const count = values.length;
  if (count === 0) throw new InputError(`${owner}: there are no rows to learn from.`);
  const weights = new Float32Array(count).fill(1);
  if (set.weights) weights.set(indices ? gather(set.weights, indices) : set.weights);
  const totalWeight = set.weights ? checkedTotal(owner, weights) : count;
  const mean = weightedMean(values, weights, totalWeight);
  const rows = { count, indices, weights, totalWeight };
  if (set.target.kind !== "number") {
    return { ...rows, targets: new Float32Array(values), mean, offset: 0, spread: 1 };
  }
  const spread = Math.sqrt(weightedSquares(values, weights, mean) / totalWeight) || 1;
  const targets = new Float32Array(rescaled(values, mean, spread));
  return { ...rows, targets, mean: 0, offset: mean, spread };
}
