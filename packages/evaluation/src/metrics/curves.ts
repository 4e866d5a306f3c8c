import { concatenate, InputError } from "@fraudkit/core";
import { checkLengths, type Labels, type Numbers, scoredRows } from "../inputs.ts";
import { withCounts } from "./ranking.ts";

export interface RocCurve {
  readonly thresholds: Float64Array;
  readonly falsePositiveRate: Float64Array;
  readonly truePositiveRate: Float64Array;
}

export interface PrecisionRecallCurve {
  readonly thresholds: Float64Array;
  readonly precision: Float64Array;
  readonly recall: Float64Array;
}

function startingWith(first: number, rest: Float64Array): Float64Array {
  return concatenate<Float64Array>([Float64Array.of(first), rest]);
}

function rates(cumulative: Float64Array): Float64Array {
  const total = cumulative[cumulative.length - 1];
  return startingWith(
    0,
    cumulative.map((weight) => weight / total),
  );
}

/** A point for each distinct score, after (0, 0) at an infinite threshold. */
export function rocCurve(labels: Labels, scores: Numbers, weights?: Numbers): RocCurve {
  return withCounts("rocCurve", scoredRows("rocCurve", labels, scores, weights), (counts) => ({
    thresholds: startingWith(Infinity, counts.thresholds),
    falsePositiveRate: rates(counts.falsePositives),
    truePositiveRate: rates(counts.truePositives),
  }));
}

/** A point for each distinct score, after recall 0 and precision 1 at an infinite threshold. */
export function precisionRecallCurve(
  labels: Labels,
  scores: Numbers,
  weights?: Numbers,
): PrecisionRecallCurve {
  const rows = scoredRows("precisionRecallCurve", labels, scores, weights);
  return withCounts(
    "precisionRecallCurve",
    rows,
    ({ thresholds, truePositives, falsePositives }) => ({
      thresholds: startingWith(Infinity, thresholds),
      precision: startingWith(
        1,
        truePositives.map((caught, i) => caught / (caught + falsePositives[i])),
      ),
      recall: rates(truePositives),
    }),
  );
}

/** At most `maxPoints` of a curve's points, evenly spaced along its length, with both ends. */
export function thinCurve(x: Numbers, y: Numbers, maxPoints = 200): { x: number[]; y: number[] } {
  checkLengths("thinCurve", x.length, { y });
  if (!(maxPoints >= 2)) throw new InputError("thinCurve: keep at least 2 points.");
  if (x.length <= maxPoints) return { x: Array.from(x), y: Array.from(y) };
  const travelled = new Float64Array(x.length);
  for (let i = 1; i < x.length; i++) {
    travelled[i] = travelled[i - 1] + Math.abs(x[i] - x[i - 1]) + Math.abs(y[i] - y[i - 1]);
  }
  const last = x.length - 1;
  const stretch = (i: number): number =>
    Math.floor((travelled[i] / travelled[last]) * (maxPoints - 1));
  const kept = [0];
  for (let i = 1; i < last && kept.length < maxPoints - 1; i++) {
    if (stretch(i) > stretch(i - 1)) kept.push(i);
  }
  kept.push(last);
  return { x: kept.map((i) => x[i]), y: kept.map((i) => y[i]) };
}
