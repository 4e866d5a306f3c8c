import { defineSampler, randomStream, rowRange } from "@fraudkit/core";
import { findNeighborsWithin, type Neighbors } from "@fraudkit/neighbors";
import { z } from "zod";
import { checkRowCount, neighborsRange } from "../neighborhood.ts";
import { shortfall, unchanged } from "../ratio.ts";
import { drawQuotas, interpolate } from "./interpolate.ts";
import { countMajority, interpolationOptions, studyMinority } from "./minority.ts";

const name = "borderline-smote";

/** The first `neighbors` of each list. */
function nearestOf(found: Neighbors, neighbors: number): Pick<Neighbors, "neighbors" | "indices"> {
  const indices = found.indices.filter((_, place) => place % found.neighbors < neighbors);
  return { neighbors, indices };
}

/**
 * Borderline-SMOTE (Han, Wang and Mao, 2005): SMOTE from the minority rows "in danger", those with
 * at least half of their neighbours in the majority, but not all.
 */
export const borderlineSmote = defineSampler({
  name,
  summary: "Adds rows around the minority rows that border on the majority",
  options: interpolationOptions.extend({
    dangerNeighbors: neighborsRange
      .min(2)
      .default(10)
      .describe("Nearest rows, of either class, that decide whether a row is in danger"),
    variant: z
      .literal([1, 2])
      .default(1)
      .describe("1 blends with minority rows only; 2 also moves up to halfway to majority rows"),
  }),
  traits: { gaps: false },
  async resample(data, { ratio, neighbors, dangerNeighbors, variant, seed }, run) {
    const { label, count } = shortfall(data, ratio);
    if (count === 0) return unchanged(name, data, ratio, run);
    const minority = await studyMinority(name, data, { label, neighbors }, run);
    checkRowCount(name, "dangerNeighbors", dangerNeighbors, data);
    const { rows, mismatch } = minority;
    const search = { neighbors: Math.max(neighbors, dangerNeighbors), rows, mismatch };
    const around = await findNeighborsWithin(data, search, run);
    const rivals = countMajority(data, minority, nearestOf(around, dangerNeighbors));
    const everyone = rowRange(0, rows.length);
    let chosen: Int32Array = everyone.filter(
      (i) => 2 * rivals[i] >= dangerNeighbors && rivals[i] < dangerNeighbors,
    );
    if (chosen.length === 0) {
      run.onNotice?.(`${name}: no minority row is on the border, so all are used, as in SMOTE.`);
      chosen = everyone;
    }
    const random = randomStream(seed, name);
    const quotas = drawQuotas(minority, chosen, count, random);
    const partners = variant === 2 ? nearestOf(around, neighbors).indices : minority.nearest;
    return interpolate(data, minority, { quotas, partners }, random);
  },
});
