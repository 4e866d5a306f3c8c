import type { JudgedClaim } from "../claims/verdict.ts";
import { scopedTitle, type TableText, tableText } from "./table-text.ts";
import type { Section } from "./types.ts";
import {
  HOW_VERDICTS_ARE_MADE,
  meansRanking,
  modeName,
  tally,
  tellingEvidence,
} from "./wording.ts";

function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&#~$]/g, "\\$&");
}

export function markdownTable({ title, note, columns, numeric, rows }: TableText): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escapeMarkdown).join(" | ")} |`;
  const rule = `|${numeric.map((right) => (right ? "--:" : "---")).join("|")}|`;
  const grid = [line(columns), rule, ...rows.map(line)].join("\n");
  const parts = [`### ${escapeMarkdown(title)}`, note && escapeMarkdown(note), grid];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function markdownClaim(claim: JudgedClaim, scope: string | undefined): string {
  const findings = claim.findings.map((finding) => {
    const text =
      `${modeName(finding)}: ${tally(finding)}. Means rank as claimed: ${meansRanking(finding)}. ` +
      (tellingEvidence(finding) ?? "");
    return `  - ${escapeMarkdown(text.trim())}`;
  });
  const verdict = escapeMarkdown(scopedTitle(claim.verdict, claim.scope ?? scope));
  const statement = escapeMarkdown(`${claim.text} (${claim.source})`);
  return [`- **${verdict}**: ${statement}`, ...findings].join("\n");
}

/** A study in brief: its data, its claims with their evidence, and its main tables. */
export function markdownSummary(section: Section): string {
  const { claims = [], failures = [], scope } = section;
  const tables = section.blocks.flatMap((block) =>
    block.kind === "table" && block.main ? markdownTable(tableText(block, scope)).trimEnd() : [],
  );
  const failed = failures.map(({ label }) => label).join("; ");
  const parts = [
    `# ${escapeMarkdown(section.title)}`,
    ...[section.citation, section.summary, section.dataStatement].map(
      (text) => text && escapeMarkdown(text),
    ),
    failed && `**Incomplete.** These failed: ${escapeMarkdown(failed)}.`,
    ...(claims.length > 0
      ? ["## Claims", HOW_VERDICTS_ARE_MADE, claims.map((c) => markdownClaim(c, scope)).join("\n")]
      : []),
    ...(tables.length > 0 ? ["## Main tables", ...tables] : []),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
