import {
  appendSynthetic,
  defineSampler,
  randomStream,
  rowsWhere,
  seedOption,
} from "@fraudkit/core";
import { z } from "zod";
import { ratioOption, shortfall, unchanged } from "../ratio.ts";

const name = "random-over-sampling";

/** Adds copies of minority rows, drawn with replacement. Copies are marked as synthetic. */
export const randomOverSampling = defineSampler({
  name,
  summary: "Copies minority rows at random",
  options: z.object({ ratio: ratioOption, seed: seedOption }),
  traits: { gaps: true },
  resample(data, { ratio, seed }, run) {
    const { label, count } = shortfall(data, ratio);
    if (count === 0) return unchanged(name, data, ratio, run);
    const rows = rowsWhere(data.labels, label);
    const random = randomStream(seed, name);
    const parents = new Int32Array(count).map(() => rows[random.integer(rows.length)]);
    return appendSynthetic(data, {
      labels: new Uint8Array(count).fill(label),
      parents,
      fill(values, column) {
        const source = data.columns[column].values;
        for (let i = 0; i < count; i++) values[i] = source[parents[i]];
      },
    });
  },
});
