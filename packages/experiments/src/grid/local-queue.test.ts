import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { localQueue } from "./local-queue.ts";

test("a lane keeps to its group, and then helps from the far end of another", async () => {
  const jobs = ["a1", "b1", "a2", "a3", "a4", "a5"].map((id) => ({ id, group: id[0] }));
  const taken = [[], []];
  const lanes = taken.map((ids) => async ({ id }) => {
    ids.push(id);
    await setImmediate();
  });
  await localQueue({ jobs, lanes, outcomes: new Map() });
  expect(taken).toEqual([
    ["a1", "a2", "a3"],
    ["b1", "a5", "a4"],
  ]);
});
