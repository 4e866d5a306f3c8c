import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@fraudkit/core";
import { afterEach, expect, test } from "vitest";
import { Arena, memoryInUse, parallelFor, setThreadCount, withArena } from "./index.ts";

afterEach(() => setThreadCount(1));

/** Adds 0, 1, 2, … to zeros in place, so a task that is skipped or run twice shows. */
function count(length, chunkLength) {
  return withArena((arena) => {
    const source = arena.copy(Float32Array.from({ length }, (_, i) => i));
    const target = arena.zeros(Float32Array, length);
    const tasks = Math.ceil(length / chunkLength);
    parallelFor("neuralAddRows", tasks, target, target, 1, source, 1, 1, length, chunkLength);
    return target.slice();
  });
}

async function startHelpers(threads) {
  setThreadCount(threads);
  for (let round = 0; round < 4; round++) count(500_000, 7);
  await setTimeout(200);
}

test.each([1, 3])(
  "every task runs on %i threads, through many jobs and growing memory",
  async (threads) => {
    await startHelpers(threads);
    const ballast = new Arena();
    for (let length = 1; length < 3000; length += 7) {
      ballast.uninitialized(Uint8Array, 300_000);
      expect(count(length, 5).findIndex((value, i) => value !== i)).toBe(-1);
    }
    ballast.free();
  },
);

test("a trap on any thread becomes an error, and the pool goes on working", async () => {
  await startHelpers(3);
  const outside = 2 ** 32 - 4096;
  expect(() =>
    parallelFor("neuralAddRows", 200, outside, outside, 1, outside, 1, 1, 400, 2),
  ).toThrow();
  expect(count(1000, 3)[999]).toBe(999);
});

test("an idle pool does not keep the process alive", () => {
  const script = `
    const { parallelFor, withArena } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
    withArena((arena) => parallelFor("neuralAddRows", 1e6, arena.zeros(Float32Array, 2e6), arena.zeros(Float32Array, 2e6), 1, arena.zeros(Float32Array, 2e6), 1, 1, 2e6, 2));
    await new Promise((resolve) => setTimeout(resolve, 100));
    console.log("done");`;
  const env = { ...process.env, FRAUDKIT_THREADS: "2" };
  expect(
    String(
      execFileSync(process.execPath, ["--input-type=module", "-e", script], {
        env,
        timeout: 60_000,
      }),
    ),
  ).toBe("done\n");
});

test("arenas free their memory after a return, a throw and a rejection", async () => {
  const failing = (arena) => {
    arena.zeros(Int32Array, 1000);
    throw new Error("stop");
  };
  expect(() => withArena(failing)).toThrow("stop");
  await expect(withArena(async (arena) => failing(arena))).rejects.toThrow("stop");
  expect(memoryInUse()).toBe(0);
});

test("reused memory is zeroed, and live arrays are left alone", () => {
  const [first, second] = [new Arena(), new Arena()];
  first.zeros(Uint8Array, 1001).fill(9);
  const kept = second.zeros(Uint8Array, 10).fill(5);
  first.free();
  expect(first.zeros(Uint8Array, 1001).every((byte) => byte === 0)).toBe(true);
  first.zeros(Uint8Array, 5000);
  expect([...kept]).toEqual(Array(10).fill(5));
  first.free();
  second.free();
});

test("a request past 4 GiB, and an array from outside an arena, are refused", () => {
  expect(() => withArena((arena) => arena.zeros(Float64Array, 2 ** 29))).toThrow(InputError);
  expect(() => parallelFor("neuralAddRows", 1, new Float32Array(2), 0, 1, 0, 1, 1, 2, 2)).toThrow(
    /Arena/,
  );
});
