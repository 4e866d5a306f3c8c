import {
  type Failure,
  type GridOptions,
  type Job,
  progressBar,
  runGrid,
} from "@fraudkit/experiments";
import type { Cell, CellResult } from "./cell.ts";
import type { Comparison, Splitting } from "./comparison.ts";
import type { FinishedSetup } from "./ranking.ts";
import { nameOf, type Setup } from "./setups.ts";

interface Plan extends Splitting {
  readonly setups: readonly Setup[];
  readonly comparison: Comparison;
  readonly checksum: string;
}

export interface Results {
  readonly finished: readonly FinishedSetup[];
  /** The setups that failed on any split. */
  readonly failures: readonly Failure[];
  readonly machines: readonly string[];
}

function jobsOf({ setups, checksum, repeats, seed }: Plan): Job<Cell>[] {
  return Array.from({ length: repeats }, (_, repeat) =>
    setups.map(({ spec, sampler }) => ({
      input: { spec, repeat, repeats, seed, tunesThreshold: sampler === "none" },
      checksum,
      // CBPM compares times. With each split on one machine, every setup meets the same machines.
      timedWith: `split ${repeat}`,
    })),
  ).flat();
}

/** Runs every setup on every split. */
export async function runSetups(
  plan: Plan,
  options: Pick<GridOptions, "codeVersion" | "folder" | "workers" | "queue" | "signal">,
): Promise<Results> {
  const { setups, comparison } = plan;
  const bar = progressBar();
  const outcomes = await runGrid<CellResult>({
    ...options,
    jobs: jobsOf(plan),
    module: new URL("compare-worker.js", import.meta.url),
    provided: { comparison },
    onProgress: bar.update,
  }).finally(bar.stop);

  const finished: FinishedSetup[] = [];
  const failures: Failure[] = [];
  setups.forEach((setup, index) => {
    const own = outcomes.filter((_, job) => job % setups.length === index);
    const failure = own.find((outcome) => outcome.status === "failed");
    const results = own.flatMap((outcome) => (outcome.status === "finished" ? outcome.output : []));
    if (failure) failures.push({ label: nameOf(setup), error: failure.error });
    else finished.push({ setup, results });
  });
  const machines = outcomes.flatMap((outcome) =>
    outcome.status === "finished" ? outcome.machine : [],
  );
  return { finished, failures, machines: [...new Set(machines)] };
}
