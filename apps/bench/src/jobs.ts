import { type Job, type Measurement } from "@fraudkit/experiments";
import type { Cell, Plan } from "./protocol.ts";
import { isSimulated, type Study } from "./study.ts";

export interface CellInput extends Omit<Plan, "seeds"> {
  readonly paper: string;
  readonly simulated: boolean;
  readonly cell: Cell;
}

export interface CellOutput {
  readonly measurements: readonly Measurement[];
  readonly notices: readonly string[];
  readonly details: unknown;
}

export function jobsOf(study: Study): Job<CellInput>[] {
  const { protocol, plan, datasets } = study;
  const paper = protocol.name;
  const { quick, backend } = plan;
  return protocol.cells(plan).map((cell) => ({
    input: { paper, quick, backend, simulated: isSimulated(study), cell },
    checksum: datasets.map(({ sha256 }) => sha256).join(" "),
    group: JSON.stringify([
      paper,
      cell.group ?? [cell.mode, cell.dataset, cell.sampler, cell.seed],
    ]),
    timedWith: protocol.comparesTimes ? `${paper} ${cell.seed}` : undefined,
  }));
}
