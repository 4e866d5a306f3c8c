import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { withLock } from "./lock.ts";

const folder = mkdtempSync(join(tmpdir(), "lock-"));
const path = join(folder, "work");
afterAll(() => rmSync(folder, { recursive: true }));

test("holders take turns", async () => {
  const events = [];
  async function work() {
    events.push("in");
    await setTimeout(80);
    events.push("out");
  }
  await Promise.all([withLock(path, work), withLock(path, work)]);
  expect(events).toEqual(["in", "out", "in", "out"]);
});

test.each([
  ["a dead process", () => spawnSync(process.execPath, ["--version"]).pid, Infinity],
  ["a process killed while taking it", () => "", Infinity],
  ["a process that never lets go", () => process.pid, 100],
])("a lock left by %s is taken over", async (_, holder, patience) => {
  writeFileSync(`${path}.lock`, String(holder()));
  expect(await withLock(path, async () => "done", patience)).toBe("done");
  expect(readdirSync(folder)).toEqual([]);
});
