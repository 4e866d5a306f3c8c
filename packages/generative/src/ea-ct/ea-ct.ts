import { classCounts, defineSampler, deriveSeed } from "@fraudkit/core";
import { adasyn } from "@fraudkit/resampling";
import { z } from "zod";
import { generatorOptions } from "../generator/define.ts";
import {
  cheapGenerator,
  generatorOption,
  learningBothClasses,
  neighborsOption,
} from "./generator-option.ts";

/**
 * EA-CT (Umar, Zango, Galadima and Bagiwa): ADASYN balances the classes, a CTGAN learns the result,
 * and its rows are added too. Each class grows by the same factor, so `ratio` still holds.
 */
export const eaCt = defineSampler({
  name: "ea-ct",
  summary: "Balances with ADASYN, then adds rows from a CTGAN trained on the result",
  options: z.object({
    ...generatorOptions,
    neighbors: neighborsOption,
    generator: generatorOption,
    growth: z
      .number()
      .positive()
      .max(100)
      .default(1)
      .describe("Generated rows for each row after ADASYN"),
    generate: z
      .enum(["both-classes", "frauds"])
      .default("both-classes")
      .describe('The classes to generate. With "frauds", the ratio ends at ratio × (1 + growth)'),
  }),
  traits: { gaps: false },
  checkOptions: { generator: cheapGenerator },
  async resample(data, { ratio, neighbors, generator, growth, generate, seed }, run) {
    const balanced = await adasyn({ ratio, neighbors, seed }).resample(data, run);
    const model = await learningBothClasses(generator, seed).fit(balanced, run);
    const { legitimate, fraud } = classCounts(balanced);
    const frauds = { label: 1, seed: deriveSeed(seed, "frauds") } as const;
    const extended = await model.append(balanced, Math.round(growth * fraud), frauds, run);
    if (generate === "frauds") return extended;
    const others = { label: 0, seed: deriveSeed(seed, "legitimate") } as const;
    return model.append(extended, Math.round(growth * legitimate), others, run);
  },
});
