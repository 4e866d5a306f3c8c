import { classCounts } from "@fraudkit/core";

/** The probability of fraud is the sigmoid of `slope` × decision value + `intercept`. */
export interface Platt {
  readonly slope: number;
  readonly intercept: number;
}

/** Scores keep the order of the decision values even where those predict nothing. */
const LEAST_SLOPE = 1e-6;
const MOST_STEPS = 100;
const SHORTEST_STEP = 1e-9;

interface Examples {
  readonly values: Float64Array;
  readonly targets: Float64Array;
  readonly weights: Float64Array;
}

/** A sigmoid's cross-entropy, and Newton's step from it. */
interface Trial extends Platt {
  readonly loss: number;
  readonly step: Platt;
}

function tryOut({ values, targets, weights }: Examples, slope: number, intercept: number): Trial {
  let loss = 0;
  let bySlope = 0;
  let byIntercept = 0;
  let slopeSlope = 0;
  let slopeIntercept = 0;
  let interceptIntercept = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const logit = slope * value + intercept;
    const odds = Math.exp(-Math.abs(logit));
    const likelier = 1 / (1 + odds);
    loss += weights[row] * (Math.max(logit, 0) - targets[row] * logit - Math.log(likelier));
    const error = weights[row] * (targets[row] - (logit > 0 ? likelier : odds * likelier));
    const curvature = weights[row] * odds * likelier * likelier;
    bySlope += error * value;
    byIntercept += error;
    slopeSlope += curvature * value * value;
    slopeIntercept += curvature * value;
    interceptIntercept += curvature;
  }
  const determinant = slopeSlope * interceptIntercept - slopeIntercept ** 2;
  const step = {
    slope: (interceptIntercept * bySlope - slopeIntercept * byIntercept) / determinant,
    intercept: (slopeSlope * byIntercept - slopeIntercept * bySlope) / determinant,
  };
  return { slope, intercept, loss, step };
}

/** Newton's step, halved until the loss falls. Equal values give no finite step, and so none. */
function improve(examples: Examples, { slope, intercept, loss, step }: Trial): Trial | undefined {
  for (let size = 1; size > SHORTEST_STEP; size /= 2) {
    const trial = tryOut(examples, slope + size * step.slope, intercept + size * step.intercept);
    if (trial.loss <= loss) return trial;
  }
  return undefined;
}

/** Platt's sigmoid (1999). His targets fall just short of 0 and 1, so separable rows give a finite fit. */
export function fitPlatt(values: Float64Array, labels: Uint8Array, weights: Float64Array): Platt {
  const { legitimate, fraud } = classCounts({ labels });
  const byLabel = [1 / (legitimate + 2), (fraud + 1) / (fraud + 2)];
  const examples = { values, weights, targets: values.map((_, row) => byLabel[labels[row]]) };
  const fraudWeight = weights.reduce((sum, weight, row) => sum + weight * byLabel[labels[row]], 0);
  const prior = Math.log(
    fraudWeight / (weights.reduce((sum, weight) => sum + weight) - fraudWeight),
  );
  let best = tryOut(examples, 0, prior);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { loss } = best;
    best = improve(examples, best) ?? best;
    if (loss - best.loss <= 1e-9 * loss) break;
  }
  const { slope, intercept } = best;
  return slope >= LEAST_SLOPE ? { slope, intercept } : { slope: LEAST_SLOPE, intercept: prior };
}
