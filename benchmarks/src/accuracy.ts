// The default model's average precision beside the Python libraries' defaults, on the same splits.
import type { Dataset } from "@fraudkit/core";
import { type Split, stratifiedSplit } from "@fraudkit/data";
import { evaluate } from "@fraudkit/evaluation";
import { detector } from "@fraudkit/pipeline";
import { Command, Option } from "commander";
import { mean } from "simple-statistics";
import { loadPublicTable, PUBLIC_TABLES } from "./accuracy/tables.ts";
import { scratchFolder, timePython } from "./python.ts";
import { markdownHead, markdownRow } from "./table.ts";

const PEERS = ["random forest", "extra trees", "XGBoost", "LightGBM", "CatBoost"];
const FIRST_SEED = 101;

const options = new Command("pnpm accuracy")
  .requiredOption("--data <folder>", "the public tables")
  .addOption(
    new Option("--python <path>", "a Python with the peers")
      .env("FRAUDKIT_PYTHON")
      .makeOptionMandatory(),
  )
  .addOption(
    new Option("--catboost-python <path>", "a Python with CatBoost, if another").env(
      "FRAUDKIT_CATBOOST_PYTHON",
    ),
  )
  .parse()
  .opts<{ data: string; python: string; catboostPython?: string }>();

const folder = scratchFolder();

/** Small tables vary more from split to split, and cost less. */
function splitCount({ rowCount }: Dataset): number {
  return rowCount < 15_000 ? 8 : 2;
}

function peerScore(name: string, { train, test }: Split, seed: number): number {
  const categories = train.columns.flatMap(({ kind }, index) => (kind === "category" ? index : []));
  const python = name === "CatBoost" ? (options.catboostPython ?? options.python) : options.python;
  const peer = {
    name,
    function: "defaults.fit_default",
    settings: { library: name, categories, seed },
  };
  const arrays = { x: train, y: train.labels, test_x: test, test_y: test.labels };
  return (
    timePython(python, peer, arrays, { folder, budget: { seconds: 1, mostRuns: 1 } }).quality ??
    Number.NaN
  );
}

function columnMeans(rows: readonly number[][]): number[] {
  return rows[0].map((_, column) => mean(rows.map((row) => row[column])));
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
  const data = await loadPublicTable(options.data, table);
  const results: number[][] = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + splitCount(data); seed++) {
    const split = stratifiedSplit(data, { seed });
    const { metrics } = await evaluate(await detector({ seed }).fit(split.train), split.test);
    results.push([
      metrics["average-precision"],
      ...PEERS.map((name) => peerScore(name, split, seed)),
    ]);
  }
  tableMeans.push(columnMeans(results));
  console.log(
    resultRow([table.name, String(data.rowCount), String(results.length)], columnMeans(results)),
  );
}
console.log(resultRow(["**Mean**", "", ""], columnMeans(tableMeans)));
