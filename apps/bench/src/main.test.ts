import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { simulateDataset, toCsv } from "@fraudkit/data";
import { afterAll, beforeAll, expect, test } from "vitest";

const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "bench-"));
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const emptyMirror = createServer((_, response) => response.writeHead(404).end());

beforeAll(() => once(emptyMirror.listen(0, "127.0.0.1"), "listening"));
afterAll(() => {
  emptyMirror.close();
  rmSync(folder, { recursive: true });
});

function bench(...args) {
  const env = { ...process.env, FRAUDKIT_MIRROR: `http://127.0.0.1:${emptyMirror.address().port}` };
  return new Promise((resolve) => {
    execFile(process.execPath, [main, ...args], { cwd: folder, env }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

test.each([
  [["gan-augmentaton"], 'Did you mean "gan-augmentation"?'],
  [["--seeds", "1,1"], "A seed is repeated"],
  [["gan-augmentation", "--data", "nowhere"], join("nowhere", "ulb")],
])("%j is bad input, and leaves no output", async (args, message) => {
  const { status, stderr } = await bench(...args, "--out", "refused");
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(join(folder, "refused"))).toBe(false);
});

test("a quick run is offline, says that it is simulated, and resumes", async () => {
  const args = ["gan-augmentation", "--quick", "--seeds", "3", "--workers", "1", "--out", "quick"];
  expect(await bench(...args)).toMatchObject({ status: 0 });
  const runs = read("quick", "runs.csv");
  expect(runs.match(/,fit-seconds,/g)).toHaveLength(7 * 3);
  expect(runs).toMatch(
    /^gan-augmentation,leak-free,ulb,none,gan,0\.1,random-forest,3,test-natural,f1,0\.\d+$/m,
  );

  const manifest = JSON.parse(read("quick", "manifest.json"));
  expect(manifest.data.ulb).toMatchObject({ coverage: "simulated", rows: 6000 });
  const verdicts = manifest.papers["gan-augmentation"].claims.map(({ verdict }) => verdict);
  expect(new Set(verdicts)).toEqual(new Set(["no verdict"]));
  const captions = read("quick", "report.html").match(/<figcaption>.*?<\/strong>/g);
  expect(captions.filter((caption) => !caption.includes("(simulated)"))).toEqual([]);

  expect((await bench(...args)).stderr).toContain("7 of 7 cells are finished");
  expect(read("quick", "runs.csv")).toBe(runs);
});

test("cells that fail are reported with status 1, and the others finish", async () => {
  // Five frauds are too few for SMOTE's five neighbours, but enough for the untouched set.
  const { columns, labels } = simulateDataset("ulb", { rows: 500, fraudShare: 0.012, seed: 2 });
  const rows = Array.from(labels, (label, row) => [
    ...columns.map(({ values }) => values[row]),
    label,
  ]);
  mkdirSync(join(folder, "data", "ulb"), { recursive: true });
  writeFileSync(
    join(folder, "data", "ulb", "creditcard.csv"),
    toCsv([[...columns.map(({ name }) => name), "Class"], ...rows]),
  );

  const { status, stderr } = await bench(
    "gan-augmentation",
    "--quick",
    "--data",
    "data",
    "--seeds",
    "3",
    "--workers",
    "1",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/Failed: gan-augmentation \(sampler smote, ratio 0\.1, seed 3\).*neighbo/);
  expect(read("results", "quick", "runs.csv")).toContain(",none,none,,random-forest,3,test,f1,");
  expect(read("results", "quick", "report.html")).toContain("these results are incomplete");
  expect(read("results", "quick", "gan-augmentation.md")).toContain(
    "**inconclusive (on the subset, quick run)**",
  );
});
