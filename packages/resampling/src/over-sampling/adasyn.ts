import { defineSampler, type RandomStream, randomStream, rowRange } from "@fraudkit/core";
import { findNeighborsWithin } from "@fraudkit/neighbors";
import { shortfall, unchanged } from "../ratio.ts";
import { interpolate } from "./interpolate.ts";
import { countMajority, interpolationOptions, studyMinority } from "./minority.ts";

const name = "adasyn";

/**
 * Shares out `count` in proportion to the weights, by largest remainders, so the total is exact.
 * Equal remainders are the rule, and are drawn at random so that early rows are not favoured.
 */
function apportion(weights: Int32Array, count: number, random: RandomStream): Int32Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const quotas = weights.map((weight) => Math.floor((count * weight) / total));
  const remainders = weights.map((weight) => (count * weight) % total);
  const spare = count - quotas.reduce((sum, quota) => sum + quota, 0);
  const order = random
    .shuffle(rowRange(0, weights.length))
    .sort((a, b) => remainders[b] - remainders[a]);
  for (const place of order.subarray(0, spare)) quotas[place]++;
  return quotas;
}

/**
 * ADASYN (He and others, 2008): SMOTE in which a minority row gets new rows in proportion to the
 * majority rows among its neighbours.
 */
export const adasyn = defineSampler({
  name,
  summary: "Adds rows around the minority rows that are hardest to learn",
  options: interpolationOptions,
  traits: { gaps: false },
  async resample(data, { ratio, neighbors, seed }, run) {
    const { label, count } = shortfall(data, ratio);
    if (count === 0) return unchanged(name, data, ratio, run);
    const minority = await studyMinority(name, data, { label, neighbors }, run);
    const { rows, mismatch } = minority;
    const around = await findNeighborsWithin(data, { neighbors, rows, mismatch }, run);
    const hardness = countMajority(data, minority, around);
    if (hardness.every((weight) => weight === 0)) {
      run.onNotice?.(`${name}: no minority row has a majority neighbour, so all get equal shares.`);
      hardness.fill(1);
    }
    const random = randomStream(seed, name);
    return interpolate(data, minority, { quotas: apportion(hardness, count, random) }, random);
  },
});
