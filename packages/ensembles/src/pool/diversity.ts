import { flagScores, InputError } from "@fraudkit/core";

/** Rows, or their weight, by which of two members is right about them. */
export interface Agreement {
  readonly bothRight: number;
  readonly onlyFirstRight: number;
  readonly onlySecondRight: number;
  readonly bothWrong: number;
}

/**
 * Compares two members by their scores or flags.
 *
 * @throws {InputError} If there are no rows, or the lengths differ.
 */
export function agreementOf(
  labels: ArrayLike<number>,
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  weights?: ArrayLike<number>,
): Agreement {
  if (
    labels.length === 0 ||
    [first, second, weights ?? labels].some(({ length }) => length !== labels.length)
  ) {
    throw new InputError("agreementOf: labels, scores and weights need one length, above zero.");
  }
  const [firstFlags, secondFlags] = [flagScores(first), flagScores(second)];
  const cells = new Float64Array(4);
  for (let row = 0; row < labels.length; row++) {
    const cell = 2 * (firstFlags[row] ^ labels[row]) + (secondFlags[row] ^ labels[row]);
    cells[cell] += weights ? weights[row] : 1;
  }
  const [bothRight, onlyFirstRight, onlySecondRight, bothWrong] = cells;
  return { bothRight, onlyFirstRight, onlySecondRight, bothWrong };
}

function totalOf({ bothRight, onlyFirstRight, onlySecondRight, bothWrong }: Agreement): number {
  return bothRight + onlyFirstRight + onlySecondRight + bothWrong;
}

/**
 * Yule's Q, from -1 (they err on different rows) to 1 (on the same rows). Where it is undefined,
 * as when one member is never wrong, it is 0.
 */
export function yuleQ({
  bothRight,
  onlyFirstRight,
  onlySecondRight,
  bothWrong,
}: Agreement): number {
  const alike = bothRight * bothWrong;
  const unlike = onlyFirstRight * onlySecondRight;
  return alike + unlike === 0 ? 0 : (alike - unlike) / (alike + unlike);
}

/** The share of rows on which exactly one member is right. Higher is more diverse. */
export function disagreement(agreement: Agreement): number {
  return (agreement.onlyFirstRight + agreement.onlySecondRight) / totalOf(agreement);
}

/** The share of rows on which both members are wrong. Lower is more diverse. */
export function doubleFault(agreement: Agreement): number {
  return agreement.bothWrong / totalOf(agreement);
}

/**
 * The mean of a pairwise measure over all pairs of members, or NaN if there is no pair.
 *
 * @example meanDiversity(yuleQ, labels, memberScores)
 */
export function meanDiversity(
  measure: (agreement: Agreement) => number,
  labels: ArrayLike<number>,
  scores: readonly ArrayLike<number>[],
  weights?: ArrayLike<number>,
): number {
  const values = scores.flatMap((first, index) =>
    scores.slice(index + 1).map((second) => measure(agreementOf(labels, first, second, weights))),
  );
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
