import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import {
  loadDataset,
  readTable,
  simulateDataset,
  standardScaler,
  stratifiedSplit,
  toDataset,
} from "@fraudkit/data";
import { smote } from "@fraudkit/resampling";
import type { Inputs, Split } from "./job.ts";

export interface InputPaths {
  /** A temporary folder that lasts for the whole run. */
  readonly folder: string;
  readonly file?: string;
  readonly data?: string;
}

const SEED = 7;

async function standardisedSplit(file: string | undefined): Promise<Split> {
  const data = file
    ? toDataset(await readTable(file), { label: "Class" })
    : simulateDataset("ulb", { seed: SEED });
  const { train, test } = stratifiedSplit(data, { testFraction: 0.2, seed: SEED });
  const scaler = await standardScaler().fit(train);
  return { train: await scaler.transform(train), test: await scaler.transform(test) };
}

export function sharedInputs({ folder, file, data }: InputPaths): Inputs {
  async function split(): Promise<Split> {
    const cache = join(folder, "split.v8");
    if (existsSync(cache)) return deserialize(readFileSync(cache));
    const made = await standardisedSplit(file);
    writeFileSync(cache, serialize(made));
    return made;
  }
  return {
    split,
    async balancedSplit() {
      const { train, test } = await split();
      return { train: await smote({ seed: SEED }).resample(train), test };
    },
    async dataset(name) {
      if (!data) return simulateDataset(name, { seed: SEED });
      return (await loadDataset(name, { folder: data, download: false })).data;
    },
  };
}
