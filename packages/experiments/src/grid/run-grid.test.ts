import { fork } from "node:child_process";
import { once } from "node:events";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { randomStream } from "@fraudkit/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runGrid } from "./run-grid.ts";

const fixtures = new URL("../../../../fixtures/experiments/", import.meta.url);
let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "grid-"));
  writeFileSync(join(folder, "log"), "");
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const cells = (count, input = {}) => Array.from({ length: count }, (_, id) => ({ id, ...input }));
const expected = (count) => cells(count).map(({ id }) => randomStream(id).uniform());
const values = (outcomes) => outcomes.map((outcome) => outcome.output?.value);
const log = () =>
  readFileSync(join(folder, "log"), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(" "));
const events = (prefix) =>
  log()
    .map(([event]) => event)
    .filter((event) => event.startsWith(prefix));

function settings(inputs, more = {}) {
  const jobs = inputs.map((input) => ({ input, checksum: more.checksum }));
  return {
    jobs,
    folder,
    codeVersion: "1",
    provided: { log: join(folder, "log") },
    workers: 2,
    ...more,
  };
}

const run = (inputs, more) =>
  runGrid({ ...settings(inputs, more), module: new URL("worker.mjs", fixtures) });

const spawnRun = (inputs, more) =>
  fork(new URL("run.mjs", fixtures), [JSON.stringify(settings(inputs, more))], {
    execArgv: [],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, one that has exited stays listed.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const workersGone = () =>
  vi.waitFor(
    () =>
      expect(
        log()
          .map(([, pid]) => Number(pid))
          .filter(isAlive),
      ).toEqual([]),
    20_000,
  );

test("cells run once each, on one thread, in no more processes than cores, and share work", async () => {
  const outcomes = await run(cells(6, { share: "split", ms: 30 }), {
    workers: availableParallelism() + 3,
  });
  expect(values(outcomes)).toEqual(expected(6));
  for (const { output } of outcomes) {
    expect(output).toMatchObject({ threads: "1", common: Float64Array.of(1.5, Number.NaN) });
  }
  expect(events("start")).toHaveLength(6);
  expect(events("compute")).toEqual(["compute-split"]);
  expect(new Set(log().map(([, pid]) => pid)).size).toBeLessThanOrEqual(availableParallelism());
  expect(readdirSync(join(folder, ".cache", "shared"))).toEqual([]);
  await workersGone();
});

test("a finished cell is reused, unless it is damaged or its data or the code has changed", async () => {
  const again = (more) => run(cells(2), { workers: 1, ...more });
  await again();
  await again();
  expect(events("start")).toHaveLength(2);

  const stored = join(folder, ".cache", "cells");
  truncateSync(join(stored, readdirSync(stored)[0]), 30);
  expect(values(await again())).toEqual(expected(2));
  expect(events("start")).toHaveLength(3);

  await again({ checksum: "other data" });
  await again({ codeVersion: "2" });
  expect(events("start")).toHaveLength(7);
});

test("a cell that throws, crashes or exits fails alone, and is not kept", async () => {
  const inputs = [
    { id: 0, act: "crash" },
    { id: 1 },
    { id: 2, act: "throw" },
    { id: 3, act: "exit" },
    { id: 4 },
  ];
  const progress = [];
  const outcomes = await run(inputs, { workers: 1, onProgress: (step) => progress.push(step) });
  expect(outcomes).toMatchObject([
    { status: "failed", error: expect.stringContaining("crashed") },
    { status: "finished" },
    { status: "failed", error: expect.stringContaining("cell 2 is broken") },
    { status: "failed", error: expect.stringContaining("crashed") },
    { status: "finished" },
  ]);
  expect(progress.at(-1)).toEqual({ done: 5, failed: 3, total: 5 });
  expect(readdirSync(join(folder, ".cache", "cells"))).toHaveLength(2);
});

test("aborting stops a long cell at once, and keeps the finished one", async () => {
  const stop = new AbortController();
  const running = run([{ id: 0 }, { id: 1, ms: 600_000 }], { workers: 1, signal: stop.signal });
  await vi.waitFor(() => expect(events("start")).toHaveLength(2), 60_000);
  stop.abort();
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
  await workersGone();
  await run([{ id: 0 }]);
  expect(events("start")).toHaveLength(2);
});

test("a result that cannot be saved stops the run", async () => {
  const block = ({ done }) => {
    if (done !== 1) return;
    rmSync(join(folder, ".cache"), { recursive: true });
    writeFileSync(join(folder, ".cache"), "");
  };
  await expect(run(cells(9), { workers: 1, onProgress: block })).rejects.toThrow(/Cannot write/);
  // The third cell may start while the second is being saved.
  expect(events("start").length).toBeLessThanOrEqual(3);
  await workersGone();
});

test("killing a run leaves no worker behind in a long cell", async () => {
  const child = spawnRun([{ id: 0, ms: 600_000 }], { workers: 1 });
  await vi.waitFor(() => expect(events("start")).toHaveLength(1), 60_000);
  child.kill("SIGKILL");
  await workersGone();
});

test("a run killed at twenty random moments resumes to the same results, and repeats no saved cell", async () => {
  const inputs = cells(150, { ms: 5, share: "split" });
  const moments = randomStream(5);
  let saved = 0;
  const kills = 20;
  for (let kill = 0; kill < kills; kill++) {
    const child = spawnRun(inputs, { workers: 1 });
    const [resumed] = await once(child, "message");
    expect(resumed).toBeGreaterThanOrEqual(saved);
    const exited = once(child, "exit");
    child.on("message", (done) => {
      saved = done;
    });
    // Half the kills fall while the run starts up, and half among its cells.
    if (kill % 2 === 1) await once(child, "message");
    await setTimeout(moments.integer(25));
    child.kill("SIGKILL");
    expect((await exited)[1]).toBe("SIGKILL");
  }
  expect(values(await run(inputs, { workers: 1 }))).toEqual(expected(150));
  // A kill can cost the running cell, and the one that is being saved.
  expect(events("start").length).toBeLessThanOrEqual(150 + 2 * kills);
  expect(events("compute")).toHaveLength(1);
  expect(readdirSync(join(folder, ".cache", "shared"))).toEqual([]);
  await workersGone();
});

test("two runs into one folder both finish", async () => {
  const inputs = cells(10, { ms: 5, share: "split" });
  const [other, own] = await Promise.all([
    text(spawnRun(inputs, { workers: 1 }).stdout),
    run(inputs, { workers: 1 }),
  ]);
  expect(JSON.parse(other)).toEqual(expected(10));
  expect(values(own)).toEqual(expected(10));
});

test("a run that ends first leaves the shared work to one that still needs it", async () => {
  const inputs = cells(2, { share: "split" });
  const waitsForTwin = async ({ jobs, lanes: [lane] }) => {
    await lane(jobs[0]);
    await run(inputs, { workers: 1 });
    expect(readdirSync(join(folder, ".cache", "shared"))).toHaveLength(1);
    await lane(jobs[1]);
  };
  expect(values(await run(inputs, { workers: 1, queue: waitsForTwin }))).toEqual(expected(2));
  expect(events("compute")).toHaveLength(1);
  expect(readdirSync(join(folder, ".cache", "shared"))).toEqual([]);
});
