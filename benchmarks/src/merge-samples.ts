import { classCounts, type Dataset } from "@fraudkit/core";
import { stratifiedSample } from "@fraudkit/data";
import type { Inputs } from "./inputs.ts";

const PAPER_COUNTS = [
  ["ulb", { legitimate: 483, fraud: 492 }],
  ["amexpert", { legitimate: 2996, fraud: 2949 }],
] as const;

/** The merge paper's balanced samples of its two sources. */
export function mergeSamples(inputs: Inputs): Promise<Dataset[]> {
  return Promise.all(
    PAPER_COUNTS.map(async ([name, { legitimate, fraud }]) => {
      const data = await inputs.dataset(name);
      const counts = { legitimate, fraud: Math.min(fraud, classCounts(data).fraud) };
      return stratifiedSample(data, { counts, seed: 1 });
    }),
  );
}
