import {
  categoryColumn,
  columnNamed,
  createFeatures,
  numberColumn,
  randomStream,
} from "@fraudkit/core";
import { beforeAll, expect, test } from "vitest";
import { columnShapes } from "../quality/column-shapes.ts";
import { decodeColumns, encodeRows } from "./encoding.ts";
import { gan } from "./gan.ts";

/** A skewed amount that depends on the channel, a correlated score, a count and a constant. */
function payments(rowCount) {
  const random = randomStream(3);
  const channels = Array.from({ length: rowCount }, () =>
    random.uniform() < 0.3 ? "web" : "shop",
  );
  const levels = Float64Array.from(
    channels,
    (channel) => random.normal() + (channel === "web" ? 3 : 0),
  );
  return createFeatures([
    numberColumn(
      "amount",
      levels.map((level) => Math.round(100 * Math.exp(level)) / 100),
    ),
    categoryColumn("channel", channels),
    numberColumn(
      "score",
      levels.map((level) => 0.5 * random.normal() - level),
    ),
    numberColumn(
      "attempts",
      levels.map(() => (random.uniform() < 0.7 ? 1 : 2 + random.integer(3))),
    ),
    numberColumn(
      "fee",
      levels.map(() => 14.62),
    ),
  ]);
}

const real = payments(320);
const valuesOf = (rows, name) => [...columnNamed(rows, name).values];
const SMALL = { noiseSize: 8, generatorHidden: [32, 32, 32], discriminatorHidden: [32, 32, 32] };
let model;
let sampled;

beforeAll(async () => {
  model = await gan({ ...SMALL, seed: 1 }).fit(real);
  sampled = await model.sample(3000);
});

test("samples follow each column, and the ties between columns", () => {
  expect(columnShapes(real, sampled).mean).toBeGreaterThan(0.9);
  const [amounts, channels, scores] = ["amount", "channel", "score"].map((name) =>
    valuesOf(sampled, name),
  );
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  // The true figures are 0.4 and -3. Independent columns would give 2.7 and -0.9.
  expect(mean(scores.map((score, row) => Math.abs(score + Math.log(amounts[row]))))).toBeLessThan(
    0.9,
  );
  const web = columnNamed(real, "channel").categories.indexOf("web");
  expect(mean(scores.filter((_, row) => channels[row] === web))).toBeLessThan(-2.2);
});

test("values stay in range without clipping, whole, and among the categories", () => {
  expect(sampled.clippedValues).toBe(0);
  for (const name of ["channel", "attempts", "fee"]) {
    expect(new Set(valuesOf(sampled, name))).toEqual(new Set(valuesOf(real, name)));
  }
  expect(valuesOf(sampled, "amount").every((amount) => Number(amount.toFixed(2)) === amount)).toBe(
    true,
  );
});

test("there is a loss for each epoch and network", () => {
  expect([model.losses.generator.length, model.losses.discriminator.length]).toEqual([100, 100]);
});

test("rows drawn one at a time vary as rows drawn together do", async () => {
  const scores = [];
  for (let seed = 0; seed < 150; seed++)
    scores.push(...valuesOf(await model.sample(1, { seed }), "score"));
  const singles = createFeatures([numberColumn("score", Float64Array.from(scores))]);
  expect(columnShapes(singles, sampled).mean).toBeGreaterThan(0.85);
});

test("decoding undoes encoding, gaps in categories included", () => {
  const gappy = categoryColumn(
    "region",
    Array.from({ length: 320 }, (_, row) => ["north", null][row % 2]),
  );
  const rows = createFeatures([gappy, ...real.columns]);
  const { coding, matrix } = encodeRows(rows, 1);
  const decoded = decodeColumns(coding, matrix);
  for (const [index, { kind, values }] of rows.columns.entries()) {
    const sorted = values.toSorted();
    if (kind === "category") expect(decoded[index]).toEqual(values);
    else
      for (const [row, value] of decoded[index].entries()) {
        expect(value).toBeGreaterThanOrEqual(sorted[Math.max(0, sorted.indexOf(values[row]) - 1)]);
        expect(value).toBeLessThanOrEqual(
          sorted[Math.min(319, sorted.lastIndexOf(values[row]) + 1)],
        );
      }
  }
});

test("a table of categories alone can be learned", async () => {
  const channels = createFeatures([columnNamed(real, "channel")]);
  const rows = await (await gan({ ...SMALL, epochs: 30 }).fit(channels)).sample(1000);
  expect(columnShapes(channels, rows).mean).toBeGreaterThan(0.85);
});

test("an id column is refused by name", async () => {
  const ids = categoryColumn(
    "card",
    Array.from({ length: 1500 }, (_, row) => `card ${row}`),
  );
  await expect(gan().fit(createFeatures([ids]))).rejects.toThrow(/"card" has 1500 categories/);
});
