import { checkCategoryCounts, deriveSeed, randomStream } from "@fraudkit/core";
import { loadWeights, withSession } from "@fraudkit/neural";
import { defineGenerator } from "../generator/define.ts";
import type { DrawRequest } from "../generator/types.ts";
import { slotDrawer, slotsOf, wantedSlot } from "./conditions.ts";
import { decodeRows, encodeColumns } from "./encoding.ts";
import { rowGenerator } from "./networks.ts";
import { ctganOptions } from "./options.ts";
import { type CtganNetwork, trainCtgan } from "./training.ts";

function draw(
  network: CtganNetwork,
  { rowCount, seed, conditions }: DrawRequest,
): Promise<Float64Array[]> {
  const slots = slotsOf(network.codings);
  const wanted = wantedSlot(slots, conditions);
  // True frequencies here: those of training would flood the sample with rare categories.
  const drawSlot = slotDrawer(slots, (count) => count, randomStream(seed, "conditions"));
  const asked = Array.from({ length: slots.length > 0 ? rowCount : 0 }, () => wanted ?? drawSlot());
  return withSession({ backend: "wasm", seed }, async (session) => {
    const generator = rowGenerator(session, network);
    loadWeights(session, generator.layers, network.weights);
    const rows = session.evaluate(() => generator.generate(rowCount, asked, false).rows);
    return decodeRows(network.codings, rows);
  });
}

/**
 * The conditional tabular GAN of Xu, Skoularidou, Cuesta-Infante and Veeramachaneni (2019), for
 * tables of numbers and categories. As a sampler it learns the frauds and adds more.
 *
 * @example
 * const model = await ctgan({ learnFrom: "both-classes", seed: 1 }).fit(data);
 * const rows = await model.sample(1000, { label: 1, where: { channel: "web" } });
 */
export const ctgan = defineGenerator({
  name: "ctgan",
  summary: "Adds frauds from a conditional tabular GAN",
  options: ctganOptions,
  traits: { gaps: false },
  checkOptions: {
    epochs: 3,
    batchSize: 20,
    noiseSize: 4,
    generatorHidden: [8],
    criticHidden: [8],
    modes: 2,
  },
  async train(rows, options, run) {
    checkCategoryCounts("ctgan", rows.columns);
    const { modes: components, priorVariance, seed, backend } = options;
    const columns = await encodeColumns(rows, { components, priorVariance, seed }, run);
    return withSession({ backend, seed: deriveSeed(seed, "networks") }, (session) =>
      trainCtgan(session, columns, options, run),
    );
  },
  draw,
});
