import {
  type ClassCounts,
  classCounts,
  concatenate,
  type Dataset,
  InputError,
  parseOptions,
  randomStream,
  rowsWhere,
  seedOption,
  takeRows,
} from "@fraudkit/core";
import { z } from "zod";

const sampleOptions = z.object({
  fraction: z.number().gt(0).max(1).optional().describe("Share of the rows to keep"),
  rows: z.int().min(2).optional().describe("Most rows to keep"),
  counts: z
    .object({ legitimate: z.int().min(0), fraud: z.int().min(0) })
    .optional()
    .describe("Exact number of rows to keep of each class"),
  seed: seedOption,
});

export type StratifiedSampleOptions = z.input<typeof sampleOptions>;

/** `rows` shared in proportion, with at least one for each class that has any. */
function proportionalCounts({ legitimate, fraud }: ClassCounts, rows: number): ClassCounts {
  if (rows >= legitimate + fraud) return { legitimate, fraud };
  const share = Math.round((rows * fraud) / (legitimate + fraud));
  const kept = Math.min(Math.max(share, Math.min(fraud, 1)), rows - Math.min(legitimate, 1));
  return { legitimate: rows - kept, fraud: kept };
}

/**
 * Draws rows without replacement, keeping their order. Give one of `fraction`, `rows` (both keep
 * the fraud share) or `counts`.
 *
 * @throws {InputError} If `counts` asks for more rows than a class has.
 */
export function stratifiedSample(data: Dataset, given: StratifiedSampleOptions): Dataset {
  const { fraction, rows, counts, seed } = parseOptions("stratifiedSample", sampleOptions, given);
  if ([fraction, rows, counts].filter((size) => size !== undefined).length !== 1) {
    throw new InputError('stratifiedSample: give exactly one of "fraction", "rows" and "counts".');
  }
  const available = classCounts(data);
  const total = rows ?? Math.max(2, Math.round(data.rowCount * (fraction ?? 1)));
  const wanted = counts ?? proportionalCounts(available, total);
  const chosen = (["legitimate", "fraud"] as const).map((name, label) => {
    if (wanted[name] > available[name]) {
      throw new InputError(
        `stratifiedSample: ${wanted[name]} ${name} rows were asked for, but there are only ` +
          `${available[name]}.`,
      );
    }
    const shuffled = randomStream(seed, "sample", label).shuffle(rowsWhere(data.labels, label));
    return shuffled.subarray(0, wanted[name]);
  });
  return takeRows(data, concatenate(chosen).sort());
}
