import { type CodeVersion, type Section, workerCount } from "@fraudkit/experiments";
import { rowsIn } from "./datasets.ts";
import type { Settings } from "./options.ts";
import type { SettledCell } from "./section.ts";
import type { Study } from "./study.ts";

export interface FinishedStudy extends Study {
  readonly cells: readonly SettledCell[];
  readonly section: Section;
}

function paperEntry({ plan, cells, section }: FinishedStudy): object {
  const finished = cells.flatMap(({ outcome }) => (outcome.status === "finished" ? outcome : []));
  return {
    seeds: plan.seeds,
    cells: cells.length,
    failures: section.failures,
    cpuSeconds: Math.round(finished.reduce((sum, { seconds }) => sum + seconds, 0)),
    machines: [...new Set(finished.map(({ machine }) => machine))],
    claims: section.claims?.map(({ text, verdict }) => ({ text, verdict })),
  };
}

/** What someone needs to repeat a run, and to check that they have. */
export function manifestOf(
  studies: readonly FinishedStudy[],
  settings: Settings,
  code: CodeVersion,
): object {
  const { quick, backend, workers } = settings;
  const datasets = studies.flatMap((study) => study.datasets);
  return {
    created: new Date().toISOString(),
    versions: { code: code.hash, node: process.versions.node, packages: code.packages },
    settings: {
      papers: studies.map(({ protocol }) => protocol.name),
      quick,
      workers: workerCount(workers),
    },
    backends: { kernels: "wasm", networks: backend },
    data: Object.fromEntries(
      datasets.map(({ name, coverage, sha256, counts }) => [
        name,
        { coverage, sha256, rows: rowsIn(counts), frauds: counts.fraud },
      ]),
    ),
    papers: Object.fromEntries(studies.map((study) => [study.protocol.name, paperEntry(study)])),
  };
}
