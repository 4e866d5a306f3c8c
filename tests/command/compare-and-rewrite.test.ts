import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { cardStream, payments, workspace } from "./harness.ts";

const { split } = createRequire(new URL("../../apps/cli/", import.meta.url))("shlex");
const { run, json, write, read, lines, path } = workspace();
const past = payments(1200, 1);
write("past.csv", past);

test("compare ranks setups, tells real differences, and ends with a command that runs", () => {
  const label = "it's $(fraud)";
  write(
    "odd.csv",
    past.map(({ is_fraud, ...row }) => ({ ...row, [label]: is_fraud })),
  );
  const choice =
    "--model decision-tree,logistic-regression --sampler smote --ratio 0.01,1 --set l2=2 --out report".split(
      " ",
    );
  const { status, stdout, stderr } = run(["compare", "odd.csv", "--label", label, ...choice]);
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/ratio 0.01 is left out/);
  expect(stdout).toMatch(/decision-tree +no resampling, tuned threshold.* −0\.\d+\*/);
  expect(
    read("report/runs.csv").filter(({ metric }) => metric === "average-precision"),
  ).toHaveLength(2 * 2 * 5);
  expect(readFileSync(path("report/report.html"), "utf8")).toContain(
    "Ranking by average precision",
  );

  const command = stdout.trimEnd().split("\n").at(-1);
  expect(command).toMatch(/^fraudkit train .*--model logistic-regression .*--set l2=2/);
  const words = split(command);
  expect(run(words.slice(1)).status).toBe(0);
  expect(existsSync(path("fraud.model"))).toBe(true);
});

test("with a time column, compare rolls forward, and a failed setup does not stop the others", () => {
  write("stream.csv", cardStream());
  const { status, stdout, stderr } = run(
    "compare stream.csv --label fraud --time at --entity shop --label-delay 1d --repeats 2 --model logistic-regression,svm " +
      "--sampler none --set max-rows=100 --out timed",
  );
  expect(stdout).toMatch(/roll forward in time, with a gap of 1d/);
  expect(stderr).toMatch(/1 of 2 setups failed/);
  expect(status).toBe(1);
});

test.each([
  [3, "", /Too few frauds: the file has 3, and 5 splits need at least 5/],
  [6, "", /a split leaves 5 to train on, and "logistic-regression, smote 0.1" needs 6/],
  [8, " --model auto --sampler adasyn", /"auto, adasyn 0.1" needs 9/],
])("compare refuses %i frauds%s before any work", (frauds, options, message) => {
  write(
    "scarce.csv",
    past.map((row, index) => ({ ...row, is_fraud: index < frauds ? "yes" : "no" })),
  );
  const { status, stdout, stderr } = run(
    `compare scarce.csv --label is_fraud --out scarce${options}`,
  );
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(path("scarce"))).toBe(false);
});

test("resample keeps real rows as they were, and writes new ones in the same forms", () => {
  json("resample past.csv --label is_fraud --sampler smote --ratio 0.5 --out more.csv");
  expect(lines("more.csv").slice(1, 1201)).toEqual(
    lines("past.csv")
      .slice(1)
      .map((line) => `${line},0`),
  );
  const added = lines("more.csv").slice(1201);
  const frauds = past.filter((row) => row.is_fraud === "yes").length;
  expect(added).toHaveLength(Math.floor((1200 - frauds) / 2) - frauds);
  for (const line of added) expect(line).toMatch(/^,\d+\.\d\d,(web|shop|phone),\d\d,yes,1$/);
});

test("impute fills every gap, changes no known cell, and never looks at the label", () => {
  json("impute past.csv --label is_fraud --out filled.csv");
  const expected = read("past.csv").map((row) => ({
    ...row,
    age: row.age || expect.stringMatching(/^\d\d$/),
  }));
  expect(read("filled.csv")).toEqual(expected);
  write(
    "flipped.csv",
    past.map((row, index) => ({ ...row, is_fraud: index % 2 ? "yes" : "no" })),
  );
  json("impute flipped.csv --label is_fraud --out filled-again.csv");
  expect(read("filled-again.csv").map(({ age }) => age)).toEqual(
    read("filled.csv").map(({ age }) => age),
  );
});

test("methods lists each paper's methods with their options", () => {
  const methods = json("methods");
  expect(methods.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["auto", "svm", "gan", "ctgan", "ea-ct", "knora-e", "knn"]),
  );
  expect(methods.find(({ name }) => name === "gradient-boosting").options).toContainEqual(
    expect.objectContaining({ name: "max-depth", default: "6" }),
  );
});
