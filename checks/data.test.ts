import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { classCounts } from "@fraudkit/core";
import { duplicateGroups, loadDataset, readCells, readTable, toDataset } from "@fraudkit/data";
import { expect, test } from "vitest";
import { collected } from "../fixtures/data/files.mjs";

const folder = process.env.FRAUDKIT_DATA;

test.each([
  ["ulb/creditcard.csv.gz", "Class", 43_951, 30, 492],
  ["amexpert/train.csv.gz", "credit_card_default", 45_528, 18, 3697],
  ["card_transdata/card_transdata.csv.gz", "fraud", 100_000, 7, 8795],
  ["handbook/transactions.csv.gz", "TX_FRAUD", 1_754_155, 8, 14_681],
  ["electricity/elec.csv.gz", "class", 45_312, 6, 19_237],
  ["weather/weather.csv.gz", "target", 18_159, 8, 5698],
  ["mammography/mammography.csv.gz", "x7", 11_183, 6, 260],
  ["german/german.csv.gz", "x21", 1000, 20, 300],
  ["german/german.data", "x21", 1000, 20, 300],
  ["german/credit-g.arff", "class", 1000, 20, 300],
  ["taiwan/default_of_credit_card_clients.csv.gz", "default payment next month", 30_000, 24, 6636],
  ["keel/abalone9-18.dat", "Class", 731, 8, 42],
  ["keel/ecoli3.dat", "Class", 336, 7, 35],
  ["keel/yeast4.dat", "Class", 1484, 8, 51],
])("%s loads with no options", async (file, label, rows, columns, frauds) => {
  const data = toDataset(await readTable(join(folder, file)), { label });
  expect([data.rowCount, data.columns.length, classCounts(data).fraud]).toEqual([
    rows,
    columns,
    frauds,
  ]);
});

test("the Taiwan workbook equals its CSV", async () => {
  const path = join(folder, "taiwan/default_of_credit_card_clients");
  expect((await readTable(`${path}.xlsx`)).columns).toEqual(
    (await readTable(`${path}.csv.gz`)).columns,
  );
});

test("the start of ULB, quoted as Kaggle serves it, begins as the subset does", async () => {
  const firstRow = async (file) =>
    (await readTable(join(folder, "ulb", file))).columns.map(({ name, values }) => [
      name,
      values[0],
    ]);
  expect(await firstRow("creditcard_head.csv.gz")).toEqual(await firstRow("creditcard.csv.gz"));
});

test("the catalogue tells a subset from a whole dataset, and finds ULB's 19 repeated frauds", async () => {
  const options = { folder, download: false };
  const { data, coverage } = await loadDataset("ulb", options);
  expect([coverage, (await loadDataset("amexpert", options)).coverage]).toEqual([
    "subset",
    "whole",
  ]);
  expect(
    duplicateGroups(data).filter((first, row) => first !== row && data.labels[row]),
  ).toHaveLength(19);
});

test.each(readdirSync(join(folder, "csv-spectrum/csvs")))("csv-spectrum: %s", async (file) => {
  const batches = await collected(readCells(join(folder, "csv-spectrum/csvs", file)));
  const records = batches.flatMap(({ names, rows }) =>
    rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]]))),
  );
  const expected = readFileSync(
    join(folder, "csv-spectrum/json", file.replace(".csv", ".json")),
    "utf8",
  );
  expect(records).toEqual(JSON.parse(expected));
});
