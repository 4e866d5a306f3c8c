import digamma from "@stdlib/math-base-special-digamma";
import logGamma from "@stdlib/math-base-special-gammaln";

/** Of the Dirichlet process. A small value lets unneeded components empty. */
const CONCENTRATION = 0.001;
const VARIANCE_FLOOR = 1e-6;

/** One component's variational posterior, in standard units. */
export interface Posterior {
  readonly weight: number;
  readonly mean: number;
  readonly variance: number;
  /** Its log responsibility at its own mean, before normalising. */
  readonly offset: number;
  /** Its part of the lower bound, which the responsibilities' entropy completes. */
  readonly bound: number;
}

/**
 * The maximisation step, from each component's weight, first and second moment. The priors are a
 * stick-breaking process on the weights, and on each component a Gauss–Wishart worth one row.
 */
export function posteriors(sums: readonly number[][], priorVariance: number): Posterior[] {
  let stick = 1;
  let logStick = 0;
  return sums.map(([size, sum, squares], k) => {
    const own = 1 + size;
    const rest = sums.slice(k + 1).reduce((total, [later]) => total + later, CONCENTRATION);
    const mean = sum / own;
    const scatter = priorVariance + Math.max(0, squares - sum * mean) + size * VARIANCE_FLOOR;
    const logWeight = logStick + digamma(own) - digamma(own + rest);
    const weight = (stick * own) / (own + rest);
    stick *= rest / (own + rest);
    logStick += digamma(rest) - digamma(own + rest);
    const logBeta = logGamma(own) + logGamma(rest) - logGamma(own + rest);
    return {
      weight,
      mean,
      variance: scatter / own,
      offset: logWeight + (digamma(own / 2) - Math.log(scatter) - 1 / own) / 2,
      bound: logBeta + logGamma(own / 2) - (own * Math.log(scatter / 2) + Math.log(own)) / 2,
    };
  });
}
