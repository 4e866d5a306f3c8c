import { join } from "node:path";
import { writeAtomically } from "@fraudkit/data";
import type { Figure } from "../figures/charts.ts";
import { withLock } from "../grid/lock.ts";
import { csvTable, runsCsv } from "./csv.ts";
import { latexTable } from "./latex.ts";
import { markdownSummary, markdownTable } from "./markdown.ts";
import { tableText } from "./table-text.ts";
import type { Report, Section } from "./types.ts";

/** Far longer than writing takes. The id in a killed run's lock may have gone to another process. */
const LOCK_PATIENCE_MS = 10_000;

const LONGEST_FILE_NAME = 120;

type File = readonly [path: string, content: string];

function tableFiles({ name, scope, blocks }: Section): File[] {
  return blocks.flatMap((block): File[] => {
    if (block.kind !== "table") return [];
    const path = join("tables", `${name}-${block.name}`);
    const text = tableText(block, scope);
    return [
      [`${path}.md`, markdownTable(text)],
      [`${path}.csv`, csvTable(block, block.scope ?? scope)],
      [`${path}.tex`, latexTable(text)],
    ];
  });
}

function figurePath({ name }: Section, { title }: Figure): string {
  const words =
    title
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[a-z0-9]+/g) ?? [];
  return join("figures", `${[name, ...words].join("-").slice(0, LONGEST_FILE_NAME)}.svg`);
}

/**
 * Writes `report.html`, `runs.csv`, `manifest.json`, a Markdown summary of each section, each table
 * as Markdown, CSV and LaTeX, and each figure as SVG.
 *
 * @throws {FraudkitError} If a file cannot be written. Its earlier version is then intact.
 */
export async function writeReport(folder: string, report: Report): Promise<void> {
  // Plotting is slow to load, and worker processes never need it.
  const { htmlPage } = await import("./html-page.ts");
  const { svgFigure } = await import("./svg-figure.ts");
  const files: File[] = [
    ["runs.csv", runsCsv(report.measurements)],
    ["manifest.json", `${JSON.stringify(report.manifest, null, 2)}\n`],
    ...report.sections.flatMap((section): File[] => [
      [`${section.name}.md`, markdownSummary(section)],
      ...tableFiles(section),
      ...section.blocks
        .filter((block) => block.kind === "figure")
        .map((figure): File => [figurePath(section, figure), svgFigure(figure, section.scope)]),
    ]),
    ["report.html", htmlPage(report)],
  ];
  const repeated = files.find(([path], index) => files.findIndex(([p]) => p === path) < index);
  if (repeated) throw new Error(`Two parts of the report would be written to ${repeated[0]}.`);
  // Two runs that end together must not leave a mixture of their files.
  await withLock(
    join(folder, ".cache", "report"),
    async () => {
      for (const [path, content] of files) await writeAtomically(join(folder, path), content);
    },
    LOCK_PATIENCE_MS,
  );
}
