import {
  concatenate,
  defineSampler,
  deriveSeed,
  InputError,
  randomStream,
  rowsWhere,
  takeRows,
} from "@fraudkit/core";
import { adasyn } from "@fraudkit/resampling";
import { z } from "zod";
import { generatorOptions } from "../generator/define.ts";
import { missingFrauds } from "../generator/model.ts";
import {
  cheapGenerator,
  generatorOption,
  learningBothClasses,
  neighborsOption,
} from "./generator-option.ts";

/**
 * The form of EA-CT in section 3.1 of its paper. Each subset has every fraud and its own share of
 * the legitimate rows, and is raised by ADASYN to a moderate imbalance. One CTGAN learns each, and
 * they make equal shares of the added frauds. ADASYN's own rows only teach the generators.
 */
export const eaCtEnsemble = defineSampler({
  name: "ea-ct-ensemble",
  summary: "Adds frauds from several CTGANs, each trained on a moderately imbalanced subset",
  options: z.object({
    ...generatorOptions,
    neighbors: neighborsOption,
    generator: generatorOption,
    subsets: z
      .int()
      .min(1)
      .max(100)
      .default(3)
      .describe("Subsets, each with a generator of its own"),
    subsetRatio: z
      .number()
      .positive()
      .max(1)
      .default(0.25)
      .describe("The ratio of a subset after ADASYN"),
  }),
  traits: { gaps: false },
  checkOptions: { generator: cheapGenerator, subsets: 2 },
  async resample(data, { ratio, neighbors, generator, subsets, subsetRatio, seed }, run) {
    const missing = missingFrauds(data, ratio);
    if (missing === 0) {
      run.onNotice?.(
        `ea-ct-ensemble: the data already has the ratio ${ratio}, so no rows were added.`,
      );
      return data;
    }
    const frauds = rowsWhere(data.labels, 1);
    const legitimate = randomStream(seed, "subsets").shuffle(rowsWhere(data.labels, 0));
    if (legitimate.length < subsets) {
      throw new InputError(
        `ea-ct-ensemble: ${legitimate.length} legitimate rows cannot fill ${subsets} subsets. Lower "subsets".`,
      );
    }
    let extended = data;
    for (let index = 0; index < subsets; index++) {
      const ownSeed = deriveSeed(seed, "subset", index);
      const share = legitimate.filter((_, place) => place % subsets === index);
      const oversampler = adasyn({ ratio: subsetRatio, neighbors, seed: ownSeed });
      const subset = await oversampler.resample(takeRows(data, concatenate([frauds, share])), run);
      const model = await learningBothClasses(generator, ownSeed).fit(subset, run);
      extended = await model.append(
        extended,
        Math.floor((missing + index) / subsets),
        { label: 1 },
        run,
      );
    }
    return extended;
  },
});
