import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fromXgboostJson, toXgboostJson } from "@fraudkit/classifiers";
import {
  boosterOf,
  calibrate,
  type Detector,
  loadModel,
  recordRows,
  scoreRecord,
} from "@fraudkit/pipeline";
import { beforeAll, expect, test } from "vitest";
import { payments, workspace } from "./harness.ts";

const { run, json, write, read, lines, path } = workspace();
const [past, fresh] = [payments(1500, 1), payments(600, 2)];
const QUICK = "--model gradient-boosting --set trees=20 --set max-depth=2";
let training;

beforeAll(() => {
  write("past.csv", past);
  write("fresh.csv", fresh);
  training = json("train past.csv --label is_fraud --amount total --out fraud.model");
  json("score fraud.model fresh.csv --keep payment_id --explain --out scores.csv");
});

test("training leaves the id out, and reports on a fifth of the rows", () => {
  expect(training.leftOut.map(({ column }) => column)).toEqual(["payment_id"]);
  expect(training.label).toMatchObject({ positive: "yes" });
  expect(training.heldOut.rows).toBe(300);
  expect(training.heldOut.averagePrecision).toBeGreaterThan(0.6);
});

test("scores keep the rows' order, are calibrated, and have reasons in the user's columns", () => {
  const scores = read("scores.csv");
  expect(scores.map((row) => row.payment_id)).toEqual(fresh.map((row) => row.payment_id));
  expect(scores.map((row) => row.flagged)).toEqual(
    scores.map((row) => (row.score >= training.threshold ? "1" : "0")),
  );
  const frauds = fresh.filter((row) => row.is_fraud === "yes").length;
  expect(Math.abs(scores.reduce((sum, row) => sum + Number(row.score), 0) - frauds)).toBeLessThan(
    3 * Math.sqrt(frauds),
  );
  const top = scores.reduce((best, row) => (Number(row.score) > Number(best.score) ? row : best));
  expect([top.reason_1, Number(top.value_1)]).toEqual([
    "total",
    Number(fresh[scores.indexOf(top)].total),
  ]);
});

test("columns match by name, the label is not needed, and new categories and gaps are accepted", () => {
  const rows = fresh.map(({ total, channel, age }) => ({
    AGE: age,
    extra: 1,
    Channel: channel,
    total,
  }));
  write("other.csv", [...rows, { AGE: "", extra: 1, Channel: "app", total: "" }]);
  json("score fraud.model other.csv --out other-scores.csv");
  const scores = read("other-scores.csv").map(({ score }) => score);
  expect(scores.slice(0, -1)).toEqual(read("scores.csv").map(({ score }) => score));
  expect(Number(scores.at(-1))).toBeGreaterThan(0);
});

test("a service gets the command's score for a plain record", async () => {
  const model = await loadModel(path("fraud.model"));
  const [{ total, channel, age }, { score, flagged }] = [fresh[3], read("scores.csv")[3]];
  const decision = await scoreRecord(model, { total: Number(total), channel, age });
  expect(decision).toEqual({ score: expect.closeTo(Number(score), 12), flagged: flagged === "1" });
});

test("evaluate counts the money caught, finds drift, and refuses training rows", () => {
  write(
    "older.csv",
    fresh.map((row) => ({ ...row, age: row.age && row.age + 30 })),
  );
  const drift = json("evaluate fraud.model older.csv --out report").drift;
  expect(drift.filter(({ drifted }) => drifted).map(({ name }) => name)).toEqual(["age"]);
  expect(readFileSync(path("report/report.html"), "utf8")).toContain("Drift since training");

  const scores = read("scores.csv");
  const caught = fresh.filter(
    (row, index) => row.is_fraud === "yes" && scores[index].flagged === "1",
  );
  expect(json("evaluate fraud.model fresh.csv").overall.money.caught).toBeCloseTo(
    caught.reduce((sum, row) => sum + Number(row.total), 0),
  );
  expect(run("evaluate fraud.model past.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/trained on about 100%/),
  });
});

test("each threshold rule moves the threshold its way", () => {
  const [precise, cheap] = ["--min-precision 0.9", "--amount total --review-cost 1"].map((rule) =>
    json(`train past.csv --label is_fraud ${QUICK} ${rule} --out rule.model`),
  );
  expect(precise.heldOut.precision).toBeGreaterThan(0.75);
  expect(cheap.heldOut.recall).toBeGreaterThan(0.9);
});

test("a column that gives the label away stops training, until it is dropped or kept", () => {
  write(
    "leaky.csv",
    past.map((row) => ({ ...row, refunded: row.is_fraud === "yes" ? row.total : 0 })),
  );
  const command = `train leaky.csv --label is_fraud ${QUICK} --out leaky.model`;
  expect(run(command)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--ignore "refunded".*--use "refunded"/),
  });
  expect(existsSync(path("leaky.model"))).toBe(false);
  expect(json(`${command} --ignore refunded`).columns).toEqual(["total", "channel", "age"]);
  expect(json(`${command} --use refunded`).heldOut.averagePrecision).toBe(1);
  expect(json("inspect leaky.csv --label is_fraud").findings.map(({ kind }) => kind)).toEqual([
    "id",
    "leak",
  ]);
});

test("a bad row late in a file leaves an earlier output as it was", () => {
  write("late.csv", [...Array(40).fill(fresh).flat(), { ...fresh[0], total: "lots" }]);
  writeFileSync(path("kept.csv"), "earlier");
  expect(run("score fraud.model late.csv --out kept.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/row 24002, column "total"/),
  });
  expect(lines("kept.csv")).toEqual(["earlier"]);
});

test.each([
  [
    "train past.csv --label is_fraud --model gradient-bosting --out x",
    /Did you mean "gradient-boosting"/,
  ],
  ["train past.csv --label is_fraud --model svm --set cots=2 --out x", /Did you mean "cost"/],
  ["train past.csv --label is_fraud --sed 1 --out x", /Did you mean.*--seed/],
  ["train past.csv --label fraud --out x", /no column "fraud"/],
  ["train past.csv --label is_fraud --out past.csv", /past.csv/],
  ["train past.csv --label is_fraud --alerts-per-day 5 --out x", /needs --time/],
  ["score past.csv fresh.csv --out x", /not a fraudkit model/],
  ["score fraud.model fresh.csv --out fraud.model", /fraud.model/],
  ["score fraud.model absent.csv --out x", /no such file/],
])("%s is refused", (command, message) => {
  const { status, stderr } = run(command);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(path("x"))).toBe(false);
});

test("a boosted model goes to XGBoost's format, and its scores there calibrate to the command's", async () => {
  json(`train past.csv --label is_fraud ${QUICK} --sampler smote --out boosted.model`);
  json("score boosted.model fresh.csv --out boosted.csv");
  const model = await loadModel<Detector>(path("boosted.model"));
  const exported = fromXgboostJson(toXgboostJson(boosterOf(model)));
  const raw = await exported.score(recordRows(model, fresh));
  expect([...calibrate(model.state.calibration, raw)]).toEqual(
    read("boosted.csv").map(({ score }) => expect.closeTo(Number(score), 5)),
  );
});

test("inspect without a label lists the columns that could be one", () => {
  expect(run("inspect past.csv").stdout).toMatch(/1,500 rows.*two values: "is_fraud"\.\n$/s);
});
