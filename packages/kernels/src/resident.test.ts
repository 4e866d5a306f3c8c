import { expect, test } from "vitest";
import { allocatedBytes } from "./heap.ts";
import { memoryInUse, resident, withArena } from "./index.ts";

const MEBIBYTE = 2 ** 20;

/** A resident whose first byte is `mark`, and which counts its loads. */
function counted(mark, bytes = 100) {
  const model = { loads: 0 };
  model.use = resident((arena) => {
    model.loads++;
    return arena.uninitialized(Uint8Array, bytes).fill(mark, 0, 1);
  });
  model.read = () => model.use(async ([first]) => first);
  return model;
}

test("it is loaded once, survives other work, and does not count as in use", async () => {
  const model = counted(7);
  await model.read();
  withArena((arena) => arena.zeros(Uint8Array, 10_000));
  expect([await model.read(), model.loads, memoryInUse()]).toEqual([7, 1, 0]);
});

test("overlapping calls each get their own", async () => {
  const model = counted(1);
  const overwrite = (mark) =>
    model.use(async (bytes) => {
      bytes[1] = mark;
      await Promise.resolve();
      return bytes[1];
    });
  expect(await Promise.all([overwrite(2), overwrite(3)])).toEqual([2, 3]);
  expect(memoryInUse()).toBe(0);
});

test("one whose use failed is not trusted again", async () => {
  const model = counted(1);
  await expect(model.use(() => Promise.reject(new Error("stop")))).rejects.toThrow("stop");
  await model.read();
  expect([model.loads, memoryInUse()]).toEqual([2, 0]);
});

test.each([
  [100, 40],
  [100 * MEBIBYTE, 4],
])("of many of %i bytes, the least recently used are evicted", async (bytes, count) => {
  const [favourite, ...others] = Array.from({ length: count }, (_, i) => counted(i, bytes));
  for (const other of others) {
    await favourite.read();
    await other.read();
  }
  expect(allocatedBytes()).toBeLessThanOrEqual(256 * MEBIBYTE);
  expect([await others[0].read(), others[0].loads, favourite.loads]).toEqual([1, 2, 1]);
});

test("one that is too large to keep is loaded each time", async () => {
  const model = counted(1, 300 * MEBIBYTE);
  await model.read();
  await model.read();
  expect([model.loads, memoryInUse()]).toEqual([2, 0]);
});

test("the cache gives way to work that needs all the memory", async () => {
  const model = counted(9, 200 * MEBIBYTE);
  await model.read();
  withArena((arena) => arena.uninitialized(Float64Array, (4000 * MEBIBYTE) / 8));
  expect([await model.read(), model.loads]).toEqual([9, 2]);
});
