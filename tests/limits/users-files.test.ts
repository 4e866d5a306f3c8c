import { spawnSync } from "node:child_process";
import { linkSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { payments, workspace } from "../command/harness.ts";
import { COMMAND } from "./capped.ts";

const { path, run, json, write, read, lines } = workspace();
const MARKUP = "<img src=x>";
const CHANNELS = { web: "=1+2", shop: "__proto__", phone: MARKUP };
const MODEL = "--model logistic-regression";

/** Payments whose names and categories would be code to a careless program. */
function awkwardPayments(count, seed, shift = 0) {
  return payments(count, seed).map(({ total, channel, age, is_fraud }, row) => ({
    ["__proto__"]: CHANNELS[channel],
    "=total": (total - 5).toFixed(2),
    [MARKUP]: age && age + shift,
    code: row % 9,
    is_fraud,
  }));
}

beforeAll(() => {
  write("past.csv", awkwardPayments(600, 1));
  write("later.csv", awkwardPayments(400, 2, 40));
  json(`train past.csv --label is_fraud ${MODEL} --text code --out fraud.model`);
});

test.each([
  "score fraud.model past.csv --keep __proto__,=total --explain",
  "resample past.csv --label is_fraud --sampler smote",
  "impute past.csv --label is_fraud --imputer median",
])("%s writes no formula, and leaves negative numbers alone", (command) => {
  json(`${command} --out out.csv`);
  const cells = lines("out.csv").flatMap((line) => line.split(","));
  expect(cells.filter((cell) => /^"?[=+@]|^'-/.test(cell))).toEqual([]);
  expect(cells.slice(0, 2)).toEqual(["__proto__", "'=total"]);
  expect(cells).toContain("'=1+2");
  const totals = read("past.csv").map((row) => row["=total"]);
  expect(totals.some((total) => total < 0)).toBe(true);
  expect(
    read("out.csv")
      .slice(0, 600)
      .map((row) => row["'=total"]),
  ).toEqual(totals);
});

test("a row is flagged exactly when its score reaches the threshold", () => {
  const { threshold } = json("score fraud.model later.csv --out flags.csv");
  const rows = read("flags.csv");
  expect(new Set(rows.map(({ flagged }) => flagged))).toEqual(new Set(["0", "1"]));
  expect(rows.filter(({ score, flagged }) => score >= threshold !== (flagged === "1"))).toEqual([]);
});

test("a report shows a column's name as text", () => {
  json("evaluate fraud.model later.csv --out report");
  const pages = readdirSync(path("report"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(html|svg)$/.test(name))
    .map((name) => readFileSync(path(`report/${name}`), "utf8"))
    .join();
  expect(pages).toMatch(/(&lt;|&#60;)img src=x/);
  expect(pages).not.toContain(MARKUP);
});

test("codes that were saved again as 7.0 get the same scores", () => {
  write(
    "resaved.csv",
    awkwardPayments(400, 2, 40).map((row) => ({ ...row, code: row.code.toFixed(1) })),
  );
  json("score fraud.model later.csv --out first.csv");
  json("score fraud.model resaved.csv --out second.csv");
  expect(lines("second.csv")).toEqual(lines("first.csv"));
});

test.each([
  ["resample past.csv --label is_fraud --sampler smote --out alias.csv", "alias.csv"],
  ["impute past.csv --label is_fraud --out other-alias.csv", "other-alias.csv"],
  ["evaluate fraud.model past.csv --in-sample --out first", "first/report.html"],
  [`compare past.csv --label is_fraud --out second`, "second/runs.csv"],
])("%s does not overwrite its input under another name", (command, alias) => {
  const before = lines("past.csv");
  mkdirSync(path(`${alias}/..`), { recursive: true });
  linkSync(path("past.csv"), path(alias));
  expect(run(command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("would overwrite the input"),
  });
  expect(lines(alias)).toEqual(before);
});

test
  .skipIf(process.platform === "win32")
  .each(["score fraud.model later.csv", `train past.csv --label is_fraud ${MODEL}`])(
  "%s, out of room on the disk, says so and keeps the earlier file",
  (command) => {
    writeFileSync(path("kept.csv"), "earlier");
    const before = readdirSync(path("."));
    const words = [process.execPath, COMMAND, ...command.split(" "), "--out", "kept.csv"];
    const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...words], {
      cwd: path("."),
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/kept.csv: the disk is full.*\n$/)]);
    expect(lines("kept.csv")).toEqual(["earlier"]);
    expect(readdirSync(path("."))).toEqual(before);
  },
);
