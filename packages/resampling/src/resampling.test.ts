import {
  categoryColumn,
  classCounts,
  createDataset,
  type Dataset,
  datasetFromRows,
  rowRange,
  rowsWhere,
} from "@fraudkit/core";
import { describe, expect, test } from "vitest";
import reference from "../../../fixtures/neighbors/reference.json" with { type: "json" };
import {
  adasyn,
  borderlineSmote,
  editedNearestNeighbors,
  randomUnderSampling,
  smote,
  smoteEnn,
  smoteTomek,
  tomekLinks,
} from "./index.ts";

const data = datasetFromRows(reference.rows, reference.labels);
const frauds = [...rowsWhere(data.labels, 1)];
const { legitimate, fraud } = classCounts(data);

const parentsIn = ({ origins }: Dataset) => [...origins.row.subarray(data.rowCount)];
const allBut = (removed: number[]) =>
  rowRange(0, data.rowCount).filter((row) => !removed.includes(row));

describe("against imbalanced-learn", () => {
  test.each(reference.adasyn)("ADASYN's quotas at ratio $ratio", async ({ ratio, quotas }) => {
    const parents = parentsIn(await adasyn({ ratio }).resample(data));
    const ours = frauds.map((row) => parents.filter((parent) => parent === row).length);
    expect(ours.filter((quota, place) => Math.abs(quota - quotas[place]) > 1)).toEqual([]);
    expect(parents).toHaveLength(Math.trunc(ratio * legitimate - fraud));
  });

  test("Borderline-SMOTE starts from the same rows", async () => {
    const parents = parentsIn(await borderlineSmote().resample(data));
    expect(new Set(parents)).toEqual(new Set(reference.inDanger));
  });

  test("SMOTE-NC gives only categories that the same parent can give there", async () => {
    const { shops, given } = reference.smoteNc;
    const columns = [...data.columns, categoryColumn("shop", shops.map(String))];
    const result = await smote().resample(createDataset({ columns, labels: data.labels }));
    const codes = result.columns[4].values.subarray(data.rowCount);
    const strays = parentsIn(result).filter(
      (parent, i) => !given[frauds.indexOf(parent)].includes(codes[i]),
    );
    expect(strays).toEqual([]);
    expect(new Set(codes).size).toBe(3);
  });

  test.each(reference.edited)("ENN with $options", async ({ options, removed }) => {
    const result = await editedNearestNeighbors.descriptor.create(options).resample(data);
    expect(result.origins.row).toEqual(allBut(removed));
  });

  test.each(["majority", "both"] as const)("Tomek links on %s", async (classes) => {
    const result = await tomekLinks({ classes }).resample(data);
    expect(result.origins.row).toEqual(allBut(reference.tomek[classes]));
  });
});

test.each([
  ["ENN", smoteEnn, editedNearestNeighbors],
  ["Tomek", smoteTomek, tomekLinks],
])("SMOTE-%s is SMOTE and then cleaning of both classes", async (_name, combined, cleaner) => {
  const enlarged = await smote({ ratio: 0.8, seed: 3 }).resample(data);
  const expected = await cleaner({ classes: "both" }).resample(enlarged);
  expect(expected.rowCount).toBeLessThan(enlarged.rowCount);
  expect(await combined({ ratio: 0.8, seed: 3 }).resample(data)).toEqual(expected);
});

test("a fraud's exact copy among the legitimate rows is cleaned away", async () => {
  const copies = datasetFromRows([[5], [5], [20], [21], [22]], [1, 0, 0, 0, 0]);
  for (const cleaner of [tomekLinks(), editedNearestNeighbors({ neighbors: 1 })]) {
    expect([...(await cleaner.resample(copies)).origins.row]).toEqual([0, 2, 3, 4]);
  }
});

test("cleaning refuses to remove a whole class, or to use more neighbours than exist", async () => {
  const mixed = datasetFromRows([[1], [2], [3], [4], [5]], [0, 1, 0, 1, 0]);
  await expect(editedNearestNeighbors().resample(mixed)).rejects.toThrow(/every legitimate row/);
  await expect(editedNearestNeighbors({ neighbors: 5 }).resample(mixed)).rejects.toThrow(
    /at most 4/,
  );
});

describe("random under-sampling", () => {
  test.each([
    [{}, { legitimate: fraud, fraud }],
    [{ ratio: 0.45 }, { legitimate: Math.floor(fraud / 0.45), fraud }],
    [{ ratio: 0.01 }, { legitimate, fraud }],
    [{ counts: { legitimate: 30, fraud: 41 } }, { legitimate: 30, fraud: 41 }],
    [{ counts: { fraud: 9 } }, { legitimate, fraud: 9 }],
  ])("%j keeps %j, once each and in order", async (options, counts) => {
    const result = await randomUnderSampling(options).resample(data);
    expect(classCounts(result)).toEqual(counts);
    const { row } = result.origins;
    expect(row.every((index, i) => i === 0 || index > row[i - 1])).toBe(true);
  });

  test("draws from the whole table", async () => {
    const { labels, origins } = await randomUnderSampling().resample(data);
    const late = origins.row.filter((row, i) => labels[i] === 0 && row >= data.rowCount / 2);
    expect(Math.abs(late.length / fraud - 0.5)).toBeLessThan(0.2);
  });

  test("refuses counts that it cannot meet, or that come with a ratio", async () => {
    await expect(randomUnderSampling({ counts: { fraud: 999 } }).resample(data)).rejects.toThrow(
      `999 fraud rows were asked for, but the data has ${fraud}`,
    );
    expect(() => randomUnderSampling({ ratio: 1, counts: { fraud: 1 } })).toThrow(/not both/);
  });
});
