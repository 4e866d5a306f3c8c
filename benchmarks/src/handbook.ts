// History features on the Fraud Detection Handbook's data, beside the Handbook's own recipe.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { columnNamed, gather, rowRange, takeRows } from "@fraudkit/core";
import { DAY, History, readTable, type Table } from "@fraudkit/data";
import { averagePrecision, cardPrecisionAtK } from "@fraudkit/evaluation";
import { historyFor, reviewDetector, trainDetector } from "@fraudkit/pipeline";
import { Command } from "commander";
import { columnMeans } from "./accuracy/column-means.ts";
import { folder, pythonOption, runPeer } from "./accuracy/peers.ts";
import { markdownHead, markdownRow } from "./table.ts";

const WEEK = 7 * DAY;
const TEST_WEEKS = ["2018-08-08", "2018-08-29", "2018-09-19"];
const KNOWN_WEEKS = 8;
/** The baseline trains on the weeks whose 30-day windows are nearly full. */
const BASELINE_WEEKS = 3;
const COLUMNS = {
  time: "TX_DATETIME",
  entities: ["CUSTOMER_ID", "TERMINAL_ID"],
  amount: "TX_AMOUNT",
  labelDelay: WEEK,
};
const ROLES = { ...COLUMNS, label: "TX_FRAUD", ignore: ["TX_FRAUD_SCENARIO"] };

const { file, weeks, python } = new Command("pnpm handbook")
  .requiredOption("--file <csv>", "the Handbook's transactions")
  .option("--weeks <dates...>", "each test week's first day; develop on earlier ones", TEST_WEEKS)
  .addOption(pythonOption)
  .parse()
  .opts<{ file: string; weeks: string[]; python: string }>();

const whole = await readTable(file);

function rowsBetween(table: Table, start: number, end: number): Int32Array {
  const times = columnNamed(table, COLUMNS.time).values;
  return rowRange(0, table.rowCount).filter((row) => times[row] >= start && times[row] < end);
}

function period(start: number, end: number): { table: Table; labels: Int8Array } {
  const rows = rowsBetween(whole, start, end);
  const table = { ...whole, ...takeRows(whole, rows), rowNumbers: gather(whole.rowNumbers, rows) };
  return { table, labels: Int8Array.from(columnNamed(table, ROLES.label).values) };
}

function baselineScores(table: Table, start: number): Float64Array {
  const [time, card, terminal, amount, label] = [
    COLUMNS.time,
    ...COLUMNS.entities,
    COLUMNS.amount,
    ROLES.label,
  ].map((name) => columnNamed(table, name).values);
  const rows = {
    train_rows: rowsBetween(table, start - (1 + BASELINE_WEEKS) * WEEK, start - WEEK),
    test_rows: rowsBetween(table, start, start + WEEK),
  };
  const path = join(folder, "scores.bin");
  const peer = {
    name: "baseline",
    function: "handbook.baseline",
    settings: { delay: WEEK, scores_path: path },
  };
  runPeer(python, peer, { time, card, terminal, amount, label, ...rows });
  return new Float64Array(new Uint8Array(readFileSync(path)).buffer);
}

/** Our average precision and the baseline's, then the same for card precision at 100. */
async function testWeek(start: number): Promise<number[]> {
  const first = start - (1 + KNOWN_WEEKS) * WEEK;
  const { model } = await trainDetector(period(first, start - WEEK).table, ROLES);
  const stream = period(first, start + WEEK);
  const { scored } = await reviewDetector(model, period(start, start + WEEK), {
    history: historyFor(model, stream),
  });
  const { labels, cards = [], times = new Float64Array() } = scored;
  const days = times.map((time) => Math.floor(time / DAY));
  const both = [scored.scores, baselineScores(stream.table, start)];
  return [
    ...both.map((scores) => averagePrecision(labels, scores)),
    ...both.map((scores) => cardPrecisionAtK({ labels, scores, cards, days }, 100).mean),
  ];
}

function secondsForFeatures(): number {
  const start = performance.now();
  const history = new History(COLUMNS);
  history.add(whole, columnNamed(whole, ROLES.label).values);
  history.featuresFor(whole);
  return (performance.now() - start) / 1000;
}

function resultRow(label: string, figures: readonly number[]): string {
  return markdownRow([label, ...figures.map((value) => value.toFixed(3))]);
}

console.log(`Features for ${whole.rowCount} rows: ${secondsForFeatures().toFixed(1)} s.\n`);
console.log(
  markdownHead([
    "Test week from",
    "AP, fraudkit",
    "AP, baseline",
    "Card precision at 100, fraudkit",
    "Card precision at 100, baseline",
  ]),
);
const results: number[][] = [];
for (const date of weeks) {
  const figures = await testWeek(Date.parse(date) / 1000);
  results.push(figures);
  console.log(resultRow(date, figures));
}
console.log(resultRow("**Mean**", columnMeans(results)));
