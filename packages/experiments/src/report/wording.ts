import type { Evidence } from "../claims/evidence.ts";
import type { Finding, JudgedClaim } from "../claims/verdict.ts";
import { formatNumber, type TableText } from "./table-text.ts";

export const HOW_VERDICTS_ARE_MADE =
  "Leak-free runs split the data first, and fit every step on training rows alone. Where a paper's " +
  "own order of steps lets test rows leak, it is also run as published. Every verdict is computed " +
  "from comparisons between the runs, which count for or against a claim only when significant. " +
  "The claim holds if, leak-free, all are for it. It does not hold if one is against it after " +
  "Holm's correction, unless as published all are for it: then it holds only as published. " +
  "Anything else is inconclusive. The seeds' splits share rows, so each 95% interval is widened " +
  "by Nadeau and Bengio's correction, though not by Holm's.";

export const MODE_NAMES = { "leak-free": "Leak-free", published: "As published" } as const;

/** What one mode says of a claim. */
export function outcome({ mode, standing }: Finding): string {
  return `${MODE_NAMES[mode]}: ${standing === "unclear" ? "undecided" : standing}.`;
}

function count(evidence: readonly Evidence[], test: (item: Evidence) => boolean): number {
  return evidence.filter(test).length;
}

/** Whether the means rank as the paper says, whatever the significance. */
export function meansRanking({ evidence }: Finding): string {
  const agreeing = count(evidence, ({ meansAgree }) => meansAgree === true);
  const measured = count(evidence, ({ meansAgree }) => meansAgree !== undefined);
  if (measured === 0) return "not measured";
  if (evidence.length === 1) return agreeing === 1 ? "yes" : "no";
  const whole = measured === evidence.length ? "yes" : "as far as measured";
  return `${agreeing === measured ? whole : "no"} (${agreeing} of ${measured})`;
}

function tally({ evidence }: Finding): string {
  const missing = count(evidence, ({ meansAgree }) => meansAgree === undefined);
  const parts = [
    `${count(evidence, ({ standing }) => standing === "supported")} for`,
    `${count(evidence, ({ standing }) => standing === "refuted")} against`,
    `${count(evidence, ({ standing }) => standing === "unclear") - missing} undecided`,
    ...(missing > 0 ? [`${missing} not measured`] : []),
  ];
  return `Comparisons: ${parts.join(", ")}.`;
}

function signed(value: number): string {
  const digits = value !== 0 && Math.abs(value) < 0.01 ? 4 : 3;
  return (value > 0 ? "+" : "") + formatNumber(value, digits);
}

function interval({ low, high }: Evidence): string {
  return Number.isNaN(low) ? "" : `${signed(low)} to ${signed(high)}`;
}

function formatP({ pValue }: Evidence): string {
  return pValue < 0.001 ? "< 0.001" : formatNumber(pValue, 3);
}

/** The comparison that weighs most: the strongest against the claim, or else its weakest support. */
function tellingEvidence({ evidence }: Finding): string | undefined {
  const measured = evidence.filter(({ meansAgree }) => meansAgree !== undefined);
  const pOf = ({ pValue }: Evidence): number => (Number.isNaN(pValue) ? 0 : pValue);
  const opposed = measured.filter(({ meansAgree }) => !meansAgree);
  const decidedFirst = ({ standing }: Evidence): number => (standing === "unclear" ? 1 : 0);
  // Holm's correction makes many p-values equal, and the size of the difference then says more.
  const strongestFirst = (a: Evidence, b: Evidence): number =>
    decidedFirst(a) - decidedFirst(b) ||
    pOf(a) - pOf(b) ||
    Math.abs(b.difference) - Math.abs(a.difference);
  const item = opposed.toSorted(strongestFirst).at(0) ?? measured.toSorted(strongestFirst).at(-1);
  if (item === undefined) return undefined;
  const side = item.meansAgree ? "Weakest for it" : "Strongest against it";
  const need = `${measured.length === 1 ? "It" : `${side}: it`} needs “${item.label}”`;
  if (Number.isNaN(item.difference)) return `${need}.`;
  const details = [
    interval(item) && `95% interval ${interval(item)}`,
    !Number.isNaN(item.pValue) &&
      `p ${item.pValue < 0.001 ? "" : "= "}${formatP(item)}${item.holm ? " after Holm's correction" : ""}`,
  ].filter(Boolean);
  const within = details.length > 0 ? ` (${details.join("; ")})` : "";
  return `${need}, and the difference is ${signed(item.difference)}${within}.`;
}

/** The reasons for a mode's outcome, in a few sentences. */
export function grounds(finding: Finding): string {
  return [
    finding.evidence.length > 1 && tally(finding),
    `Means rank as claimed: ${meansRanking(finding)}.`,
    tellingEvidence(finding),
  ]
    .filter(Boolean)
    .join(" ");
}

export function evidenceTable({ findings }: JudgedClaim): TableText {
  const results = { supported: "for", refuted: "against", unclear: "undecided" };
  return {
    title: "",
    columns: ["Mode", "The claim needs", "Difference", "95% interval", "p", "Evidence"],
    numeric: [false, false, true, true, true, false],
    rows: findings.flatMap((finding) =>
      finding.evidence.map((item) => [
        MODE_NAMES[finding.mode],
        item.label,
        signed(item.difference),
        interval(item),
        formatP(item) + (item.holm ? " (Holm)" : ""),
        item.meansAgree === undefined ? "not measured" : results[item.standing],
      ]),
    ),
  };
}
