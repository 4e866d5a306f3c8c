import {
  type Dataset,
  defineSampler,
  type RunOptions,
  randomStream,
  rowRange,
} from "@fraudkit/core";
import type { z } from "zod";
import { shortfall, unchanged } from "../ratio.ts";
import { drawQuotas, interpolate } from "./interpolate.ts";
import { interpolationOptions, studyMinority } from "./minority.ts";

/** SMOTE on checked data. Errors and notices carry `name`. */
export async function applySmote(
  name: string,
  data: Dataset,
  { ratio, neighbors, seed }: z.output<typeof interpolationOptions>,
  run: RunOptions,
): Promise<Dataset> {
  const { label, count } = shortfall(data, ratio);
  if (count === 0) return unchanged(name, data, ratio, run);
  const minority = await studyMinority(name, data, { label, neighbors }, run);
  const random = randomStream(seed, "smote");
  const quotas = drawQuotas(minority, rowRange(0, minority.rows.length), count, random);
  return interpolate(data, minority, { quotas }, random);
}

/**
 * SMOTE (Chawla and others, 2002): each new row lies between a minority row and one of its nearest
 * in that class. With category columns it is SMOTE-NC.
 */
export const smote = defineSampler({
  name: "smote",
  summary: "Adds rows between neighbouring minority rows",
  options: interpolationOptions,
  traits: { gaps: false },
  resample: (data, options, run) => applySmote("smote", data, options, run),
});
