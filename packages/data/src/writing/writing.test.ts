import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { appendSynthetic, takeRows } from "@fraudkit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  collected,
  contents,
  fileWith,
  temporaryFolder,
} from "../../../../fixtures/data/files.mjs";
import { readCells } from "../reading/rows.ts";
import { readTable } from "../reading/table.ts";
import { toDataset } from "../to-dataset.ts";
import { checkNotInput, checkWritable, writeAtomically } from "./atomic.ts";
import { toCsv, writeCsv } from "./csv.ts";
import { writeImputed, writeResampled } from "./write-back.ts";

const output = (name = "out.csv") => join(temporaryFolder(), "new", name);

test("a failed write leaves the old file, and nothing else", async () => {
  const path = fileWith("old");
  function* failing() {
    yield "new";
    throw Object.assign(new Error("no space"), { code: "ENOSPC" });
  }
  await expect(writeAtomically(path, failing())).rejects.toThrow(/data.csv: the disk is full/);
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(dirname(path))).toEqual(["data.csv"]);
});

test.skipIf(process.platform === "win32")(
  "a link leads to its file, which keeps its permissions and counts as the input",
  async () => {
    const path = fileWith("old");
    const link = join(dirname(path), "link.csv");
    chmodSync(path, 0o600);
    symlinkSync(path, link);
    await expect(checkNotInput(link, [path])).rejects.toThrow("would overwrite the input");
    await writeAtomically(link, "new");
    expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["new", 0o600]);
  },
);

test.skipIf(process.platform === "win32")(
  "a place that cannot be written to is known beforehand",
  async () => {
    const file = fileWith("old");
    await expect(checkWritable(dirname(file))).rejects.toThrow("it is a folder");
    await expect(checkWritable(join(file, "out.csv"))).rejects.toThrow(
      "part of the path is a file",
    );
    await checkWritable(join(dirname(file), "new", "deeper", "out.csv"));
    expect(readdirSync(dirname(file))).toEqual(["data.csv"]);
  },
);

test("text cannot become a formula, and numbers are never escaped", () => {
  for (const text of ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\tA1", "-1-cmd|x"]) {
    expect(toCsv([[text]])).toBe(`'${text}\n`);
  }
  const numbers = [
    -1.5,
    "-1.5",
    "-1,5",
    "-1e-07",
    "+4",
    "-$1,200.50",
    "-3,5 €",
    "-5%",
    "-",
    "-5 kr",
    "-USD 5",
  ];
  expect(toCsv([numbers, [Number.NaN, null]], ";")).toBe(`${numbers.join(";")}\n;\n`);
});

test("what is written reads back", async () => {
  const text = fc
    .string({ unit: fc.constantFrom("a", "é", "😀", ",", ";", '"', "'", " ", "\n", "\r\n") })
    .map((rest) => `w${rest}`);
  const number = fc.double({ min: -1e14, max: 1e14 }).map((value) => value + 0);
  const rows = fc.array(fc.tuple(text, number, text), { minLength: 1 });
  const property = fc.asyncProperty(
    rows,
    fc.constantFrom("t.csv", "t.tsv", "t.csv.gz"),
    async (written, name) => {
      const path = output(name);
      await writeCsv(path, ["note", "amount", "last"], written);
      const cells = (await collected(readCells(path))).flatMap((batch) => batch.rows);
      expect(cells.map(([note, , last]) => [note, last])).toEqual(
        written.map(([note, , last]) => [note, last]),
      );
      expect(contents(await readTable(path)).amount).toEqual(
        written.map(([, value]) => (Number.isNaN(value) ? null : value)),
      );
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

const EXPORT = `;id;amount;day;city;online;fraud
0;4000123412341234001;1.200,50 €;13.04.2024;Oslo;TRUE;no
1;4000123412341234002;n/a;;?;;yes
2;4000123412341234003;-3,00 €;15.04.2024;Rome;FALSE;no
3;4000123412341234004;7,10 €;16.04.2024;Rome;FALSE;open
`;
const NEW_VALUES = { amount: -2500.199, day: Date.UTC(2024, 4, 2) / 1000, city: 1, online: 0.9 };
const NEW_CELLS = "-2.500,20 €;02.05.2024;Rome;TRUE";
const LABELLING = { label: "fraud", unlabelled: "open" };

test("imputing changes only the gaps, and writes them as their columns are written", async () => {
  const table = await readTable(fileWith(EXPORT));
  const columns = table.columns
    .filter(({ name }) => name in NEW_VALUES)
    .map((column) => ({ ...column, values: column.values.map(() => NEW_VALUES[column.name]) }));
  const path = output();
  await writeImputed(path, table, { rowCount: 4, columns });
  expect(readFileSync(path, "utf8")).toBe(EXPORT.replace("n/a;;?;", NEW_CELLS));
  await expect(writeImputed(table.path, table, table)).rejects.toThrow("overwrite the input");
  await expect(writeImputed(output("out.xlsx"), table, table)).rejects.toThrow("ends in .csv");
});

test("resampling keeps the text of real and unlabelled rows, and marks the new ones", async () => {
  const table = await readTable(fileWith(EXPORT));
  const data = toDataset(table, { ...LABELLING, ignore: ["id"] });
  const resampled = appendSynthetic(takeRows(data, [1, 2]), {
    labels: Uint8Array.of(1),
    fill: (values, index) => values.fill(NEW_VALUES[data.columns[index].name]),
  });
  const path = output();
  await writeResampled(path, table, resampled, LABELLING);
  const [header, , ...kept] = EXPORT.trimEnd().split("\n");
  const lines = [
    `${header};synthetic`,
    ...kept.map((line) => `${line};0`),
    `;;${NEW_CELLS};yes;1`,
    "",
  ];
  expect(readFileSync(path, "utf8").split("\n")).toEqual(lines);
});

test("new cells among codes keep the zeros that the file gives its whole numbers", async () => {
  const table = await readTable(fileWith("code,n\n7.0,1\n,2\n"), { text: ["code"] });
  expect(contents(table).code).toEqual(["7", null]);
  const path = output();
  const columns = [{ ...table.columns[0], values: new Float64Array(2) }];
  await writeImputed(path, table, { rowCount: 2, columns });
  expect(readFileSync(path, "utf8")).toBe("code,n\n7.0,1\n7.0,2\n");
});
