import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { InputError } from "@fraudkit/core";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { contents, fileWith, fixture, temporaryFolder } from "../../../../fixtures/data/files.mjs";
import { readTable } from "./table.ts";

const seconds = (time) => Date.parse(`${time}Z`) / 1000;
const read = async (content, options?, name?) =>
  contents(await readTable(fileWith(content, name), options));
const column = async (cells, options?) =>
  (await read(`value,n\n${cells.map((cell) => `"${cell}",1`).join("\n")}`, options)).value;

async function refusal(reading) {
  const error = await reading.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

const PAYMENTS = {
  card: ["4000123412341234001", "4000123412341234002", "4000123412341234003"],
  when: ["2024-03-31T02:30:01", "2024-04-03T23:59:59", "2024-04-13T00:00:00"].map(seconds),
  amount: [1234.5, -0.25, null],
  city: ["Zürich", null, "New York"],
  online: [1, 0, 1],
  fraud: [0, 1, 0],
};
const LINES = [
  "card,when,amount,city,online,fraud",
  "4000123412341234001,2024-03-31 02:30:01,1234.5,Zürich,true,0",
  "4000123412341234002,2024-04-03 23:59:59,-0.25,,false,1",
  "4000123412341234003,2024-04-13 00:00:00,,New York,true,0",
];
const CSV = `${LINES.join("\n")}\n`;
const EUROPEAN = CSV.replaceAll(",", ";").replaceAll(".", ",");
const eachLine = (change) => LINES.map(change).join("\n");
const ARFF = `% Made up, isn't it
@RELATION payments
@attribute card string
@attribute 'when' date "yyyy-MM-dd HH:mm:ss"
@attribute amount real [-1.0, 2000.0]
@attribute city{Zürich, 'New York'}
@attribute online numeric
@attribute fraud integer
@outputs fraud
@data
4000123412341234001,"2024-03-31 02:30:01",1234.5,Zürich,1,0
% A comment,'with a quote
4000123412341234002, '2024-04-03 23:59:59', -2.5E-1, ?, 0, 1
4000123412341234003,'2024-04-13 00:00:00',?,'New York',1,0
`;
const JSON_LINES = `{"card":4000123412341234001,"when":"2024-03-31T02:30:01Z","amount":1234.5,"online":true,"fraud":0,"city":"Zürich"}

{"fraud":1,"card":4000123412341234002,"when":"2024-04-04T01:59:59+02:00","amount":-0.25,"online":false}
{"card":4000123412341234003,"when":"2024-04-13","amount":NaN,"city":"New York","online":true,"fraud":0}`;

describe("one table, however it was saved", () => {
  test.each([
    ["plain", CSV],
    ["a byte-order mark and CRLF", `\ufeff${LINES.join("\r\n")}`],
    ["CR", LINES.join("\r")],
    ["CR CR LF, as Python may write on Windows", LINES.join("\r\r\n")],
    ["mixed line endings", `${LINES[0]}\r\n${LINES[1]}\r\n${LINES[2]}\n${LINES[3]}\r`],
    ["semicolons and decimal commas", EUROPEAN],
    ["a title above semicolons", `Payments, spring\n\n${EUROPEAN}`],
    ["quotes and CRLF", eachLine((line) => `"${line.replaceAll(",", '","')}"\r`)],
    ["spaces after commas", CSV.replaceAll(",", ", ")],
    ["spaces before quotes", eachLine((line) => `"${line.replaceAll(",", '", "')}"`)],
    ["padded titles", `Payments,,,,,\nMade:,2024-05-01,,,,\n,,,,,\n${CSV}`],
    ["groups above the names", `,Payment,,Place,,\n${CSV}`],
    ["codes above the names", `,X1,X2,X3,X4,Y\n${CSV}`],
    ["units below the names", CSV.replace("\n", "\n,UTC,EUR,,,flag\n")],
    ["blank rows", `\n${LINES.join("\n\n,,,,,\n")}\n\n`],
    ["trailing separators", eachLine((line) => `${line},,`)],
    ["an index", eachLine((line, index) => `${index ? index - 1 : ""},${line}`)],
    ["an empty first column", eachLine((line) => `,${line}`)],
    ["tabs", CSV.replaceAll(",", "\t"), "data.tsv"],
    ["gzip", gzipSync(CSV), "data.csv.gz"],
    ["JSON Lines", JSON_LINES, "data.jsonl"],
    ["ARFF", ARFF, "data.arff"],
    ["KEEL", ARFF.replaceAll("\n", "\r\n"), "data.dat"],
    ["Parquet", readFileSync(fixture("payments.parquet")), "data.parquet"],
  ])("%s", async (_, content, name?) => {
    expect(await read(content, {}, name)).toEqual(PAYMENTS);
  });

  test("a workbook, whose sheet must be named if it has several", async () => {
    const path = fixture("payments.xlsx");
    expect(contents(await readTable(path, { sheet: "Payments" }))).toEqual(PAYMENTS);
    expect(contents(await readTable(path, { text: ["City"] }))).toEqual(PAYMENTS);
    expect(await refusal(readTable(path))).toMatch(/"Payments", "Rates".*--sheet/);
  });

  test("a workbook's error cell is a word, as it is in the same sheet saved as CSV", async () => {
    const rates = (missing?) => readTable(fixture("payments.xlsx"), { sheet: "Rates", missing });
    expect(await refusal(rates())).toMatch(/row 3, column "rate": "#DIV\/0!".*--missing/);
    expect(contents(await rates(["#DIV/0!"])).rate).toEqual([1.5, null, 2.5]);
  });

  test("a workbook's formula needs a saved value, and its ISO date is in UTC", async () => {
    const withCell = (cell) => {
      const parts = unzipSync(readFileSync(fixture("payments.xlsx")));
      const name = "xl/worksheets/sheet2.xml";
      const xml = Buffer.from(parts[name]).toString();
      parts[name] = Buffer.from(xml.replace(/<c r="(A[2-4])".*?<\/c>/g, `<c r="$1"${cell}</c>`));
      return read(zipSync(parts), { sheet: "Rates" }, "data.xlsx");
    };
    expect((await withCell("><f>1+1</f><v>2</v>")).rate).toEqual([2, 2, 2]);
    expect((await withCell(' t="str"><f>""</f><v></v>')).rate).toEqual([null, null, null]);
    for (const cell of ["><f>1+1</f><v></v>", "><f>1+1</f><v />", '><f t="shared" si="0"/>']) {
      expect(await refusal(withCell(cell))).toMatch(/row 2, column 1: the formula has no saved/);
    }
    vi.stubEnv("TZ", "Asia/Tokyo");
    onTestFinished(() => void vi.unstubAllEnvs());
    expect((await withCell(' t="d"><v>2024-04-13T15:04:00</v>')).rate[0]).toBe(
      seconds("2024-04-13T15:04:00"),
    );
  });

  test("another encoding must be named", async () => {
    const latin = Buffer.from(CSV, "latin1");
    const wide = Buffer.from(`\ufeff${CSV}`, "utf16le");
    for (const bytes of [latin, wide, Buffer.from("a,b\n1,2\n", "utf16le")]) {
      expect(await refusal(read(bytes))).toContain("--encoding");
    }
    expect(await read(latin, { encoding: "windows-1252" })).toEqual(PAYMENTS);
    expect(await read(wide, { encoding: "utf-16le" })).toEqual(PAYMENTS);
    const euro = Buffer.from("a,b\n\x805,1\n", "latin1");
    expect(await read(euro, { encoding: "windows-1252" })).toEqual({ a: [5], b: [1] });
  });
});

describe("the header", () => {
  test("may be absent, which is reported", async () => {
    const notices = [];
    const onNotice = (notice) => notices.push(notice);
    const table = await readTable(fileWith("A1 6 '-1'\nA2 7 '1'\n", "data.data"), {}, { onNotice });
    expect(contents(table)).toEqual({ x1: ["A1", "A2"], x2: [6, 7], x3: [-1, 1] });
    expect(notices).toEqual([expect.stringContaining("no header")]);
  });

  test.each([
    ["0,1,2\n5.5,6,1\n", ["0", "1", "2"]],
    ["id,2023,2024\n7,5.5,6\n", ["id", "2023", "2024"]],
    ["Account:,123\nday,amount,fraud\n1,5.5,0\n2,6,1\n", ["day", "amount", "fraud"]],
    ["a;b\n1;2\n", ["a", "b"]],
    [
      "Payments\nday;fee;amount;fraud\n1;0,5;5,5;0\n2;0,5;6,5;1\n",
      ["day", "fee", "amount", "fraud"],
    ],
    ["__proto__,constructor\nx,y\n", ["__proto__", "constructor"]],
  ])("of %j", async (text, names) => {
    expect((await readTable(fileWith(text))).columns.map(({ name }) => name)).toEqual(names);
  });

  test("can be chosen", async () => {
    expect(await read("a,b\n10,20\n1,2\n", { header: 2 })).toEqual({ 10: [1], 20: [2] });
    expect(await read("a,b\nc,d\n", { header: 0 })).toEqual({ x1: ["a", "c"], x2: ["b", "d"] });
  });
});

describe("values", () => {
  test.each([
    [
      ["1e+05", "+2", ".5", "3.", "1711852201.123"],
      [100_000, 2, 0.5, 3, 1_711_852_201.123],
    ],
    [
      ["1,234", "1,234.50", "12,34,567"],
      [1234, 1234.5, 1_234_567],
    ],
    [
      ["1.234", "1.234,50", "1\u202f000"],
      [1234, 1234.5, 1000],
    ],
    [
      ["1,234", "0,5"],
      [1.234, 0.5],
    ],
    [
      ["$1,200.10", "-$5", "($7.50)", "$-1", "3"],
      [1200.1, -5, -7.5, -1, 3],
    ],
    [
      ["12,5 €", "−3 €", "4,25-"],
      [12.5, -3, -4.25],
    ],
    [["CHF 1'000.50"], [1000.5]],
    [
      ["7%", "12.5 %"],
      [0.07, 0.125],
    ],
    [
      ["1", "NA", "n/a", "NULL", "None", "?", "-", " ", "nan"],
      [1, ...Array(8).fill(null)],
    ],
    [
      ["none", "NA", "rent"],
      ["none", null, "rent"],
    ],
    [
      ["NA", "DE", "FR", ""],
      ["NA", "DE", "FR", null],
    ],
    [
      ["08123", "10115"],
      ["08123", "10115"],
    ],
    [
      ["9007199254740993.0", "12"],
      ["9007199254740993", "12"],
    ],
    [
      ["596.0", "596", "7,00", "1.000", "1.50", "A1.0", "x", "y", "z", "w", "v"],
      ["596", "596", "7", "1.000", "1.50", "A1.0", "x", "y", "z", "w", "v"],
    ],
    [["2024-04-13 15:04 start"], ["2024-04-13 15:04 start"]],
    [
      ["0x10", "0b1"],
      ["0x10", "0b1"],
    ],
  ])("%j", async (cells, values) => {
    expect(await column(cells)).toEqual(values);
  });

  test.each([
    "2024-04-13T15:04:00Z",
    "2024-04-13 10:04:00.000-05:00",
    "2024/4/13 15:04",
    "13/04/2024 15:04",
    "4/13/24 3:04 PM",
    "13.04.2024, 15:04:00",
    "13-Apr-24 15:04",
    "13APR2024:15:04:00",
    "April 13th, 2024 3:04pm",
    "Sat, 13 Apr 2024 15:04:00 GMT",
    "20240413T150400Z",
    "2024-04-13 11:04:00 EDT",
    "13.04.2024 17:04 CEST",
    "2024-04-13 20:34:00 +0530 IST",
    "2024-04-13T17:04+02:00[Europe/Paris]",
    "Sat Apr 13 2024 17:04:00 GMT+0200 (Central European Summer Time)",
    "Sat Apr 13 15:04:00 2024",
    "Sat Apr 13 08:04:00 PDT 2024",
  ])("the time %s", async (cell) => {
    expect(await column([cell])).toEqual([seconds("2024-04-13T15:04:00")]);
  });

  test("a late row settles the earlier ones", async () => {
    const many = (cell) => Array(9000).fill(cell);
    expect((await column([...many("03/04/2024"), "13/04/2024"]))[0]).toBe(
      seconds("2024-04-03T00:00"),
    );
    expect((await column([...many("1.500"), "1.500,25"]))[0]).toBe(1500);
    expect((await column([...many(""), "web", "web"])).at(-1)).toBe("web");
  });

  test("a long id is the same with thousands separators", async () => {
    const cells = ["4,000,123,412,341,006", "4 000 123 412 341 006", "192.168.100.200"];
    expect(await column(cells, { text: ["value"] })).toEqual([
      "4000123412341006",
      "4000123412341006",
      "192.168.100.200",
    ]);
  });

  test("repeated cells count each time when a column's kind is decided", async () => {
    const words = ["a", "b", "c"].flatMap((word) => Array(40).fill(word));
    expect(await column([...words, ...Array(119).fill("7")])).toContain("7");
    expect(await refusal(column([...words, ...Array(121).fill("7")]))).toMatch(
      /"a" is in a column of numbers/,
    );
  });

  test("an accent is the same however it is encoded, and look-alikes are pointed out", async () => {
    expect(await column(["caf\u00e9", "cafe\u0301"])).toEqual(["caf\u00e9", "caf\u00e9"]);
    const notices = [];
    const onNotice = (notice) => notices.push(notice);
    await readTable(fileWith("a,b,c\nweb,x,1\nWEB,y,2\n"), {}, { onNotice });
    expect(notices).toEqual([expect.stringMatching(/"WEB".* in column "a" are different/)]);
  });

  test("another column's decimal commas settle a column", async () => {
    expect(await read("a;b;c\n1,234;0,5;1.500\n")).toEqual({ a: [1.234], b: [0.5], c: [1500] });
  });

  test("options settle what a column leaves open", async () => {
    expect(await column(["1,234"], { decimal: "." })).toEqual([1234]);
    expect(await column(["1,234"], { decimal: "," })).toEqual([1.234]);
    expect(await column(["03/04/2024"], { dateOrder: "mdy" })).toEqual([
      seconds("2024-03-04T00:00"),
    ]);
    expect(await column(["1", "-999", "?!"], { missing: ["-999", "?!"] })).toEqual([1, null, null]);
    expect(await column(["1", "2", "3+"], { text: ["Value"] })).toEqual(["1", "2", "3+"]);
  });
});

describe("refusals name the place and the remedy", () => {
  test.each([
    [
      'a,b\n5,1\n\n"1,234",0',
      /data.csv, row 4, column "a": "1,234" could be 1234 or 1.234.*--decimal/,
    ],
    ["a;b\n1.234;1\n950;0", /row 2, column "a": "1.234" could be.*--decimal/],
    ['a,b\n0.5,1\n"0,5",0', /row 3, column "a".*another decimal mark.*row 2/],
    ["a,b\n03/04/2024,1", /row 2, column "a".*--date-order dmy or --date-order mdy/],
    ["a,b\n13/04/2024,1\n04/13/2024,1", /row 3, column "a".*another order/],
    ["a,b\n2023-02-29,1", /row 2, column "a".*not a real date/],
    ["a,b\n2024-04-13 15:04 IST,1", /row 2, column "a".*time zone.*offset/],
    ["a,b\n13/04/2024 15:04 Europe/Paris,1", /row 2, column "a".*time zone.*offset/],
    ["a,b\n1,oops\n2,3\n4,5", /row 2, column "b": "oops".*--missing "oops".*--text "b"/],
    ["a,b\nshop,oops\nweb,3\nweb,5", /row 2, column "b": "oops"/],
    ["a,b\n1,2.5\n1,hidden\n1,hidden", /row 3, column "b": "hidden"/],
    ["a,b\n1,2\n3,-inf", /row 3, column "b".*infinite/],
    ["a,b\n1,1e999", /row 2, column "b".*infinite/],
    ["a,b\n$1,2\n€1,2", /row 3, column "a".*another unit/],
    ["a,b,c\n1,2,3\n4,5\n6,7,8", /row 3: expected 3 cells, but found 2.*column "c"/],
    ["a,b,c,\n1,2,3,\n4,5,\n6,7,8,", /row 3: expected 4 cells, but found 3/],
    ["a,b\n1,2\n3,4,5\n6,7", /row 3: expected 2 cells, but found 3/],
    ['a,b\n1,2\n3,"x\n5,6\n', /row 3: a quote is not closed/],
    ["a,b,a\n1,2,3", /row 1: columns 1 and 3 are both named "a"/],
    ["1,5;2,5;0,0\n1,5;2,5;1,0\n", /row 1.*--delimiter/],
    ["a,b\n", /no rows/],
    ["\n\n", /is empty/],
    ['{"a":1}\n{"a":', /row 2: this is not a JSON object/, "data.jsonl"],
    ['{"a":"12.330","b":"0,5"}', /row 1, column "a".*--decimal/, "data.jsonl"],
    [gzipSync(CSV).subarray(0, 60), /cut short/, "data.csv.gz"],
    [CSV, /damaged/, "data.xlsx"],
    [CSV, /cannot be read as a Parquet file/, "data.parquet"],
    [CSV, /row 1: expected @data.*--delimiter/, "data.dat"],
  ])("case %#", async (content, message, name?) => {
    expect(await refusal(read(content, {}, name))).toMatch(message);
  });

  test("a path that is not a file", async () => {
    expect(await refusal(readTable(`${temporaryFolder()}/absent.csv.gz`))).toContain(
      "no such file",
    );
    expect(await refusal(readTable(temporaryFolder()))).toContain("folder");
  });

  test("limits", async () => {
    expect(await refusal(read("1,".repeat(10_001)))).toContain("10,000 columns");
    expect(await refusal(read(`a,b\n1,${"x".repeat(1_000_001)}`))).toMatch(
      /row 2, column "b".*one cell/,
    );
    expect(await refusal(read(`a,b\n1,"${"x".repeat(5_000_000)}`))).toMatch(/row 2.*one row/);
    const far = zipSync({ "sheet.xml": Buffer.from('<c r="XFD1048576" t="n"><v>1</v></c>') });
    expect(await refusal(read(far, {}, "data.xlsx"))).toMatch(/column XFD and row 1048576/);
    const archive = Buffer.from(zipSync({ "sheet.xml": randomBytes(600_000) }));
    const sizeInDirectory = archive.lastIndexOf("PK\x01\x02") + 24;
    archive.writeUInt32LE(2 ** 29, sizeInDirectory);
    expect(await refusal(read(archive, {}, "data.xlsx"))).toContain("once unzipped");
  });
});

test.each([
  ["data.arff", Buffer.from(ARFF)],
  ["data.csv", Buffer.from(EUROPEAN)],
  ["data.jsonl", Buffer.from(JSON_LINES)],
])("a mutated %s is read, or refused with our own error", async (name, original) => {
  const edit = fc.tuple(
    fc.nat(original.length),
    fc.nat(12),
    fc.constantFrom(...String.raw`' " { } @ % , ; \ ? é 9`.split(" "), " ", "\n", "", "@data\n"),
  );
  const property = fc.asyncProperty(
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    async (edits) => {
      const bytes = edits.reduce(
        (text, [at, removed, added]) =>
          Buffer.concat([text.subarray(0, at), Buffer.from(added), text.subarray(at + removed)]),
        original,
      );
      const outcome = await readTable(fileWith(bytes, name)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
      else for (const { values } of outcome.columns) expect(values).toHaveLength(outcome.rowCount);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 80 });
});
