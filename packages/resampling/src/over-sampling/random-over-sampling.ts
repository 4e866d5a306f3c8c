import {
  appendSynthetic,
  defineSampler,
  gather,
  gatherInto,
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
    const places = new Int32Array(count);
    for (let i = 0; i < count; i++) places[i] = random.integer(rows.length);
    return appendSynthetic(data, {
      labels: new Uint8Array(count).fill(label),
      parents: gather(rows, places),
      // The minority's values are first brought together, so that they stay in the cache.
      fill: (values, column) =>
        gatherInto(values, gather(data.columns[column].values, rows), places),
    });
  },
});
