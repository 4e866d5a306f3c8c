import { type OpenedDataset, openDatasets } from "./datasets.ts";
import type { Settings } from "./options.ts";
import { protocolNamed } from "./papers.ts";
import type { Plan, Protocol } from "./protocol.ts";

const QUICK_SEEDS = 2;

/** A protocol with everything that it will run on. */
export interface Study {
  readonly protocol: Protocol;
  readonly plan: Plan;
  readonly datasets: readonly OpenedDataset[];
}

export function isSimulated({ datasets }: Study): boolean {
  return datasets.some(({ coverage }) => coverage === "simulated");
}

export async function prepareStudies(settings: Settings, signal: AbortSignal): Promise<Study[]> {
  const { quick, backend } = settings;
  const protocols = await Promise.all(settings.papers.map(protocolNamed));
  if (backend === "tensorflow") {
    // Stops now, and not in every cell, if tfjs-node is not installed.
    const { withSession } = await import("@fraudkit/neural");
    await withSession({ backend, seed: 0 }, async () => {});
  }
  const names = [...new Set(protocols.flatMap(({ datasets }) => datasets))];
  const opened = await openDatasets(names, settings.dataFolder, signal);
  return protocols.map((protocol) => {
    const seeds = settings.seeds ?? protocol.seeds.slice(0, quick ? QUICK_SEEDS : undefined);
    const datasets = protocol.datasets.map((name) => opened[names.indexOf(name)]);
    return { protocol, plan: { seeds, quick, backend }, datasets };
  });
}
