import type { Evidence } from "../claims/evidence.ts";
import type { Finding, JudgedClaim } from "../claims/verdict.ts";
import { formatNumber, type TableText } from "./table-text.ts";

export const HOW_VERDICTS_ARE_MADE =
  "Every verdict is computed from the runs. A claim holds when all of its comparisons are " +
  "significant in its favour with no leak, and does not hold when one is significant against it " +
  "after Holm's correction; if it then holds with the paper's own order of steps, it holds only as " +
  "published. Otherwise the runs cannot tell. The splits share rows, so the 95% intervals are " +
  "widened by Nadeau and Bengio's correction.";

export function modeName({ mode }: Finding): string {
  return mode === "published" ? "As published" : "Leak-free";
}

function count(evidence: readonly Evidence[], test: (item: Evidence) => boolean): number {
  return evidence.filter(test).length;
}

/** Whether the means rank as the paper says, whatever the significance. */
export function meansRanking({ evidence }: Finding): string {
  const agreeing = count(evidence, ({ meansAgree }) => meansAgree === true);
  const measured = count(evidence, ({ meansAgree }) => meansAgree !== undefined);
  if (measured === 0) return "not measured";
  const whole = measured === evidence.length ? "yes" : "as far as measured";
  return `${agreeing === measured ? whole : "no"} (${agreeing} of ${measured})`;
}

export function tally({ evidence }: Finding): string {
  const missing = count(evidence, ({ meansAgree }) => meansAgree === undefined);
  const parts = [
    `${count(evidence, ({ standing }) => standing === "supported")} for`,
    `${count(evidence, ({ standing }) => standing === "refuted")} against`,
    `${count(evidence, ({ standing }) => standing === "unclear") - missing} not significant`,
    ...(missing > 0 ? [`${missing} not measured`] : []),
  ];
  return `comparisons ${parts.join(", ")}`;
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
export function tellingEvidence({ evidence }: Finding): string | undefined {
  const measured = evidence.filter(({ meansAgree }) => meansAgree !== undefined);
  const pOf = ({ pValue }: Evidence): number => (Number.isNaN(pValue) ? 0 : pValue);
  const weight = (item: Evidence): number => (item.meansAgree ? 2 - pOf(item) : pOf(item));
  // Holm's correction makes many p-values equal, and the larger difference then says more.
  const [item] = measured.toSorted(
    (a, b) => weight(a) - weight(b) || Math.abs(b.difference) - Math.abs(a.difference),
  );
  if (item === undefined) return undefined;
  const lead = measured.length === 1 ? "Tested" : item.meansAgree ? "Weakest" : "Most against";
  if (Number.isNaN(item.difference)) return `${lead}: “${item.label}”.`;
  const details = [
    interval(item) && `95% interval ${interval(item)}`,
    !Number.isNaN(item.pValue) &&
      `p ${item.pValue < 0.001 ? "" : "= "}${formatP(item)}${item.holm ? " after Holm's correction" : ""}`,
  ].filter(Boolean);
  return `${lead}: “${item.label}”, ${[`difference ${signed(item.difference)}`, ...details].join(", ")}.`;
}

export function evidenceTable({ findings }: JudgedClaim): TableText {
  const results = { supported: "for", refuted: "against", unclear: "not significant" };
  return {
    title: "",
    columns: ["Mode", "The claim needs", "Difference", "95% interval", "p", "Evidence"],
    numeric: [false, false, true, true, true, false],
    rows: findings.flatMap((finding) =>
      finding.evidence.map((item) => [
        modeName(finding),
        item.label,
        signed(item.difference),
        interval(item),
        formatP(item) + (item.holm ? " (Holm)" : ""),
        item.meansAgree === undefined ? "not measured" : results[item.standing],
      ]),
    ),
  };
}
