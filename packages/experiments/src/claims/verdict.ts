import type { Mode, Runs } from "../results/runs.ts";
import type { Check } from "./checks.ts";
import { type Evidence, type Standing, weighChecks } from "./evidence.ts";

export interface Claim {
  readonly text: string;
  /** Where the paper says it. */
  readonly source: string;
  /** Names the data behind the verdict, where that is not the study's: "on simulated streams". */
  readonly scope?: string;
  /** @default the study's modes */
  readonly modes?: readonly Mode[];
  /** All that must be true, given the runs of one mode. */
  test(runs: Runs, mode: Mode): readonly Check[];
}

const VERDICTS = [
  "holds",
  "holds only as published",
  "does not hold",
  "inconclusive",
  "no verdict",
] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Finding {
  readonly mode: Mode;
  readonly standing: Standing;
  readonly evidence: readonly Evidence[];
}

export interface JudgedClaim {
  readonly text: string;
  readonly source: string;
  readonly scope?: string;
  readonly verdict: Verdict;
  /** Leak-free first. Empty on simulated data. */
  readonly findings: readonly Finding[];
}

export interface Study {
  readonly runs: Runs;
  readonly modes: readonly Mode[];
  /** The share of rows tested on, which sets how far repeated splits overlap. */
  readonly testFraction: number;
  readonly simulated: boolean;
}

function standingOf(evidence: readonly Evidence[]): Standing {
  if (evidence.some(({ standing }) => standing === "refuted")) return "refuted";
  const all = evidence.length > 0 && evidence.every(({ standing }) => standing === "supported");
  return all ? "supported" : "unclear";
}

function verdictOf(findings: readonly Finding[]): Verdict {
  const standingIn = (mode: Mode): Standing | undefined =>
    findings.find((finding) => finding.mode === mode)?.standing;
  const published = standingIn("published");
  const leakFree = standingIn("leak-free");
  if (leakFree === "supported") return "holds";
  if (leakFree === "unclear") return "inconclusive";
  if (published === "supported") return "holds only as published";
  return (leakFree ?? published) === "refuted" ? "does not hold" : "inconclusive";
}

/** Computes a claim's verdict. Simulated data says nothing about a paper, and gets none. */
export function judgeClaim(claim: Claim, study: Study): JudgedClaim {
  const { text, source, scope, modes = study.modes } = claim;
  const testToTrain = study.testFraction / (1 - study.testFraction);
  const findings = modes.toSorted().map((mode) => {
    const evidence = weighChecks(claim.test(study.runs.where({ mode }), mode), testToTrain);
    return { mode, evidence, standing: standingOf(evidence) };
  });
  if (study.simulated) return { text, source, verdict: "no verdict", findings: [] };
  return { text, source, scope, verdict: verdictOf(findings), findings };
}

/** How many claims have each verdict that occurs. */
export function countVerdicts(claims: readonly JudgedClaim[]): [Verdict, number][] {
  return VERDICTS.map((verdict): [Verdict, number] => [
    verdict,
    claims.filter((claim) => claim.verdict === verdict).length,
  ]).filter(([, count]) => count > 0);
}
