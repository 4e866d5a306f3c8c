import { join } from "node:path";
import { writeAtomically } from "@fraudkit/data";
import { withLock } from "../grid/lock.ts";
import { csvTable, runsCsv } from "./csv.ts";
import { latexTable } from "./latex.ts";
import { markdownSummary, markdownTable } from "./markdown.ts";
import { tableText } from "./table-text.ts";
import type { Report, Section } from "./types.ts";

/** Far longer than writing takes. The id in a killed run's lock may have gone to another process. */
const LOCK_PATIENCE_MS = 10_000;

type File = readonly [path: string, content: string];

function filesOf(section: Section): File[] {
  const { name, scope } = section;
  const tables = section.blocks.filter((block) => block.kind === "table");
  const repeated = tables.find((a, index) => tables.findIndex((b) => b.name === a.name) < index);
  if (repeated) throw new Error(`Two tables of ${name} are named "${repeated.name}".`);
  return [
    [`${name}.md`, markdownSummary(section)],
    ...tables.flatMap((table): File[] => {
      const path = join("tables", `${name}-${table.name}`);
      const text = tableText(table, scope);
      return [
        [`${path}.md`, markdownTable(text)],
        [`${path}.csv`, csvTable(table, scope)],
        [`${path}.tex`, latexTable(text)],
      ];
    }),
  ];
}

/**
 * Writes `report.html`, `runs.csv`, `manifest.json`, a Markdown summary of each section, and each
 * table as Markdown, CSV and LaTeX.
 *
 * @throws {FraudkitError} If a file cannot be written. Its earlier version is then intact.
 */
export async function writeReport(folder: string, report: Report): Promise<void> {
  // Plotting is slow to load, and worker processes never need it.
  const { htmlPage } = await import("./html-page.ts");
  const files: File[] = [
    ["runs.csv", runsCsv(report.measurements)],
    ["manifest.json", `${JSON.stringify(report.manifest, null, 2)}\n`],
    ...report.sections.flatMap(filesOf),
    ["report.html", htmlPage(report)],
  ];
  // Two runs that end together must not leave a mixture of their files.
  await withLock(
    join(folder, ".cache", "report"),
    async () => {
      for (const [path, content] of files) await writeAtomically(join(folder, path), content);
    },
    LOCK_PATIENCE_MS,
  );
}
