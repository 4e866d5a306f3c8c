import { parseOptions } from "@fraudkit/core";
import { z } from "zod";
import { toFinite } from "./inputs.ts";

export interface Candidate {
  /** Bigger is better, such as accuracy. */
  readonly benefit: number;
  /** Smaller is better, such as seconds. */
  readonly cost: number;
}

export interface RankedCandidate {
  /** φ: from ε for the least benefit to 1 + ε for the most. */
  readonly benefitScore: number;
  /** ρ: from ε for the highest cost to 1 + ε for the lowest. */
  readonly costScore: number;
  /** φ × ρ. */
  readonly score: number;
  /** 1 for the highest score. Ties share a rank. */
  readonly rank: number;
  /** No other candidate is as good on both measures and better on one. */
  readonly onParetoFront: boolean;
}

const cbpmOptions = z.object({
  epsilon: z
    .number()
    .min(0)
    .max(1)
    .default(0.01)
    .describe("Keeps the worst on one measure from scoring zero"),
});

/** With no range, every candidate is the best, and the other measure decides. */
function placesInRange(values: Float64Array): Float64Array {
  const lowest = values.reduce((a, b) => Math.min(a, b), Infinity);
  const highest = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return values.map((value) => (highest > lowest ? (value - lowest) / (highest - lowest) : 1));
}

function dominates(a: Candidate, b: Candidate): boolean {
  return a.benefit >= b.benefit && a.cost <= b.cost && (a.benefit > b.benefit || a.cost < b.cost);
}

/**
 * Kim's combined bivariate performance measure, for each candidate in the given order. Both
 * measures are scaled to the candidates' range, so adding one can reorder the others. The Pareto
 * front has no such flaw, and is returned beside it.
 */
export function cbpm(
  candidates: readonly Candidate[],
  options?: z.input<typeof cbpmOptions>,
): RankedCandidate[] {
  const { epsilon } = parseOptions("cbpm", cbpmOptions, options);
  const read = (measure: keyof Candidate): Float64Array =>
    toFinite(
      "cbpm",
      candidates.map((candidate) => candidate[measure]),
      measure,
    );
  const benefits = placesInRange(read("benefit")).map((place) => place + epsilon);
  const costs = placesInRange(read("cost").map((cost) => -cost)).map((place) => place + epsilon);
  const scores = benefits.map((benefit, i) => benefit * costs[i]);
  return candidates.map((candidate, i) => ({
    benefitScore: benefits[i],
    costScore: costs[i],
    score: scores[i],
    rank: 1 + scores.filter((score) => score > scores[i]).length,
    onParetoFront: !candidates.some((other) => dominates(other, candidate)),
  }));
}
