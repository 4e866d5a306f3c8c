import {
  checkpoint,
  classCounts,
  type Dataset,
  defineClassifier,
  type RunOptions,
  seedOption,
  sigmoid,
} from "@fraudkit/core";
import { binColumns, growTree, predictTrees, type TreeModel } from "@fraudkit/trees";
import { z } from "zod";
import { clusterRows } from "./clusters.ts";

export interface ScBoostState {
  /** The log-odds before the first tree. */
  readonly prior: number;
  readonly learningRate: number;
  readonly trees: readonly TreeModel[];
}

const options = z.object({
  trees: z.int().min(1).max(10_000).default(50).describe("Boosting rounds"),
  maxDepth: z.int().min(1).max(32).default(3).describe("Depth limit of each tree"),
  learningRate: z.number().positive().max(1).default(0.5).describe("Shrinks each tree's step"),
  clusters: z
    .int()
    .min(1)
    .max(10_000)
    .default(20)
    .describe("Clusters in which labels are compared"),
  purity: z
    .number()
    .gt(0.5)
    .max(1)
    .default(0.9)
    .describe("The share from which one class owns a cluster, with the classes weighted equally"),
  damping: z
    .number()
    .positive()
    .max(1)
    .default(0.1)
    .describe("The weight left to a row in a cluster that the other class owns"),
  seed: seedOption,
});

type Options = z.output<typeof options>;

/**
 * 1 for each row, or `damping` if the other class owns its cluster. Shares are taken within each
 * class, since by plain counts the legitimate rows would own nearly every cluster.
 */
export function trustInLabels(
  labels: Uint8Array,
  clusters: Int32Array,
  { purity, damping }: Pick<Options, "purity" | "damping">,
): Float64Array {
  const { legitimate, fraud } = classCounts({ labels });
  const shares = new Float64Array(2 * labels.length);
  labels.forEach((label, row) => {
    shares[2 * clusters[row] + label] += 1 / (label ? fraud : legitimate);
  });
  return Float64Array.from(labels, (label, row) => {
    const own = shares[2 * clusters[row] + label];
    const other = shares[2 * clusters[row] + 1 - label];
    return other >= purity * (own + other) ? damping : 1;
  });
}

async function fitScBoost(
  data: Dataset,
  settings: Options,
  run: RunOptions,
): Promise<ScBoostState> {
  const { labels, rowCount } = data;
  const { maxDepth, learningRate, seed } = settings;
  const trust = trustInLabels(
    labels,
    await clusterRows(data, settings.clusters, seed, run),
    settings,
  );
  const { legitimate, fraud } = classCounts(data);
  const prior = Math.log(fraud / legitimate);
  const columns = binColumns([...data.columns]);
  const signs = Float64Array.from(labels, (label) => 2 * label - 1);
  const logOdds = new Float64Array(rowCount).fill(prior);
  const weights = new Float64Array(rowCount);
  const trees: TreeModel[] = [];
  while (trees.length < settings.trees) {
    for (let row = 0; row < rowCount; row++) {
      // The cap at 1 is what makes it smooth: a wrong label cannot take over the later rounds.
      weights[row] = trust[row] * Math.min(1, Math.exp(-signs[row] * logOdds[row]));
    }
    const set = { columns, target: { kind: "number", values: signs }, weights } as const;
    const tree = await growTree(set, { maxDepth, seed }, { signal: run.signal });
    const [steps] = predictTrees(tree, columns);
    for (let row = 0; row < rowCount; row++) logOdds[row] += learningRate * steps[row];
    trees.push(tree);
    await checkpoint(run, { stage: "trees", done: trees.length, total: settings.trees });
  }
  return { prior, learningRate, trees };
}

/**
 * Smooth clustering-based boosting, reconstructed from Wang and Liu's abstract: gentle boosting
 * with capped row weights, in which a label counts less if its cluster contradicts it.
 */
export const scBoost = defineClassifier({
  name: "sc-boost",
  summary: "Boosting that resists wrong labels, by capped weights and clustering",
  options,
  traits: { gaps: true },
  checkOptions: { trees: 5, clusters: 4 },
  categories: "codes",
  fit: fitScBoost,
  scorer:
    ({ prior, learningRate, trees }) =>
    async ({ rowCount, columns }, run) => {
      const logOdds = new Float64Array(rowCount).fill(prior);
      for (const tree of trees) {
        const [steps] = predictTrees(tree, [...columns]);
        for (let row = 0; row < rowCount; row++) logOdds[row] += learningRate * steps[row];
        await checkpoint(run);
      }
      return logOdds.map(sigmoid);
    },
});
