import { datasetFromRows } from "@fraudkit/core";
import { expect, test } from "vitest";
import { degOver } from "../index.ts";

test("counts the rows that have the other class among their neighbours", async () => {
  const data = datasetFromRows([[0], [1], [3], [10], [11], [20], [22]], [0, 0, 0, 0, 1, 1, 1]);
  expect(await degOver(data, { neighbors: 1 })).toEqual({
    overall: 2 / 7,
    fraud: 1 / 3,
    legitimate: 1 / 4,
  });
  expect(await degOver(data, { neighbors: 3 })).toEqual({
    overall: 4 / 7,
    fraud: 1,
    legitimate: 1 / 4,
  });
});

test("a column's units do not decide the neighbours", async () => {
  const rows = [
    [0, 0],
    [0, 1000],
    [0, 2000],
    [1, 1],
    [1, 1001],
    [1, 2001],
  ];
  expect((await degOver(datasetFromRows(rows, [0, 0, 0, 1, 1, 1]), { neighbors: 1 })).overall).toBe(
    0,
  );
});
