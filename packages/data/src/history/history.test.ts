import { featuresFromRecords, randomStream } from "@fraudkit/core";
import { expect, test } from "vitest";
import { DAY, History, lookBack, parseDuration, timesIn } from "./index.ts";

const spec = {
  time: "at",
  entities: ["card", "shop"],
  amount: "sum",
  labelDelay: 2 * DAY,
  windows: [DAY, 5 * DAY],
};

function historyOf(...batches) {
  const history = new History(spec);
  for (const records of batches)
    history.add(
      featuresFromRecords(records),
      records.map(({ label }) => label),
    );
  return history;
}

function derive(history, records) {
  const columns = history.featuresFor(featuresFromRecords(records));
  return records.map((_, row) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])),
  );
}

const random = randomStream(5);
// Times fall on a coarse grid, so that ties and window edges are common.
const stream = Array.from({ length: 400 }, (_, index) => ({
  at: (random.integer(80) * DAY) / 4,
  card: `c${random.integer(6)}`,
  shop: index % 50 === 0 ? null : random.integer(4),
  sum: (index + 100 * random.integer(90)) / 100,
  label: random.integer(3) - 1,
})).sort((a, b) => a.at - b.at);
const expected = derive(historyOf(stream), stream);

test("a hand-worked card", () => {
  const past = [
    { at: 1 * DAY, sum: 10, label: 0 },
    { at: 3 * DAY, sum: 20, label: 1 },
    { at: 3.5 * DAY, sum: 30, label: 1 },
    { at: 5.5 * DAY, sum: 60, label: 0 },
  ].map((row) => ({ ...row, card: "a", shop: 1 }));
  const [now] = derive(historyOf(past), [{ at: 6 * DAY, card: "a", shop: "2", sum: 90 }]);
  expect(now).toMatchObject({
    "at: weekday": 2,
    "card: transactions in 1d": 1,
    "card: transactions in 5d": 4,
    "card: hours since previous": 12,
    "card: mean sum in 1d": 75,
    "card: sum / usual": 3,
    "card: known fraud rate in 1d": 1,
    "card: known fraud rate in 5d": expect.closeTo(2 / 3),
    "card: known frauds in a row": 2,
    "card: days since known fraud": 2.5,
    "card: days since known legitimate": 5,
    "shop: transactions in 5d": 0,
    "shop: known fraud rate in 5d": Number.NaN,
  });
});

test("windows agree with a plain scan of the rows", () => {
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  stream.forEach((now, row) => {
    const within = (end) =>
      stream.filter(({ card, at }) => card === now.card && at < end && at >= end - 5 * DAY);
    const labels = within(now.at - 2 * DAY)
      .map(({ label }) => label)
      .filter((label) => label >= 0);
    const logs = within(now.at).map(({ sum }) => Math.log1p(sum));
    expect(expected[row]["card: transactions in 5d"]).toBe(logs.length);
    expect(expected[row]["card: mean sum in 5d"]).toBeCloseTo(
      mean([now, ...within(now.at)].map(({ sum }) => sum)),
      4,
    );
    expect(expected[row]["card: known fraud rate in 5d"]).toBe(Math.fround(mean(labels)));
    if (logs.length === 0) return;
    expect(expected[row]["card: spread of sum in 5d"]).toBeCloseTo(
      Math.sqrt(mean(logs.map((x) => (x - mean(logs)) ** 2))),
      2,
    );
  });
});

test("later rows, and labels that have not arrived, change nothing", () => {
  const now = 12 * DAY;
  const today = stream.filter(({ at }) => at === now);
  const altered = stream.map((row) => ({
    ...row,
    sum: row.at > now ? 999 : row.sum,
    label: row.at >= now - spec.labelDelay ? 1 : row.label,
  }));
  expect(today.length).toBeGreaterThan(0);
  expect(derive(historyOf(altered), today)).toEqual(derive(historyOf(stream), today));
});

test("shuffled and repeated rows give the same features", () => {
  const unlabelled = stream.slice(100).map((row) => ({ ...row, label: -1 }));
  expect(
    derive(historyOf(unlabelled, random.shuffle([...stream]), stream.slice(0, 150)), stream),
  ).toEqual(expected);
});

test("one transaction at a time, forgetting as it goes, gives the same features", () => {
  const history = new History(spec);
  stream.forEach((record, row) => {
    history.forgetBefore(record.at - lookBack(history.spec));
    expect(derive(history, [record])).toEqual([expected[row]]);
    history.add(featuresFromRecords([record]), [record.label]);
  });
});

test("late rows and late labels, with reads in between, give the same features", () => {
  const history = new History(spec);
  const shuffled = random.shuffle([...stream]);
  const asFirstSeen = shuffled.map((row) => ({ ...row, label: Math.min(row.label, 0) }));
  for (const record of [...asFirstSeen, ...shuffled.filter(({ label }) => label === 1)]) {
    history.add(featuresFromRecords([record]), [record.label]);
    if (random.uniform() < 0.3) derive(history, [record]);
  }
  expect(derive(history, stream)).toEqual(expected);
});

test.each([Number.NaN, 2, "1", true])("the label %s is refused", (label) => {
  expect(() => historyOf([{ ...stream[0], label }])).toThrow(/Label 1 must be/);
});

test("a missing time is placed by its row in the file", () => {
  const rows = featuresFromRecords([{ at: 1 }, { at: null }]);
  const table = { ...rows, path: "past.csv", rowNumbers: Int32Array.of(2, 3) };
  expect(() => timesIn(table, "at")).toThrow('past.csv, row 3, column "at": the time is missing');
  expect(() => timesIn(rows, "at")).toThrow('Row 2, column "at"');
});

test("durations need a unit", () => {
  expect(["7d", "1.5h", "0"].map(parseDuration)).toEqual([604_800, 5400, 0]);
  expect(() => parseDuration("7")).toThrow(/unit/);
});
