import { expect, test } from "vitest";
import { fileWith } from "../../../fixtures/data/files.mjs";
import { readLabels } from "./labels.ts";
import { readTable } from "./reading/table.ts";
import { toDataset } from "./to-dataset.ts";

function tableOf(labels, options = { text: ["is fraud"] }) {
  const rows = labels.split(" ").map((label, row) => `${row};${row * 2};${label}`);
  return readTable(fileWith(`id;amount;Is Fraud\n${rows.join("\n")}`), options);
}

test.each([
  ["0 1 1", "1", [0, 1, 1]],
  ["0,0 1,0 0,0", "1,0", [0, 1, 0]],
  ["-1 1 1", "1", [0, 1, 1]],
  ["1 2 1", "2", [0, 1, 0]],
  ["2 1 2", "1", [0, 1, 0]],
  ["FALSE TRUE True", "TRUE", [0, 1, 1]],
  ["No yes YES", "yes", [0, 1, 1]],
  ["legit stolen stolen", "stolen", [0, 1, 1]],
  ["green red green", "red", [0, 1, 0]],
])("labels %s, read as text or by their kind", async (cells, positive, labels) => {
  for (const options of [undefined, { text: [] }]) {
    const read = readLabels(await tableOf(cells, options), { label: "is_fraud" });
    expect([read.positive, [...read.labels]]).toEqual([positive, labels]);
  }
});

test.each([
  ["0 1 ", {}, /row 4, column "Is Fraud": the label is missing.*--unlabelled/],
  ["0 1 pending", {}, /row 4, column "Is Fraud": "pending" is a third.*--unlabelled/],
  ["0 0 0", {}, /only "0" \(3 rows\)/],
  ["red green", {}, /not clear.*--positive/],
  ["0 1", { positive: "yes" }, /no row has the label "yes"/],
  ["0 1", { ignore: ["amuont"] }, /Did you mean "amount"/],
  ["0 1", { ignore: ["id", "amount"] }, /no column is left/],
])("labels %j with %j are refused", async (cells, options, message) => {
  const table = await tableOf(cells);
  expect(() => toDataset(table, { label: "is fraud", ...options })).toThrow(message);
});

test.each(["?", "", "pending", "-1"])("rows labelled %j can be set aside", async (unlabelled) => {
  const notices = [];
  const options = { label: "is fraud", unlabelled, positive: 0, ignore: ["ID"] };
  const data = toDataset(await tableOf(`0.0 ${unlabelled} 1.0`), options, {
    onNotice: (notice) => notices.push(notice),
  });
  expect(data.columns.map(({ name, values }) => [name, ...values])).toEqual([["amount", 0, 4]]);
  expect([[...data.labels], [...data.origins.row]]).toEqual([
    [1, 0],
    [0, 2],
  ]);
  expect(notices.join()).toMatch(/"0.0" in column "Is Fraud" was taken as fraud.*set aside: 1/);
});

test("a file of one class can be evaluated on", async () => {
  const options = { label: "is fraud", positive: "2", requireBoth: false };
  expect([...readLabels(await tableOf("1 1"), options).labels]).toEqual([0, 0]);
});
