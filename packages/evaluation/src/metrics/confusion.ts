import { checkLengths, type Labels, type Numbers, toBinary, toWeights } from "../inputs.ts";

/** Row counts, or sums of row weights. Fraud is the positive class. */
export interface ConfusionMatrix {
  readonly truePositives: number;
  readonly falsePositives: number;
  readonly falseNegatives: number;
  readonly trueNegatives: number;
}

/** `flags` are decisions, 0 or 1: `flagScores` makes them from scores. */
export function confusionMatrix(labels: Labels, flags: Labels, weights?: Numbers): ConfusionMatrix {
  const owner = "confusionMatrix";
  checkLengths(owner, labels.length, { flags, weights });
  const actual = toBinary(owner, labels);
  const flagged = toBinary(owner, flags, "flag");
  const rowWeights = toWeights(owner, weights);
  const cells = new Float64Array(4);
  for (let row = 0; row < actual.length; row++) {
    cells[2 * actual[row] + flagged[row]] += rowWeights ? rowWeights[row] : 1;
  }
  const [trueNegatives, falsePositives, falseNegatives, truePositives] = cells;
  return { truePositives, falsePositives, falseNegatives, trueNegatives };
}

export function accuracy(matrix: ConfusionMatrix): number {
  const right = matrix.truePositives + matrix.trueNegatives;
  return right / (right + matrix.falsePositives + matrix.falseNegatives);
}

/** The share of flagged rows that are fraud. NaN, and never 0, when nothing is flagged. */
export function precision({ truePositives, falsePositives }: ConfusionMatrix): number {
  return truePositives / (truePositives + falsePositives);
}

/** The share of frauds that are flagged. NaN when there are none. */
export function recall({ truePositives, falseNegatives }: ConfusionMatrix): number {
  return truePositives / (truePositives + falseNegatives);
}

/** The share of legitimate rows that pass. NaN when there are none. */
export function specificity({ trueNegatives, falsePositives }: ConfusionMatrix): number {
  return trueNegatives / (trueNegatives + falsePositives);
}

/** The harmonic mean of precision and recall. It is 0 when frauds exist and none is flagged. */
export function f1({ truePositives, falsePositives, falseNegatives }: ConfusionMatrix): number {
  return (2 * truePositives) / (2 * truePositives + falsePositives + falseNegatives);
}

/** The geometric mean of recall and specificity. */
export function gMean(matrix: ConfusionMatrix): number {
  return Math.sqrt(recall(matrix) * specificity(matrix));
}

/** Matthews' correlation. A constant decision gets its limit, 0; an absent class gives NaN. */
export function mcc(matrix: ConfusionMatrix): number {
  const { truePositives, falsePositives, falseNegatives, trueNegatives } = matrix;
  const classes = (truePositives + falseNegatives) * (trueNegatives + falsePositives);
  const decisions = (truePositives + falsePositives) * (trueNegatives + falseNegatives);
  if (classes > 0 && decisions === 0) return 0;
  return (
    (truePositives * trueNegatives - falsePositives * falseNegatives) /
    Math.sqrt(classes * decisions)
  );
}

/** The mean of a metric with each class in turn as the positive one: `macroAverage(f1, matrix)`. */
export function macroAverage(
  metric: (matrix: ConfusionMatrix) => number,
  matrix: ConfusionMatrix,
): number {
  const mirrored = {
    truePositives: matrix.trueNegatives,
    falsePositives: matrix.falseNegatives,
    falseNegatives: matrix.falsePositives,
    trueNegatives: matrix.truePositives,
  };
  return (metric(matrix) + metric(mirrored)) / 2;
}
