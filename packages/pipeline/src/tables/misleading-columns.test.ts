import { decisionTree } from "@fraudkit/classifiers";
import { columnNamed } from "@fraudkit/core";
import { readBatches, readTable } from "@fraudkit/data";
import { describe, expect, test } from "vitest";
import { collected, fileWith } from "../../../../fixtures/data/files.mjs";
import {
  applyRoles,
  prepareTable,
  recordRows,
  scoreRecord,
  trainDetector,
  UnknownValues,
} from "../index.ts";

const range = (length, make) => Array.from({ length }, (_, row) => make(row));
const seconds = (time) => Date.parse(`${time}Z`) / 1000;

function fileOf(times, cards = times.map((_, row) => `C${row}`)) {
  const rows = times.map((time, row) => `${time};${cards[row]};${row % 3};${row % 2}\n`);
  return fileWith(`at;card;total;fraud\n${rows.join("")}`);
}

describe("times written as numbers", () => {
  const roles = { label: "fraud", time: "at" };

  test.each([
    ["excel", ["45395.5", "45396.5833333"], ["2024-04-13T12:00", "2024-04-14T14:00"]],
    ["excel", ["45395,5", "45396"], ["2024-04-13T12:00", "2024-04-14T00:00"]],
    ["yyyymmdd", ["20240413", "20240501"], ["2024-04-13T00:00", "2024-05-01T00:00"]],
    ["yyyymmdd", ["20240413150401", "202405010930"], ["2024-04-13T15:04:01", "2024-05-01T09:30"]],
    [
      "milliseconds",
      ["1713020640500", "1713020641000"],
      ["2024-04-13T15:04:00.5", "2024-04-13T15:04:01"],
    ],
  ])("%s such as %j need their unit, which later files keep", async (unit, cells, times) => {
    const path = fileOf(cells);
    const unstated = await readTable(path);
    expect(() => applyRoles(unstated, roles)).toThrow(`--time-unit ${unit} or`);

    const table = await readTable(path, { time: { column: "at", unit } });
    const { formats } = (await prepareTable(table, roles)).layout;
    const [batch] = await collected(readBatches(path, { formats }));
    for (const rows of [table, batch]) {
      expect([...columnNamed(rows, "at").values]).toEqual(times.map(seconds));
    }
  });

  test("small counts are seconds, which is reported, unless they are hours", async () => {
    const [path, notices] = [fileOf([1, 30]), []];
    applyRoles(await readTable(path), roles, { onNotice: (notice) => notices.push(notice) });
    expect(notices[0]).toMatch(/read as seconds.*--time-unit/);
    const hours = await readTable(path, { time: { column: "at", unit: "hours" } });
    expect([...applyRoles(hours, roles).times]).toEqual([3600, 108_000]);
  });

  test("a number that does not fit the unit of training is refused", async () => {
    const { formats } = (await prepareTable(await readTable(fileOf([0, 1e6])), roles)).layout;
    await expect(readTable(fileOf([5, 1713020640500]), { formats })).rejects.toThrow(
      /row 3, column "at": 1713020640500 cannot be a time in the unit "seconds"/,
    );
    const time = { column: "at", unit: "yyyymmdd" };
    await expect(readTable(fileOf([20240229, 20230229]), { time })).rejects.toThrow(/row 3/);
  });
});

describe("entity ids", () => {
  async function rolesWith(cards, text = ["card"]) {
    const times = cards.map((_, row) => row * 1e5);
    const table = await readTable(fileOf(times, cards), { text });
    return applyRoles(table, { label: "fraud", time: "at", entities: ["card"] });
  }

  test.each([
    [["4000123412341234", "4.00012E+15"], /row 3, column "card": "4.00012E\+15" has lost/],
    [["4,00012E+15", "4E+15"], /row 2, column "card".*as text/],
    [range(8, (row) => `40001234123412${row}0`), /row 2.*end in 0/],
    [range(8, (row) => `4.0001${row}E+15`), /row 2.*end in 0/, []],
    [range(8, (row) => `4.0001${row}E+12`), /row 2.*end in 0/, []],
  ])("%j were damaged by a spreadsheet", async (cards, message, text?) => {
    await expect(rolesWith(cards, text)).rejects.toThrow(message);
  });

  test.each([[range(20, (row) => `40001234123412${10 + row}`)], [["1e+05", "100001"]]])(
    "%j are whole",
    async (cards) => {
      expect((await rolesWith(cards)).data.rowCount).toBe(cards.length);
    },
  );
});

describe("categories that training did not have", () => {
  const trained = async () => {
    const rows = range(
      90,
      (row) => `${["web", "shop", "Po", "PO"][row % 4]},${row},${+(row % 4 === 0)}\n`,
    );
    const table = await readTable(fileWith(`channel,total,fraud\n${rows.join("")}`));
    const options = { label: "fraud", use: ["channel", "total"] };
    return (await trainDetector(table, { ...options, classifier: decisionTree() })).model;
  };

  test("another letter case is the same category, unless training had two", async () => {
    const model = await trained();
    const flagged = async (channel) => (await scoreRecord(model, { channel, total: 1 })).flagged;
    expect([await flagged("WEB"), await flagged("Shop")]).toEqual([true, false]);

    const noticesFor = (...channels) => {
      const unknown = new UnknownValues(model);
      for (const channel of channels) unknown.add(recordRows(model, [{ channel, total: 1 }]));
      return unknown.notices();
    };
    expect(noticesFor("WEB", "online", null)).toEqual([]);
    expect(noticesFor(null)).toEqual([
      '100% of the rows have a gap in "channel", against 0% in training.',
    ]);
    expect(noticesFor("WEB", "online", "po")).toEqual([
      expect.stringMatching(/^67% of the values in "channel" were not in training.*"online"/),
    ]);
  });

  test("a record's number that is too long for its digits is refused", async () => {
    const model = await trained();
    await expect(scoreRecord(model, { channel: 4e18 })).rejects.toThrow(/lost its last digits/);
  });
});
