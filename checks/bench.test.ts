import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { randomStream } from "@fraudkit/core";
import { afterAll, expect, test } from "vitest";

const main = fileURLToPath(new URL("../apps/bench/dist/main.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "bench-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function start(out, ...args) {
  const command = [main, "gan-augmentation", "--out", join(folder, out), ...args];
  const child = spawn(process.execPath, command, { stdio: "ignore" });
  return { child, exit: once(child, "exit") };
}

/** The lines of runs.csv, without the times. */
async function results(out, ...args) {
  expect(await start(out, ...args).exit).toEqual([0, null]);
  const lines = readFileSync(join(folder, out, "runs.csv"), "utf8").split("\n");
  return lines.filter((line) => !line.includes("fit-seconds"));
}

// Test F1 and average precision of logistic regression, the forest and XGBoost on the ULB subset,
// from scikit-learn 1.8, imbalanced-learn 0.14 and XGBoost 3.4, on other splits than ours.
const PYTHON = {
  "none,": { f1: [0.873, 0.886, 0.878], "average-precision": [0.878, 0.869, 0.879] },
  "smote,0.1": { f1: [0.834, 0.887, 0.882], "average-precision": [0.881, 0.892, 0.893] },
  "smote,1": { f1: [0.458, 0.879, 0.849], "average-precision": [0.878, 0.883, 0.894] },
  "adasyn,0.1": { f1: [0.643, 0.888, 0.869], "average-precision": [0.874, 0.888, 0.893] },
  "adasyn,1": { f1: [0.171, 0.885, 0.841], "average-precision": [0.875, 0.876, 0.892] },
};
const MODELS = ["logistic-regression", "random-forest", "gradient-boosting"];
// Three standard errors of the difference between means of two and five splits, with an SD of 0.02.
const TOLERANCE = 0.05;

test("gan-augmentation agrees with Python", { timeout: 600_000 }, async ({ skip }) => {
  const lines = await results("real", "--data", process.env.FRAUDKIT_DATA, "--seeds", "7,8");
  const manifest = JSON.parse(readFileSync(join(folder, "real", "manifest.json"), "utf8"));
  skip(manifest.data.ulb.rows !== 43_951, "the reference figures are for the subset");
  for (const [set, metrics] of Object.entries(PYTHON)) {
    for (const [metric, references] of Object.entries(metrics)) {
      MODELS.forEach((model, index) => {
        const wanted = new RegExp(`,${set},${model},\\d+,test,${metric},(.+)`);
        const [first, second] = lines.flatMap((line) => wanted.exec(line)?.[1] ?? []).map(Number);
        const gap = Math.abs((first + second) / 2 - references[index]);
        expect.soft(gap, `${set} ${model} ${metric}`).toBeLessThan(TOLERANCE);
      });
    }
  }
});

test("twenty kills at random moments change no result", { timeout: 600_000 }, async () => {
  const args = ["--quick", "--seeds", "3,4,5"];
  const began = performance.now();
  const uninterrupted = await results("whole", ...args, "--workers", "1");
  const longestWait = (performance.now() - began) / 3;
  const moments = randomStream(1);
  for (let kill = 0; kill < 20; kill++) {
    const { child, exit } = start("killed", ...args);
    await Promise.race([exit, setTimeout(moments.uniform() * longestWait)]);
    child.kill(kill % 4 === 0 ? "SIGINT" : "SIGKILL");
    await exit;
  }
  expect(await results("killed", ...args)).toEqual(uninterrupted);
});
