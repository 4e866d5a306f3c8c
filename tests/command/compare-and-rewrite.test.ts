import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cardStream, payments, workspace } from "./harness.ts";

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
  const words = spawnSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" })
    .stdout.trimEnd()
    .split("\n");
  expect(run(words.slice(1)).status).toBe(0);
  expect(existsSync(path("fraud.model"))).toBe(true);
});

test("with a time column, compare rolls forward, and a failed setup does not stop the others", () => {
  write("stream.csv", cardStream());
  const { status, stdout, stderr } = run(
    "compare stream.csv --label fraud --time at --entity shop --label-delay 1d --repeats 2 --model logistic-regression " +
      "--sampler smote --ratio 1 --set neighbors=900 --out timed",
  );
  expect(stdout).toMatch(/roll forward in time, with a gap of 1d/);
  expect(stderr).toMatch(/1 setups failed/);
  expect(status).toBe(1);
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
