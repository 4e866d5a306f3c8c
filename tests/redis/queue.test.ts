import { fork } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError, randomStream } from "@fraudkit/core";
import { redisQueue, runGrid } from "@fraudkit/experiments";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { freePort, PASSWORD, startRedis, urlOf } from "./server.ts";

const fixtures = new URL("../../fixtures/experiments/", import.meta.url);
/** Longer than any test, so that one which passes has not waited for a lock to lapse. */
const ENDLESS_MS = 600_000;
let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "redis-"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** Cells that `waits` names hold their machine up until `release` is called for it. */
const jobsOf = (count, waits = [], more = () => ({})) =>
  Array.from({ length: count }, (_, id) => ({
    input: { id, act: waits.includes(id) ? "wait" : undefined },
    ...more(id),
  }));
const expected = (count) => Array.from({ length: count }, (_, id) => randomStream(id).uniform());
const values = (outcomes) => outcomes.map((outcome) => outcome.output?.value);
const logOf = (machine) => join(folder, `${machine}.log`);
const release = (machine) => writeFileSync(`${logOf(machine)}.go`, "");
const started = (machine) =>
  existsSync(logOf(machine))
    ? [...readFileSync(logOf(machine), "utf8").matchAll(/start-(\d+)/g)].map(([, id]) => Number(id))
    : [];
const reaches = (machine, id) =>
  vi.waitUntil(() => started(machine).includes(id), { timeout: 60_000, interval: 10 });

const settings = (machine, jobs) => ({
  jobs,
  codeVersion: "1",
  folder: join(folder, machine),
  provided: { log: logOf(machine) },
  workers: 1,
});

async function run(machine, jobs, { url, patienceMs = ENDLESS_MS, ...more }) {
  const queue = url && (await redisQueue(url, { patienceMs }));
  return runGrid({
    ...settings(machine, jobs),
    module: new URL("worker.mjs", fixtures),
    queue,
    ...more,
  });
}

test("two machines run each cell once, get the same outcomes, and leave nothing in Redis", async () => {
  const { url, client } = await startRedis();
  const jobs = jobsOf(6, [0, 4], (id) => ({ timedWith: id < 4 ? `set ${id % 2}` : undefined }));
  const progress = [];
  const first = run("a", jobs, { url, onProgress: ({ done }) => progress.push(done) });
  await reaches("a", 0);
  const second = run("b", jobs, { url });
  await reaches("b", 4);
  release("a");
  await reaches("a", 5);
  release("b");
  expect(values(await first)).toEqual(expected(6));
  expect(await second).toEqual(await first);
  expect([started("a"), started("b")]).toEqual([
    [0, 2, 5],
    [1, 3, 4],
  ]);
  expect(progress).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(await client.keys("*")).toEqual([]);
});

test("a killed process's cells are taken over, and what it leaves in Redis expires", async () => {
  const { url, client } = await startRedis();
  const jobs = jobsOf(4, [2], (id) => ({ timedWith: [1, 2].includes(id) ? "pair" : undefined }));
  const patienceMs = 2000;
  const doomed = fork(
    new URL("run.mjs", fixtures),
    [JSON.stringify({ ...settings("a", jobs), redis: { url, patienceMs } })],
    { execArgv: [] },
  );
  onTestFinished(() => void doomed.kill("SIGKILL"));
  await reaches("a", 2);
  const keys = await client.keys("*");
  expect(keys.length).toBeGreaterThan(5);
  expect(await Promise.all(keys.map((key) => client.ttl(key)))).not.toContain(-1);

  release("b");
  const survivor = run("b", jobs, { url, patienceMs });
  await reaches("b", 3);
  doomed.kill("SIGKILL");
  expect(values(await survivor)).toEqual(expected(4));
  // Cell 1 had finished, but its time is compared with that of cell 2.
  expect(started("b")).toEqual([3, 1, 2]);
});

test("a process that wakes after its cell was taken over counts it once", async () => {
  const { url, client } = await startRedis();
  const jobs = jobsOf(2, [0, 1]);
  const progress = [];
  const slow = run("a", jobs, { url, onProgress: ({ done }) => progress.push(done) });
  await reaches("a", 0);
  // What BullMQ does with a job whose lock has lapsed.
  const [active] = await client.keys("*:active");
  await client.del(await client.keys("*:lock"));
  await client.lmove(active, active.replace(/active$/, "wait"), "LEFT", "RIGHT");
  const other = run("b", jobs, { url });
  await reaches("b", 0);
  release("b");
  await reaches("b", 1);
  release("a");
  expect(values(await slow)).toEqual(expected(2));
  expect(values(await other)).toEqual(expected(2));
  expect(progress).toEqual([0, 1, 2]);
});

