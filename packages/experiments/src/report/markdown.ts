import type { JudgedClaim } from "../claims/verdict.ts";
import { scopedTitle, type TableText, tableText } from "./table-text.ts";
import type { Section } from "./types.ts";
import { grounds, HOW_VERDICTS_ARE_MADE, MODE_NAMES, meansRanking, outcome } from "./wording.ts";

function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&#~$]/g, "\\$&");
}

function gridLine(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function markdownTable({ title, note, columns, numeric, rows }: TableText): string {
  const line = (cells: readonly string[]): string => gridLine(cells.map(escapeMarkdown));
  const rule = `|${numeric.map((right) => (right ? "--:" : "---")).join("|")}|`;
  const grid = [line(columns), rule, ...rows.map(line)].join("\n");
  const parts = [`### ${escapeMarkdown(title)}`, note && escapeMarkdown(note), grid];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function verdictGrid(claims: readonly JudgedClaim[], scope: string | undefined): string {
  const rows = claims.map((claim, index) => [
    String(index + 1),
    escapeMarkdown(claim.text),
    `**${escapeMarkdown(scopedTitle({ ...claim, title: claim.verdict }, scope))}**`,
    claim.findings
      .map((finding) => {
        const mode = claim.findings.length > 1 ? `${MODE_NAMES[finding.mode]}: ` : "";
        return mode + meansRanking(finding);
      })
      .join(". "),
  ]);
  const header = ["", "Claim", "Verdict", "Means rank as claimed"];
  return [header, ["--:", "---", "---", "---"], ...rows].map(gridLine).join("\n");
}

function evidenceList(claims: readonly JudgedClaim[]): string {
  const lines = claims.flatMap(({ source, findings }, index) => [
    `- **Claim ${index + 1}** (${escapeMarkdown(source)})`,
    ...findings.map(
      (finding) => `  - ${escapeMarkdown(`${outcome(finding)} ${grounds(finding)}`)}`,
    ),
  ]);
  return lines.join("\n");
}

/** The main tables and paragraphs, under the headings that have any. */
function mainResults({ blocks, scope }: Section): string[] {
  const parts: string[] = [];
  let pendingHeading: string | undefined = "Results";
  for (const block of blocks) {
    if (block.kind === "heading") pendingHeading = block.text;
    if (block.kind === "figure" || !block.main) continue;
    if (pendingHeading) parts.push(`## ${escapeMarkdown(pendingHeading)}`);
    pendingHeading = undefined;
    parts.push(
      block.kind === "table"
        ? markdownTable(tableText(block, scope)).trimEnd()
        : escapeMarkdown(block.text),
    );
  }
  return parts;
}

/** A study in brief: its data, its verdicts, its main tables and the evidence for each claim. */
export function markdownSummary(section: Section): string {
  const { claims = [], failures = [], scope, command } = section;
  const failed = failures.map(({ label }) => label).join("; ");
  const parts = [
    `# ${escapeMarkdown(section.title)}`,
    ...[section.citation, section.summary, section.dataStatement].map(
      (text) => text && escapeMarkdown(text),
    ),
    command && ["```sh", command, "```"].join("\n"),
    failed && `**Incomplete.** These failed: ${escapeMarkdown(failed)}.`,
    ...(claims.length > 0 ? ["## Claims", verdictGrid(claims, scope)] : []),
    ...mainResults(section),
    ...(claims.length > 0 ? ["## Evidence", HOW_VERDICTS_ARE_MADE, evidenceList(claims)] : []),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
