import { type Job, type Measurement, machineName } from "@fraudkit/experiments";
import type { OpenedDataset } from "./datasets.ts";
import type { Cell, Plan, Protocol } from "./protocol.ts";

/** A protocol with everything that it will run on. */
export interface Study {
  readonly protocol: Protocol;
  readonly plan: Plan;
  readonly datasets: readonly OpenedDataset[];
}

export interface CellInput extends Omit<Plan, "seeds"> {
  readonly paper: string;
  readonly checksums: Readonly<Record<string, string>>;
  readonly cell: Cell;
}

export interface CellOutput {
  readonly measurements: readonly Measurement[];
  readonly notices: readonly string[];
  readonly details: unknown;
}

function labelOf(paper: string, cell: Cell): string {
  const settings = Object.entries(cell).filter(
    ([name, value]) => name !== "group" && (typeof value === "string" || typeof value === "number"),
  );
  return `${paper} (${settings.map((setting) => setting.join(" ")).join(", ")})`;
}

export function jobsOf({ protocol, plan, datasets }: Study): Job<CellInput>[] {
  const paper = protocol.name;
  const checksums = Object.fromEntries(datasets.map(({ name, sha256 }) => [name, sha256]));
  const key = protocol.comparesTimes ? machineName() : undefined;
  return protocol.cells(plan).map((cell) => ({
    label: labelOf(paper, cell),
    group: JSON.stringify([paper, cell.group ?? [cell.mode, cell.dataset, cell.seed]]),
    input: { paper, quick: plan.quick, backend: plan.backend, checksums, cell },
    key,
  }));
}
