import { expect, test } from "vitest";
import { collected, contents, fileWith } from "../../../../fixtures/data/files.mjs";
import { recordsToFeatures } from "../records.ts";
import { readBatches } from "./batches.ts";
import { readTable } from "./table.ts";

const TRAINING =
  "Paid Amount,zip,day,online\n$1.50,A1,13/04/2024,true\n$2.00,12,14/04/2024,false\n$3.00,B2,15/04/2024,true\n";
const APRIL_3 = Date.UTC(2024, 3, 3) / 1000;

async function trainedFormats() {
  return JSON.parse(JSON.stringify((await readTable(fileWith(TRAINING))).formats));
}

async function batchesOf(text, options = {}) {
  return collected(readBatches(fileWith(text), { formats: await trainedFormats(), ...options }));
}

test("a later file gets the trained names and kinds, however it is laid out", async () => {
  const text = "ONLINE;id;Day;ZIP;paid_amount\n1;007;03/04/2024;12;7,25\n0;008;;34;\n";
  const [batch] = await batchesOf(text, { keep: ["ID", "paid amount"] });
  const expected = {
    "Paid Amount": [7.25, null],
    zip: ["12", "34"],
    day: [APRIL_3, null],
    online: [1, 0],
  };
  expect(contents(batch)).toEqual(expected);
  expect(batch.kept).toEqual([
    { name: "id", cells: ["007", "008"] },
    { name: "paid_amount", cells: ["7,25", ""] },
  ]);
  expect(contents(await readTable(fileWith(text), { formats: await trainedFormats() }))).toEqual(
    expected,
  );
});

test("batches cover a long file in order, and its last row settles its first", async () => {
  const rows = Array.from({ length: 9000 }, (_, row) => `${row},z${row % 7},04/03/2024,true\n`);
  const text = `paid amount,zip,day,online\n${rows.join("")}9000,z5,04/30/2024,true\n`;
  const batches = (await batchesOf(text, { batchSize: 1000 })).map(contents);
  expect(batches.length).toBeGreaterThan(2);
  expect(batches.flatMap((batch) => batch["Paid Amount"])).toEqual([...Array(9001).keys()]);
  expect(batches.flatMap((batch) => batch.zip)).toEqual(
    [...Array(9001).keys()].map((row) => `z${row % 7}`),
  );
  expect(batches[0].day[0]).toBe(APRIL_3);
});

test.each([
  [
    "paid amount,zip,day,online\nfree,1,,true",
    /row 2, column "Paid Amount": "free".*trained on numbers/,
  ],
  ["paid amount,zip,day,online\n€5,1,,true", /row 2.*not in \$/],
  ['paid amount,zip,day,online\n"1,234",1,,true', /row 2.*--decimal/],
  ["paid amount,zip,day,online\n5,1,45385,true", /row 2, column "day".*trained on dates/],
  ["paid amount,zip,day,online\n5,1,,7", /row 2, column "online"/],
  ["paid amount,zap,day,online\n5,1,,true", /no column "zip". Did you mean "zap"/],
])("%j is refused", async (text, message) => {
  await expect(batchesOf(text)).rejects.toThrow(message);
});

test("records are read as a file would be", async () => {
  const formats = await trainedFormats();
  const records = [
    { paidAmount: 7.25, zip: 12, day: new Date(APRIL_3 * 1000), online: true, other: "x" },
    { "Paid Amount": "$8", zip: null, day: "03/04/2024", online: "FALSE" },
  ];
  expect(contents(recordsToFeatures(records, formats))).toEqual({
    "Paid Amount": [7.25, 8],
    zip: ["12", null],
    day: [APRIL_3, APRIL_3],
    online: [1, 0],
  });
  const readWith = (change) => () => recordsToFeatures([{ ...records[0], ...change }], formats);
  expect(readWith({ day: APRIL_3 * 1000 })).toThrow(/field "day".*seconds since 1970/);
  expect(readWith({ paidAmount: "free" })).toThrow(/Record 1, field "Paid Amount"/);
  expect(() => recordsToFeatures([{ zip: "1" }], formats)).toThrow(/no column "Paid Amount"/);
});