test("stopping hands a cell back at once, and saved cells reach the other machines", async () => {
  const { url } = await startRedis();
  const jobs = jobsOf(3, [1]);
  await run("a", jobs.slice(0, 1), {});
  const stop = new AbortController();
  const stopped = run("a", jobs, { url, signal: stop.signal });
  await reaches("a", 1);
  release("b");
  const other = run("b", jobs, { url });
  await reaches("b", 2);
  stop.abort();
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
  expect(values(await other)).toEqual(expected(3));
  expect(started("b")).toEqual([2, 1]);
});

test("a machine with another version, other data or other settings is refused", async () => {
  const { url } = await startRedis();
  const jobs = jobsOf(2, [0]);
  const first = run("a", jobs, { url });
  await reaches("a", 0);
  const otherData = jobsOf(2, [0], () => ({ checksum: "other" }));
  await expect(run("b", jobs, { url, codeVersion: "2" })).rejects.toThrow(/in its version from/);
  await expect(run("b", otherData, { url })).rejects.toThrow(/in its data from/);
  await expect(run("b", jobsOf(3, [0]), { url })).rejects.toThrow(/in its settings from/);
  expect(existsSync(join(folder, "b"))).toBe(false);

  expect(values(await run("b", jobsOf(1), { url: `${url}/1` }))).toEqual(expected(1));
  release("a");
  expect(values(await first)).toEqual(expected(2));
  expect(values(await run("b", jobsOf(1), { url }))).toEqual(expected(1));
});

test("a failure's text stays on its machine, and the next run tries the cell again", async () => {
  const { url } = await startRedis();
  const jobs = [{ input: { id: 0, act: "throw" } }, ...jobsOf(3, [1]).slice(1)];
  const first = run("a", jobs, { url });
  await reaches("a", 1);
  const second = run("b", jobs, { url });
  await reaches("b", 2);
  release("a");
  expect((await first)[0].error).toContain("cell 0 is broken");
  expect((await second)[0]).toEqual({
    status: "failed",
    error: expect.stringMatching(/^It failed on /),
  });
  await run("b", jobs, { url });
  expect(started("b")).toEqual([2, 0]);
});

test("a dropped connection is mended, and a lost server loses no finished cell", async () => {
  const { url, client, server } = await startRedis();
  const jobs = jobsOf(3, [1]);
  jobs[2].input.ms = ENDLESS_MS;
  const running = run("a", jobs, { url, patienceMs: 2000 });
  await reaches("a", 1);
  await client.client("KILL", "TYPE", "normal");
  release("a");
  await reaches("a", 2);
  server.kill("SIGKILL");
  await expect(running).rejects.toThrow(
    /^Lost Redis at 127\.0\.0\.1:\d+: .* Finished cells are saved/,
  );
  expect(readdirSync(join(folder, "a", ".cache", "cells"))).toHaveLength(2);
  expect(values(await run("a", jobs.slice(0, 2), {}))).toEqual(expected(2));
  expect(started("a")).toEqual([0, 1, 2]);
});

test("a server that cannot be used is bad input, and no message has the password", async () => {
  const { port, url } = await startRedis();
  const closed = await freePort();
  // A server that knows no way to log in quotes the attempt back.
  const quoting = await startRedis("--rename-command", "hello", "", "--rename-command", "auth", "");
  for (const [given, message] of [
    [urlOf(closed), /^Cannot use Redis at 127\.0\.0\.1:\d+: .*ECONNREFUSED/],
    [urlOf(port, "s3cret"), /WRONGPASS.*Give its password/],
    [`redis://127.0.0.1:${port}`, /NOAUTH.*Give its password/],
    [`${url}/99`, /DB index is out of range/],
    [quoting.url, /unknown command.*'\*\*\*'/],
    [`redis://:${PASSWORD}@127.0.0.1:${closed}`, /must look like/],
    [`redis://:s3cret%@127.0.0.1:${closed}`, /must look like/],
    [`http://:s3cret@127.0.0.1:${closed}`, /must look like/],
    [`127.0.0.1:${closed}`, /must look like/],
  ]) {
    const error = await redisQueue(given).catch((caught) => caught);
    expect(error, given).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
    expect(error.stack).not.toContain("s3cret");
  }
  vi.stubEnv("FRAUDKIT_REDIS_PASSWORD", PASSWORD);
  await expect(redisQueue(`redis://127.0.0.1:${port}`)).resolves.toBeTypeOf("function");
});
