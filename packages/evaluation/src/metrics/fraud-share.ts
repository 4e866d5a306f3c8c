import { InputError } from "@fraudkit/core";
import {
  checkLengths,
  countBothClasses,
  type Labels,
  type Numbers,
  toBinary,
  toWeights,
} from "../inputs.ts";

/**
 * Row weights under which frauds make up `fraudShare` of the total, to estimate the metrics of a
 * population with another class balance. Frauds keep their weight; the other rows' is scaled.
 */
export function weightsForFraudShare(
  labels: Labels,
  fraudShare: number,
  weights?: Numbers,
): Float64Array {
  const owner = "weightsForFraudShare";
  if (!(fraudShare > 0 && fraudShare < 1)) {
    throw new InputError(`${owner}: the fraud share must lie between 0 and 1, not ${fraudShare}.`);
  }
  checkLengths(owner, labels.length, { weights });
  const rows = { labels: toBinary(owner, labels), weights: toWeights(owner, weights) };
  countBothClasses(owner, rows);
  const scaled = rows.weights?.slice() ?? new Float64Array(labels.length).fill(1);
  const totals = [0, 0];
  for (let row = 0; row < scaled.length; row++) totals[rows.labels[row]] += scaled[row];
  const factor = (totals[1] / totals[0]) * ((1 - fraudShare) / fraudShare);
  for (let row = 0; row < scaled.length; row++) if (rows.labels[row] === 0) scaled[row] *= factor;
  return scaled;
}
