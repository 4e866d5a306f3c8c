import { randomStream } from "@fraudkit/core";
import { totalsOf } from "@fraudkit/kernels";
import type { TrainingRows } from "./training-rows.ts";

/** Up to this many categories, an order learned from all rows reveals too little to overfit. */
const MOST_RANKED = 32;
const FOLDS = 10;
/** A category's mean starts from this many rows' worth of the overall mean. */
const PRIOR_ROWS = 10;

export interface EncodedCategories {
  /** The number for each code, when scoring. NaN for a code that no training row has. */
  readonly table: Float32Array;
  /** The number for each training row. */
  readonly values: Float64Array;
}

/** A fold for each training row. A family stays together, since copies share their target. */
export function drawFolds(rows: TrainingRows, seed: number, families?: Int32Array): Uint8Array {
  const random = randomStream(seed, "category folds");
  const folds = new Uint8Array(rows.count);
  const foldOfFamily = new Map<number, number>();
  for (let i = 0; i < folds.length; i++) {
    const family = families?.[rows.indices?.[i] ?? i] ?? -1;
    folds[i] = (family >= 0 ? foldOfFamily.get(family) : undefined) ?? random.integer(FOLDS);
    if (family >= 0) foldOfFamily.set(family, folds[i]);
  }
  return folds;
}

/** For each fold, code by code: the rows' weight, and then their weighted targets. */
function codeTotals(
  codes: Float64Array,
  codeCount: number,
  { weights, targets }: TrainingRows,
  folds?: Uint8Array,
): Float64Array {
  const totals = new Float64Array(2 * codeCount * (folds ? FOLDS : 1));
  for (let i = 0; i < codes.length; i++) {
    if (Number.isNaN(codes[i])) continue;
    const at = 2 * ((folds ? folds[i] * codeCount : 0) + (codes[i] | 0));
    totals[at] += weights[i];
    totals[at + 1] += weights[i] * targets[i];
  }
  return totals;
}

/** Each code's mean target, over the folds other than `leftOut`. */
function codeMeans(
  totals: Float64Array,
  codeCount: number,
  rows: TrainingRows,
  leftOut?: number,
): Float64Array {
  const prior = (PRIOR_ROWS * rows.totalWeight) / rows.count;
  const means = new Float64Array(codeCount);
  for (let code = 0; code < codeCount; code++) {
    let weight = 0;
    let sum = 0;
    for (let fold = 0, at = 2 * code; at < totals.length; fold++, at += 2 * codeCount) {
      if (fold === leftOut) continue;
      weight += totals[at];
      sum += totals[at + 1];
    }
    means[code] = weight > 0 ? (sum + prior * rows.mean) / (weight + prior) : Number.NaN;
  }
  return means;
}

/** The number that stands for a category code. */
export function numberFor(code: number, table: Float32Array, otherwise = Number.NaN): number {
  if (code >= 0 && code < table.length) return table[code | 0];
  return Number.isNaN(code) ? code : otherwise;
}

export function lookUp(table: Float32Array, codes: Float64Array, otherwise?: number): Float64Array {
  const values = new Float64Array(codes.length);
  for (let i = 0; i < codes.length; i++) values[i] = numberFor(codes[i], table, otherwise);
  return values;
}

/**
 * Turns the training rows' category codes into numbers, so that one threshold can part any
 * number of risky categories from the rest. A few categories become their rank by mean target.
 * With many, a row's own target would show in its category's mean, so each row gets the mean from
 * the other folds, or a gap if its category is not in them, just as a new row would.
 */
export function encodeCategories(
  codes: Float64Array,
  rows: TrainingRows,
  folds: () => Uint8Array,
): EncodedCategories {
  const codeCount = Math.max(0, totalsOf(codes).highest + 1);
  const means = codeMeans(codeTotals(codes, codeCount, rows), codeCount, rows);
  const table = new Float32Array(means);
  const present = [...means.keys()].filter((code) => !Number.isNaN(means[code]));
  if (present.length <= MOST_RANKED) {
    present.sort((a, b) => means[a] - means[b]);
    for (const [rank, code] of present.entries()) table[code] = rank;
    return { table, values: lookUp(table, codes) };
  }
  const values = new Float64Array(codes.length).fill(Number.NaN);
  const foldOf = folds();
  const totals = codeTotals(codes, codeCount, rows, foldOf);
  const others = Array.from({ length: FOLDS }, (_, fold) =>
    codeMeans(totals, codeCount, rows, fold),
  );
  for (let i = 0; i < codes.length; i++) {
    if (!Number.isNaN(codes[i])) values[i] = others[foldOf[i]][codes[i] | 0];
  }
  return { table, values };
}
