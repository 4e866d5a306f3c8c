import {
  describeError,
  type Failure,
  type Job,
  judgeClaim,
  type Outcome,
  Runs,
  type Section,
} from "@fraudkit/experiments";
import { dataStatement, scopeOf } from "./data-statement.ts";
import { rowsIn } from "./datasets.ts";
import type { CellInput, CellOutput } from "./jobs.ts";
import type { Results } from "./protocol.ts";
import { isSimulated, type Study } from "./study.ts";

export interface SettledCell {
  readonly job: Job<CellInput>;
  readonly outcome: Outcome<CellOutput>;
}

function labelOf({ paper, cell }: CellInput): string {
  const settings = Object.entries(cell).filter(
    ([name, value]) => name !== "group" && (typeof value === "string" || typeof value === "number"),
  );
  return `${paper} (${settings.map((setting) => setting.join(" ")).join(", ")})`;
}

/** The command that repeats a study, without this machine's paths. */
function commandOf(study: Study): string {
  const { seeds, quick, backend } = study.plan;
  const words = [
    `pnpm bench ${study.protocol.name}`,
    quick && "--quick",
    !isSimulated(study) && "--data DIR",
    `--seeds ${seeds.join(",")}`,
    backend !== "wasm" && `--backend ${backend}`,
  ];
  return words.filter(Boolean).join(" ");
}

/** Turns a study's cells into its part of the report, with a verdict on each claim. */
export function sectionOf(study: Study, cells: readonly SettledCell[]): Section & { runs: Runs } {
  const { protocol, plan, datasets } = study;
  const failures: Failure[] = cells.flatMap(({ job, outcome }) =>
    outcome.status === "failed" ? { label: labelOf(job.input), error: outcome.error } : [],
  );
  const finished = cells.flatMap(({ job, outcome }) =>
    outcome.status === "finished" ? { cell: job.input.cell, ...outcome.output } : [],
  );
  const runs = new Runs(finished.flatMap(({ measurements }) => measurements));
  const simulated = isSimulated(study);
  const facts = datasets.map(({ name, counts, coverage }) => [
    name,
    { rows: rowsIn(counts), frauds: counts.fraud, simulated, subset: coverage === "subset" },
  ]);
  const data = Object.fromEntries(facts) as Results["data"];
  const results: Results = { ...plan, runs, cells: finished, simulated, data };

  // A fault in one paper's tables must not cost the measurements, or the other papers' reports.
  function attempt<Item>(part: string, make: () => readonly Item[]): readonly Item[] {
    try {
      return make();
    } catch (error) {
      failures.push({ label: `${protocol.name} (${part})`, error: describeError(error) });
      return [];
    }
  }

  const { name, title, citation, summary, modes, testFraction } = protocol;
  const judged = { runs, modes, testFraction, simulated };
  return {
    name,
    title,
    citation,
    summary,
    command: commandOf(study),
    dataStatement: dataStatement(study),
    scope: scopeOf(study),
    claims: attempt("claims", () =>
      protocol.claims(results).map((claim) => judgeClaim(claim, judged)),
    ),
    blocks: attempt("tables and figures", () => protocol.report(results)),
    notices: [...new Set(finished.flatMap(({ notices }) => notices))],
    failures,
    runs,
  };
}
