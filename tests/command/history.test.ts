import { randomStream } from "@fraudkit/core";
import {
  historyFor,
  loadModel,
  readLabelledFile,
  recordRows,
  scoreRecord,
} from "@fraudkit/pipeline";
import { beforeAll, expect, test } from "vitest";
import { cardStream, workspace } from "./harness.ts";

const { run, json, write, read, path } = workspace();
const stream = cardStream();
const [past, week] = [stream.slice(0, 5400), stream.slice(5400)];
const unlabelled = week.map(({ fraud: _fraud, ...row }) => row);
const scoresIn = (name) => read(name).map(({ score }) => Number(score));
let training;
let ordinary;

beforeAll(() => {
  write(
    "past.csv",
    past.map((row, index) => (index < 500 ? { ...row, fraud: "?" } : row)),
  );
  write("week.csv", unlabelled);
  training = json(
    "train past.csv --label fraud --unlabelled ? --time at --entity card,shop --amount total --label-delay 2d " +
      "--model gradient-boosting --set trees=20 --alerts-per-day 10 --out cards.model",
  );
  ordinary = json("score cards.model week.csv --history past.csv --out scores.csv");
});

test("history finds what no single row shows, and the alert rate is near the one asked for", () => {
  const { averagePrecision, frauds, rows, confusion } = training.heldOut;
  expect(rows).toBe(980);
  expect(averagePrecision).toBeGreaterThan(4 * (frauds / rows));
  const alertsPerDay = (confusion.truePositives + confusion.falsePositives) / (rows / 75);
  expect(Math.abs(Math.log(alertsPerDay / 10))).toBeLessThan(Math.log(2));
});

test("unsorted rows, and rows in both files, get the same scores", () => {
  const order = randomStream(1).shuffle([...week.keys()]);
  write(
    "shuffled.csv",
    order.map((row) => unlabelled[row]),
  );
  const overlap = week.slice(0, 300).map((row) => ({ ...row, fraud: "?" }));
  write("overlapping.csv", [...overlap, ...read("past.csv").toReversed()]);
  json("score cards.model shuffled.csv --history overlapping.csv --out again.csv");
  const clean = scoresIn("scores.csv");
  expect(scoresIn("again.csv")).toEqual(order.map((row) => clean[row]));
});

test("a service that sees one transaction at a time gets the same scores", async () => {
  const model = await loadModel(path("cards.model"));
  const history = historyFor(model, await readLabelledFile(model, path("past.csv")));
  const scores = [];
  for (const record of unlabelled) {
    scores.push((await scoreRecord(model, record, history)).score);
    history.add(recordRows(model, [record]));
  }
  expect(scores).toEqual(scoresIn("scores.csv"));
});

test("scoring without a history is refused, and evaluation goes by week", () => {
  expect(run("score cards.model week.csv --out x.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--history/),
  });
  write("labelled.csv", week);
  expect(run("evaluate cards.model labelled.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--history/),
  });
  expect(
    json("evaluate cards.model labelled.csv --history past.csv").weeks.map(({ rows }) => rows),
  ).toEqual([525, 75]);
});

test("cards that the history lacks, and a history that stops early, are pointed out", () => {
  write(
    "renamed.csv",
    unlabelled.map((row) => ({ ...row, card: `C${row.card}` })),
  );
  write("stale.csv", past.slice(0, 4500));
  expect(json("score cards.model renamed.csv --history stale.csv --out x.csv").warnings).toEqual([
    expect.stringMatching(/^100% of the values in "card" were not in the history.*"C\d+"/),
    expect.stringMatching(/^The history ends 12d before/),
  ]);
  expect(ordinary.warnings).toEqual([]);
});

test("ids that a spreadsheet shortened are refused when scoring too", () => {
  write("damaged.csv", unlabelled.with(1, { ...unlabelled[1], card: "4.00012E+15" }));
  expect(run("score cards.model damaged.csv --history past.csv --out y.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('damaged.csv, row 3, column "card": "4.00012E+15"'),
  });
});
