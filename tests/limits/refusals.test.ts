import { truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fileWith } from "../../fixtures/data/files.mjs";
import { built, COMMAND, runCapped } from "./capped.ts";

/** Gzip members written end to end make one file, so a huge text takes no time to pack. */
const gzipped = (head, piece, times) =>
  Buffer.concat([gzipSync(head), ...Array(times).fill(gzipSync(piece))]);

/** The file is lengthened by a hole, which takes no room on the disk. */
function fileOfSize(bytes, content, name?) {
  const path = fileWith(content, name);
  truncateSync(path, bytes);
  return path;
}

const header = (width) => `${Array.from({ length: width }, (_, at) => `c${at}`).join()}\n`;
const rows = (width, count) => `${Array(width).fill(1).join()}\n`.repeat(count);
/** A reader that went row by row would stop at this short row, with another message. */
const SHORT_ROW = "1\n";

test.each([
  [
    "20,000,000 rows",
    () => fileWith(header(2) + rows(2, 100_000) + SHORT_ROW + "1\n".repeat(20e6)),
  ],
  [
    "250,000,000 cells",
    () => fileOfSize(3e8, header(500) + rows(500, 400) + SHORT_ROW + "\n".repeat(500_000)),
  ],
  [
    "20,000,000 rows",
    () =>
      fileWith(
        gzipped(header(2) + rows(2, 1_100_000) + SHORT_ROW, rows(2, 1e5), 200),
        "data.csv.gz",
      ),
  ],
  ["10,000 columns", () => fileWith(header(10_001) + rows(10_001, 200))],
  ["1,000,000 characters in one cell", () => fileWith(`a,b\n1,${"x".repeat(1_000_001)}\n`)],
  [
    "4,000,000 characters in one row",
    () => fileWith(gzipped('a,b\n1,"', "x".repeat(1e6), 2000), "data.csv.gz"),
  ],
  ["524,288,000 bytes", () => fileOfSize(6e8, "PK", "data.xlsx")],
  ["524,288,000 bytes", () => fileOfSize(6e8, "@relation payments\n", "data.arff")],
])("a file of more than %s is refused in little memory (case %#)", (limit, makeFile) => {
  const { status, stdout, stderr } = runCapped([COMMAND, "inspect", makeFile(), "--label", "c0"]);
  expect(stderr).toContain(`more than ${limit}`);
  expect([status, stdout]).toEqual([2, ""]);
});

test("each method refuses an input past its limit in little memory", () => {
  const cases = [
    ["svm", "amount", /limit is 250000/],
    ["ml-cart", "amount", /5,?000/],
    ["ml-random-forest", "amount", /5,?000/],
    ...["ann", "one-hot-encoder", "gan", "ctgan"].map((name) => [
      name,
      "card",
      /"card" has \d{5,} categories/,
    ]),
    ...["ann", "one-hot-encoder"].map((name) => [name, "shop", /250001 rows of 1000 categories/]),
  ];
  const script = `
    import { categoryColumn, createDataset, numberColumn } from ${built("core")};
    import { builtInMethods } from ${built("pipeline")};
    const labels = Uint8Array.from({ length: 250_001 }, (_, row) => row % 3 === 0);
    const columns = {
      amount: numberColumn("amount", Float64Array.from(labels, (_, row) => row)),
      card: categoryColumn("card", Array.from(labels, (_, row) => "C" + (row % 50_000))),
      shop: categoryColumn("shop", Array.from(labels, (_, row) => "S" + (row % 1000))),
    };
    for (const [name, column] of ${JSON.stringify(cases)}) {
      const method = builtInMethods.find((descriptor) => descriptor.name === name).create();
      const data = createDataset({ labels, columns: [columns[column]] });
      console.log(String(await (method.resample ?? method.fit)(data).catch((error) => error)));
    }`;
  const { stdout, stderr } = runCapped(["--input-type=module", "--eval", script]);
  expect(stdout.trimEnd().split("\n"), stderr).toEqual(
    cases.map(([, , message]) => expect.stringMatching(`^InputError: .*${message.source}`)),
  );
});
