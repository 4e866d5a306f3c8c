// The default model's average precision beside the Python libraries' defaults, on the same splits.
import { classCounts, type Dataset } from "@fraudkit/core";
import { type Split, stratifiedSplit } from "@fraudkit/data";
import { evaluate } from "@fraudkit/evaluation";
import { detector } from "@fraudkit/pipeline";
import { Command, Option } from "commander";
import { mean } from "simple-statistics";
import { columnMeans } from "./accuracy/column-means.ts";
import { pythonOption, runPeer } from "./accuracy/peers.ts";
import { loadPublicTable, PUBLIC_TABLES } from "./accuracy/tables.ts";
import { markdownHead, markdownRow } from "./table.ts";

const PEERS = ["random forest", "extra trees", "XGBoost", "LightGBM", "CatBoost"];

const options = new Command("pnpm accuracy")
  .requiredOption("--data <folder>", "the public tables")
  .option("--first-seed <n>", "develop the model on seeds below 101", Number)
  .option("--tables <names...>", "only the tables whose name starts so", [""])
  .addOption(pythonOption)
  .addOption(
    new Option("--catboost-python <path>", "a Python with CatBoost, if another").env(
      "FRAUDKIT_CATBOOST_PYTHON",
    ),
  )
  .parse()
  .opts<{
    data: string;
    firstSeed?: number;
    tables: string[];
    python: string;
    catboostPython?: string;
  }>();

/** Small tables vary more from split to split, and cost less. */
function splitCount(data: Dataset): number {
  if (classCounts(data).fraud < 100) return 40;
  return data.rowCount < 15_000 ? 8 : 2;
}

/** The model for the smallest tables changed after their seeds from 101 had been seen. */
function reportedFirstSeed({ rowCount }: Dataset): number {
  return rowCount < 5000 ? 201 : 101;
}

type SeededSplit = Split & { readonly seed: number };

async function ourScore(splits: readonly SeededSplit[]): Promise<number> {
  const values: number[] = [];
  for (const { train, test, seed } of splits) {
    const { metrics } = await evaluate(await detector({ seed }).fit(train), test);
    values.push(metrics["average-precision"]);
  }
  return mean(values);
}

function peerScore(name: string, splits: readonly SeededSplit[]): number {
  const python = name === "CatBoost" ? (options.catboostPython ?? options.python) : options.python;
  const settings = {
    library: name,
    category_counts: splits[0].train.columns.map(({ categories }) => categories?.length ?? 0),
    seeds: splits.map(({ seed }) => seed),
  };
  const arrays = splits.flatMap(({ train, test, seed }) => [
    [`x_${seed}`, train],
    [`y_${seed}`, train.labels],
    [`test_x_${seed}`, test],
    [`test_y_${seed}`, test.labels],
  ]);
  const peer = { name, function: "defaults.mean_average_precision", settings };
  return runPeer(python, peer, Object.fromEntries(arrays)) as number;
}

function resultRow(labels: readonly string[], [ours, ...theirs]: readonly number[]): string {
  return markdownRow([
    ...labels,
    ...[ours, ...theirs, ours - Math.max(...theirs)].map((value) => value.toFixed(4)),
  ]);
}

console.log(markdownHead(["Table", "Rows", "Splits", "fraudkit", ...PEERS, "Lead over the best"]));
const tableMeans: number[][] = [];
for (const table of PUBLIC_TABLES) {
  if (!options.tables.some((start) => table.name.startsWith(start))) continue;
  const data = await loadPublicTable(options.data, table);
  const splits = Array.from({ length: splitCount(data) }, (_, index) => {
    const seed = (options.firstSeed ?? reportedFirstSeed(data)) + index;
    return { ...stratifiedSplit(data, { seed }), seed };
  });
  const means = [await ourScore(splits), ...PEERS.map((name) => peerScore(name, splits))];
  tableMeans.push(means);
  console.log(resultRow([table.name, String(data.rowCount), String(splits.length)], means));
}
console.log(resultRow(["**Mean**", "", ""], columnMeans(tableMeans)));
