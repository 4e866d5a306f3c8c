import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize } from "node:v8";
import { expect, onTestFinished, test, vi } from "vitest";
import { payments, workspace } from "../command/harness.ts";
import { freePort, startRedis, urlOf } from "./server.ts";

const { path, write, read } = workspace();
const rows = payments(2000, 1).map((row) => ({ ...row, channel: `private-${row.channel}` }));
write("past.csv", rows);
write("other.csv", [{ ...rows[0], total: 1 }, ...rows.slice(1)]);

const COMPARE = "--label is_fraud --model decision-tree --sampler smote --ratio 1 --workers 1";
const BENCH = "gan-augmentation --quick --seeds 3 --workers 1";

function start(app, words, nodeOptions = []) {
  const main = join(import.meta.dirname, "../../apps", app, "dist/main.js");
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(
      process.execPath,
      [...nodeOptions, main, ...words.split(" ")],
      { cwd: path(".") },
      (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, output: stdout + stderr }),
    );
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, ended };
}

const compare = (file, more) => start("cli", `compare ${file} ${COMPARE} ${more}`);
const bench = (more) => start("bench", `${BENCH} ${more}`);
const withoutTimes = (out) =>
  read(`${out}/runs.csv`).filter(({ metric }) => metric !== "fit-seconds");
const everyFile = (out) =>
  readdirSync(path(out), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"))
    .join();

/** Keeps a run open as a machine that never leaves would, so that the test need not race it. */
async function holdOpen(client) {
  await vi.waitUntil(() => client.exists("fraudkit:run"), { timeout: 60_000, interval: 5 });
  await client.zadd("fraudkit:members", "+inf", "test");
}

async function publishedOutputs(client) {
  const [results] = await client.keys("*:results");
  const entries = await client.lrangeBuffer(results, 0, -1);
  return entries.flatMap((bytes) => deserialize(bytes)[1]).map(({ output }) => output);
}

const longestArray = (value) =>
  Math.max(
    Array.isArray(value) || ArrayBuffer.isView(value) ? value.length : 0,
    ...(typeof value === "object" && value ? Object.values(value).map(longestArray) : []),
  );

test("compare in two processes equals compare in one, and shares no row and no password", async () => {
  const { url, client } = await startRedis();
  let traffic = "";
  await client.connect();
  const monitor = await client.monitor();
  onTestFinished(() => monitor.disconnect());
  monitor.on("monitor", (_, words) => {
    traffic += words.join(" ");
  });

  const pair = ["a", "b"].map((out) => compare("past.csv", `--redis ${url} --out ${out}`).ended);
  await holdOpen(client);
  const refused = await compare("other.csv", `--redis ${url} --out refused`).ended;
  expect(refused).toEqual({
    status: 2,
    output: expect.stringContaining("differs in its data from"),
  });
  expect(existsSync(path("refused"))).toBe(false);
  const ends = [...(await Promise.all(pair)), await compare("past.csv", "--out alone").ended];
  expect(ends).toMatchObject([{ status: 0 }, { status: 0 }, { status: 0 }]);

  expect(read("b/runs.csv")).toEqual(read("a/runs.csv"));
  expect(withoutTimes("a")).toEqual(withoutTimes("alone"));
  const outputs = await publishedOutputs(client);
  expect(outputs).toHaveLength(2 * 5);
  // A split tests 400 rows, and a thinned curve has at most 200 points.
  expect(longestArray(outputs)).toBeLessThanOrEqual(200);
  expect(traffic).toContain("rpush");
  expect(traffic).not.toMatch(/private-|P1-\d|is_fraud|past\.csv/);
  expect([refused, ...ends].map(({ output }) => output) + everyFile("a")).not.toContain("s3cret");
});

test.skipIf(process.platform === "win32")(
  "a bench stopped by Ctrl-C is finished by another process, with the results of one",
  async () => {
    const { url, client } = await startRedis();
    const alone = bench("--out bench-alone").ended;
    const first = bench(`--redis ${url} --out first`);
    await holdOpen(client);
    await vi.waitUntil(async () => (await client.keys("*:results")).length, {
      timeout: 60_000,
      interval: 5,
    });
    first.child.kill("SIGINT");
    const stopped = await first.ended;
    expect(stopped).toEqual({ status: 1, output: expect.stringContaining("Stopped.") });
    const second = await bench(`--redis ${url} --out second`).ended;
    expect([second, await alone]).toMatchObject([{ status: 0 }, { status: 0 }]);

    expect(withoutTimes("second")).toEqual(withoutTimes("bench-alone"));
    expect(await publishedOutputs(client)).toHaveLength(7);
    expect(stopped.output + second.output + everyFile("second")).not.toContain("s3cret");
  },
);

test("an unreachable Redis or a mistyped option stops both commands before the data is read", async () => {
  const url = urlOf(await freePort());
  for (const [{ ended }, message] of [
    [compare("absent.csv", `--redis ${url} --out none`), "Cannot use Redis"],
    [compare("absent.csv", `--redsi=${url} --out none`), "unknown option"],
    [bench(`--redis ${url} --out none`), "Cannot use Redis"],
    [bench(`${url} --out none`), "There is no paper"],
  ]) {
    const { status, output } = await ended;
    expect({ status, output }).toEqual({ status: 2, output: expect.stringContaining(message) });
    expect(output).not.toMatch(/s3cret|^\s+at /m);
  }
  expect(existsSync(path("none"))).toBe(false);
});

test("without --redis, neither library is loaded", async () => {
  const listing = `process.on("exit", () => console.log(Object.keys(require.cache).join()))`;
  writeFileSync(path("loaded.cjs"), listing);
  const { output } = await start("cli", `compare past.csv ${COMPARE} --out alone`, [
    "-r",
    "./loaded.cjs",
  ]).ended;
  expect(output).toContain("cli-progress");
  expect(output).not.toMatch(/bullmq|ioredis/);
});
