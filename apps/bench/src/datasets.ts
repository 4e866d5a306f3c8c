import { createHash } from "node:crypto";
import { type ClassCounts, classCounts, type Dataset, type RunOptions } from "@fraudkit/core";
import {
  catalogue,
  type DatasetName,
  findDataset,
  loadDataset,
  simulateDataset,
} from "@fraudkit/data";

const SIMULATED_ROWS = 6000;
/** So few rows at ULB's own share would hold ten frauds. */
const LEAST_SIMULATED_FRAUD_SHARE = 0.02;

export interface OpenedDataset {
  readonly name: DatasetName;
  readonly data: Dataset;
  readonly sha256: string;
  readonly counts: ClassCounts;
  /** How it compares with the file that the paper used. */
  readonly coverage: "whole" | "subset" | "other" | "simulated";
}

export const rowsIn = ({ legitimate, fraud }: ClassCounts): number => legitimate + fraud;

/** The dataset that a label stands for: "ulb", for both "ulb" and a variant such as "ulb-by-time". */
export function datasetBehind(label: string): DatasetName | undefined {
  const [name] = label.split("-");
  return Object.hasOwn(catalogue, name) ? (name as DatasetName) : undefined;
}

export function naturalFraudShare(name: DatasetName): number {
  const { wholeCounts } = catalogue[name];
  return wholeCounts.fraud / rowsIn(wholeCounts);
}

/** @param folder Where the files are. Without one, the simulator stands in. */
async function openDataset(
  name: DatasetName,
  folder?: string,
  run?: RunOptions,
): Promise<OpenedDataset> {
  if (folder !== undefined) {
    const { data, sha256, counts, coverage } = await loadDataset(
      name,
      { folder, download: false },
      run,
    );
    return { name, data, sha256, counts, coverage };
  }
  const fraudShare = Math.max(naturalFraudShare(name), LEAST_SIMULATED_FRAUD_SHARE);
  const data = simulateDataset(name, { rows: SIMULATED_ROWS, fraudShare, seed: 1 });
  const hash = createHash("sha256").update(data.labels);
  for (const { values } of data.columns) hash.update(values);
  return {
    name,
    data,
    sha256: hash.digest("hex"),
    counts: classCounts(data),
    coverage: "simulated",
  };
}

function downloadLog(name: DatasetName): RunOptions["onProgress"] {
  let reported = -1;
  return ({ stage, done, total }) => {
    const tens = Math.floor(done / 1e7);
    if (stage !== "download" || tens === reported) return;
    reported = tens;
    const size = total > 0 ? ` of ${Math.round(total / 1e6)}` : "";
    console.error(`Downloading ${name}: ${tens * 10}${size} MB`);
  };
}

/** Finds or downloads every file before it parses any, so that a missing one stops a run at once. */
export async function openDatasets(
  names: readonly DatasetName[],
  folder: string | undefined,
  signal: AbortSignal,
): Promise<OpenedDataset[]> {
  for (const name of names) {
    if (folder === undefined) break;
    await findDataset(name, { folder }, { signal, onProgress: downloadLog(name) });
  }
  const opened: OpenedDataset[] = [];
  for (const name of names) opened.push(await openDataset(name, folder, { signal }));
  return opened;
}
