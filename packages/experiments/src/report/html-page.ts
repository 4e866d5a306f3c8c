import { countVerdicts, type JudgedClaim } from "../claims/verdict.ts";
import { htmlFigure } from "./html-figure.ts";
import { html, Markup } from "./markup.ts";
import { STYLE } from "./style.ts";
import { type TableText, tableText } from "./table-text.ts";
import type { Block, Report, Section } from "./types.ts";
import { evidenceTable, grounds, HOW_VERDICTS_ARE_MADE, outcome } from "./wording.ts";

const LONGEST_UNWRAPPED_CELL = 16;
const LONGEST_NARROW_CELL = 40;
const MOST_COLUMNS_AT_FULL_SIZE = 8;

function htmlTable({ columns, numeric, rows }: TableText): Markup {
  const classOf = (text: string, column: number): string => {
    if (numeric[column]) return "number";
    if (text.length > LONGEST_NARROW_CELL) return "prose";
    return text.length > LONGEST_UNWRAPPED_CELL ? "long" : "short";
  };
  const head = columns.map(
    (name, i) => html`<th scope="col" class="${classOf("", i)}">${name}</th>`,
  );
  const body = rows.map(
    (row) =>
      html`<tr>${row.map((text, i) => html`<td class="${classOf(text, i)}">${text}</td>`)}</tr>\n`,
  );
  const width = columns.length > MOST_COLUMNS_AT_FULL_SIZE ? "wide" : "narrow";
  return html`<div class="scroll" tabindex="0"><table class="${width}"><thead><tr>${head}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}

function htmlBlock(block: Block, scope: string | undefined): Markup {
  if (block.kind === "figure") return htmlFigure(block, scope);
  if (block.kind === "heading") return html`<h3>${block.text}</h3>\n`;
  if (block.kind === "code") return html`<pre class="data"><code>${block.text}</code></pre>\n`;
  if (block.kind !== "table") return html`<p>${block.text}</p>\n`;
  const text = tableText(block, scope);
  return html`<figure>
<figcaption><strong>${text.title}</strong>${text.note && html`<span class="note">${text.note}</span>`}</figcaption>
${htmlTable(text)}</figure>\n`;
}

function badge(verdict: string, text: string = verdict): Markup {
  return html`<span class="verdict ${verdict.replaceAll(" ", "-")}">${text}</span>`;
}

function htmlClaim(claim: JudgedClaim, scope: string | undefined): Markup {
  const findings = claim.findings.map(
    (finding) => html`<p class="note"><b>${outcome(finding)}</b> ${grounds(finding)}</p>`,
  );
  const details = html`<details><summary>Every comparison</summary>${htmlTable(evidenceTable(claim))}</details>`;
  return html`<li class="claim">
<div>${badge(claim.verdict)}${scope && html`<span class="note scope">${scope}</span>`}</div>
<div><p>${claim.text} <span class="note aside">(${claim.source})</span></p>${findings}${findings.length > 0 && details}</div>
</li>\n`;
}

function htmlFailures({ failures = [] }: Section): Markup | undefined {
  if (failures.length === 0) return undefined;
  const errors = [...new Set(failures.map(({ error }) => error))].map((error) => {
    const labels = failures.filter((failure) => failure.error === error).map(({ label }) => label);
    return html`<div>${labels.join("; ")}</div><pre>${error}</pre>`;
  });
  return html`<div class="failures"><strong>${failures.length} failed, so these results are incomplete.</strong>${errors}</div>`;
}

function contents({ name, title, scope, claims = [], failures = [] }: Section): Markup {
  const badges = countVerdicts(claims).map(
    ([verdict, count]) => html` ${badge(verdict, `${verdict}: ${count}`)}`,
  );
  const failed = failures.length > 0 && badge("does not hold", `failed cells: ${failures.length}`);
  return html`<li><a href="#${name}-claims">${title}</a> ${badges} ${failed} ${scope && html`<span class="note aside">${scope}</span>`}</li>`;
}

function dataBox({ dataStatement, command }: Section): Markup {
  return html`<p class="data">${dataStatement}${command && html`<br>To repeat it: <code>${command}</code>`}</p>`;
}

function claimsOf(section: Section): Markup {
  const { name, title, citation, summary, claims = [], scope } = section;
  return html`<h2 id="${name}-claims">${title}</h2>
<p class="note">${citation} <a href="#${name}">Tables and figures</a></p>${summary && html`<p>${summary}</p>`}
${dataBox(section)}${htmlFailures(section)}
<ol class="claims">${claims.map((claim) => htmlClaim(claim, claim.scope ?? scope))}</ol>\n`;
}

function resultsOf(section: Section, pageTitle: string): Markup {
  const { name, title, summary, blocks, scope, claims = [], notices = [] } = section;
  const introduced = claims.length > 0;
  const heading = html`<h2 id="${name}">${title}${introduced && " (tables and figures)"}</h2>`;
  return html`${(introduced || title !== pageTitle) && heading}
${!introduced && summary && html`<p>${summary}</p>`}${dataBox(section)}
${!introduced && htmlFailures(section)}${blocks.map((block) => htmlBlock(block, scope))}
${notices.length > 0 && html`<h3>Notices from the methods</h3><ul class="note">${notices.map((text) => html`<li>${text}</li>`)}</ul>`}`;
}

/** One file with no scripts, which asks the network for nothing. It opens with the verdicts. */
export function htmlPage({ title, sections, footer }: Report): string {
  const judged = sections.filter(({ claims = [] }) => claims.length > 0);
  const opening = html`<nav><ul>${judged.map(contents)}</ul></nav>
<p class="note">${HOW_VERDICTS_ARE_MADE}</p>${judged.map(claimsOf)}`;
  const results = sections.map((section) =>
    judged.length > 0
      ? html`<section>${resultsOf(section, title)}</section>`
      : resultsOf(section, title),
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main><h1>${title}</h1>
${judged.length > 0 && opening}${results}</main>
${footer && html`<footer class="note">${footer}</footer>`}
</body>
</html>
`.text;
}
