import {
  concatenate,
  type Dataset,
  defineSampler,
  InputError,
  randomStream,
  rowsWhere,
  seedOption,
  takeRows,
} from "@fraudkit/core";
import { z } from "zod";
import { CLASS_NAMES, imbalanceOf, ratioRange, unchanged } from "./ratio.ts";

const name = "random-under-sampling";

type Counts = Partial<Record<(typeof CLASS_NAMES)[number], number>>;

function sampleClasses(data: Dataset, counts: Counts, seed: number): Dataset {
  const kept = CLASS_NAMES.map((className, label) => {
    const rows = rowsWhere(data.labels, label);
    const count = counts[className] ?? rows.length;
    if (count > rows.length) {
      throw new InputError(
        `${name}: ${count} ${className} rows were asked for, but the data has ${rows.length}. ` +
          "Ask for fewer, or over-sample.",
      );
    }
    return randomStream(seed, name, label).shuffle(rows).subarray(0, count);
  });
  return takeRows(data, concatenate(kept).sort());
}

/** Keeps a random part of the majority, or given counts of each class. Rows stay in order. */
export const randomUnderSampling = defineSampler({
  name,
  summary: "Drops majority rows at random",
  options: z
    .object({
      ratio: ratioRange
        .optional()
        .describe(
          "Minority rows for each majority row, after resampling; 1 unless counts are given",
        ),
      counts: z
        .strictObject({ legitimate: z.int().min(1).optional(), fraud: z.int().min(1).optional() })
        .optional()
        .describe("Rows to keep of each class, instead of a ratio; a class left out is kept whole"),
      seed: seedOption,
    })
    .refine(({ ratio, counts }) => ratio === undefined || counts === undefined, {
      message: 'Give "ratio" or "counts", not both.',
    }),
  traits: { gaps: true },
  resample(data, { ratio = 1, counts, seed }, run) {
    if (counts) return sampleClasses(data, counts, seed);
    const { label, minority, majority } = imbalanceOf(data);
    const kept = Math.trunc(minority / ratio);
    if (kept >= majority) return unchanged(name, data, ratio, run);
    return sampleClasses(data, { [CLASS_NAMES[1 - label]]: kept }, seed);
  },
});
