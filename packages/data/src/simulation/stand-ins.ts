import {
  type Column,
  createDataset,
  type Dataset,
  gather,
  numberColumn,
  parseOptions,
  randomStream,
  rowRange,
  seedOption,
} from "@fraudkit/core";
import { z } from "zod";
import { type DatasetName, entryNamed } from "../catalogue/entries.ts";
import { checkLimit, LIMITS } from "../reading/limits.ts";
import { chance } from "./draws.ts";
import { STAND_INS } from "./stand-in-rows.ts";

const simulationOptions = z.object({
  rows: z.int().min(2).max(LIMITS.rows).optional().describe("By default, the real dataset's rows"),
  fraudShare: z.number().gt(0).lt(1).optional().describe("By default, the real dataset's share"),
  seed: seedOption,
});

export type SimulationOptions = z.input<typeof simulationOptions>;

/**
 * A made-up stand-in for one of the papers' datasets, with its columns, kinds and class share.
 * Results on it say nothing about the real data.
 */
export function simulateDataset(name: DatasetName, given?: SimulationOptions): Dataset {
  const { features, wholeCounts } = entryNamed(name);
  const wholeRows = wholeCounts.legitimate + wholeCounts.fraud;
  const {
    rows = wholeRows,
    fraudShare = wholeCounts.fraud / wholeRows,
    seed,
  } = parseOptions("simulateDataset", simulationOptions, given);
  checkLimit("simulateDataset", "cells", rows * features.length);
  const { rowMaker, disguised, categories = {}, gaps = {}, sortedBy } = STAND_INS[name];
  const random = randomStream(seed, "simulate", name);
  const frauds = Math.min(Math.max(Math.round(rows * fraudShare), 1), rows - 1);
  const labels = random.shuffle(new Uint8Array(rows).fill(1, 0, frauds));
  const drawn = features.map(() => new Float64Array(rows));
  const gapShares = features.map((feature) => gaps[feature] ?? 0);
  const makeRow = rowMaker();
  for (let row = 0; row < rows; row++) {
    const values = makeRow(random, labels[row] === 1 && !chance(random, disguised));
    for (let at = 0; at < values.length; at++) {
      drawn[at][row] = gapShares[at] > 0 && chance(random, gapShares[at]) ? Number.NaN : values[at];
    }
  }
  const order = rowRange(0, rows);
  if (sortedBy) {
    const keys = drawn[features.indexOf(sortedBy)];
    order.sort((a, b) => keys[a] - keys[b]);
  }
  const columns = features.map((feature, at): Column => {
    const values = drawn[at];
    values.set(gather(values, order));
    return categories[feature]
      ? { name: feature, kind: "category", categories: categories[feature], values }
      : numberColumn(feature, values);
  });
  return createDataset({ columns, labels: gather(labels, order), name });
}
