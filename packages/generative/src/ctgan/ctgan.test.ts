import {
  type Column,
  categoryColumn,
  classCounts,
  columnNamed,
  createDataset,
  createFeatures,
  type Features,
  fromSpec,
  numberColumn,
  randomStream,
  takeRows,
  toSpec,
} from "@fraudkit/core";
import { beforeAll, describe, expect, test } from "vitest";
import type { GeneratorModel } from "../generator/types.ts";
import { columnShapes, ksScore } from "../quality/column-shapes.ts";
import { ctgan } from "./ctgan.ts";
import { decodeRows, encodeColumns, encodedWidth, expandRows } from "./encoding.ts";

const small = {
  batchSize: 100,
  packSize: 2,
  noiseSize: 8,
  generatorHidden: [32],
  criticHidden: [48],
  learningRate: 2e-3,
};
const tiny = { ...small, epochs: 2 };

const share = (values: ArrayLike<number>, holds: (value: number, row: number) => boolean) =>
  Array.from(values).filter(holds).length / values.length;
const valuesOf = (rows: Features, name: string) => columnNamed(rows, name).values;
const textOf = (rows: Features, name: string) => {
  const { values, categories = [] } = columnNamed(rows, name);
  return Array.from(values, (code) => categories[code]);
};

/** A quarter of the rows are "web", with x near 6; the rest are "shop", with x near -4. */
function toyTable(seed: number, rowCount = 2000) {
  const random = randomStream(seed);
  const rows = Array.from({ length: rowCount }, (_, row) => row);
  const web = rows.map(() => random.uniform() < 0.25);
  const amounts = rows.map(() => Math.round(100 * Math.exp(2 + 1.5 * random.normal())) / 100);
  const columns: Column[] = [
    categoryColumn(
      "channel",
      web.map((isWeb) => (isWeb ? "web" : "shop")),
    ),
    numberColumn(
      "x",
      Float64Array.from(web, (isWeb) => (isWeb ? 6 + 0.5 * random.normal() : -4 + random.normal())),
    ),
    { name: "amount", kind: "number", decimals: 2, values: Float64Array.from(amounts) },
    { name: "day", kind: "integer", values: Float64Array.from(rows, () => 1 + random.integer(31)) },
    categoryColumn(
      "__proto__",
      rows.map((row) => (row % 100 === 0 ? "rare" : row % 10 === 1 ? undefined : "usual")),
    ),
  ];
  return createDataset({ columns, labels: rows.map(() => random.uniform() < 0.05) });
}

test("recovers two modes, each with its category", async () => {
  const toy = (seed: number) => createFeatures(toyTable(seed).columns.slice(0, 2));
  const model = await ctgan({ ...small, epochs: 25 }).fit(toy(1));
  const sample = await model.sample(5000);
  const [x, channels] = [valuesOf(sample, "x"), textOf(sample, "channel")];
  expect(Math.abs(share(x, (value) => value > 1) - 0.25)).toBeLessThan(0.04);
  expect(share(x, (value, row) => value > 1 === (channels[row] === "web"))).toBeGreaterThan(0.97);
  expect(share(x, (value) => value > 0 && value < 4)).toBeLessThan(0.01);
  expect(columnShapes(toy(2), sample).mean).toBeGreaterThan(0.88);
  const web = await model.sample(500, { where: { channel: "web" } });
  expect(share(valuesOf(web, "x"), (value) => value > 4 && value < 8)).toBeGreaterThan(0.95);
});

describe("a trained model", () => {
  const data = toyTable(1);
  let model: GeneratorModel;
  let sample: Awaited<ReturnType<GeneratorModel["sample"]>>;

  beforeAll(async () => {
    model = await ctgan({ ...small, epochs: 20, learnFrom: "both-classes", seed: 1 }).fit(data);
    sample = await model.sample(10_000);
  });

  test("keeps values in range, whole and to their decimals, and counts those it moved", () => {
    const least = Math.min(...valuesOf(data, "amount"));
    expect(
      share(
        valuesOf(sample, "amount"),
        (value) => value >= least && value === Number(value.toFixed(2)),
      ),
    ).toBe(1);
    expect(
      share(valuesOf(sample, "day"), (day) => Number.isInteger(day) && day >= 1 && day <= 31),
    ).toBe(1);
    expect(sample.clippedValues).toBeGreaterThan(0);
  });

  test("samples rare categories at about their true frequency, gaps included", () => {
    expect(new Set(textOf(sample, "__proto__"))).toEqual(new Set(["rare", "usual", undefined]));
    // Training asks for a fraud in two label conditions out of five.
    expect(share(sample.labels ?? [], (label) => label === 1)).toBeLessThan(0.1);
  });

  test("every row meets its conditions, on whichever columns", async () => {
    const rows = await model.sample(300, { label: 1, where: { channel: "web" } });
    expect(new Set(rows.labels)).toEqual(new Set([1]));
    expect(new Set(textOf(rows, "channel"))).toEqual(new Set(["web"]));
    const rare = await model.sample(50, { where: { ["__proto__"]: "rare" } });
    expect(new Set(textOf(rare, "__proto__"))).toEqual(new Set(["rare"]));
  });

  test("rows sampled one at a time follow the same distribution", async () => {
    const singles = [];
    for (let seed = 0; seed < 300; seed++)
      singles.push(valuesOf(await model.sample(1, { seed }), "x")[0]);
    expect(ksScore(valuesOf(sample, "x"), singles)).toBeGreaterThan(0.9);
  });

  test("a seed repeats its rows, after saving and loading too", async () => {
    const loaded = fromSpec<GeneratorModel>(structuredClone(toSpec(model)), [ctgan.descriptor]);
    const rows = await model.sample(20);
    expect(await loaded.sample(20)).toEqual(rows);
    expect(await loaded.sample(20, { seed: 9 })).not.toEqual(rows);
    expect(loaded.losses.generator).toHaveLength(20);
  });

  test("augments to a ratio without retraining", async () => {
    const { legitimate } = classCounts(data);
    const augmented = await model.augment(data, { ratio: 0.5 });
    expect(classCounts(augmented)).toEqual({ legitimate, fraud: Math.floor(legitimate / 2) });
  });

  test("names an unknown condition", async () => {
    await expect(model.sample(1, { where: { chanel: "web" } })).rejects.toThrow(
      'Did you mean "channel"?',
    );
    await expect(model.sample(1, { where: { channel: "wep" } })).rejects.toThrow(
      'Did you mean "web"?',
    );
    await expect(model.sample(1.5)).rejects.toThrow(/whole number/);
  });
});

test("decoding undoes encoding, for all but the most extreme values", async () => {
  const data = toyTable(3, 500);
  const encoded = await encodeColumns(data, { components: 10, priorVariance: 0.01, seed: 1 });
  const codings = encoded.map(({ coding }) => coding);
  const decoded = decodeRows(codings, expandRows(encoded, data.origins.row, encodedWidth(codings)));
  for (const [index, { values }] of data.columns.entries()) {
    const same = (value: number, row: number) =>
      Object.is(value, decoded[index][row]) || Math.abs(value - decoded[index][row]) < 1e-3;
    expect(share(values, same)).toBeGreaterThan(0.99);
  }
});

test("a condition that cannot be met ends in an error", async () => {
  const data = toyTable(4, 200);
  const shops = takeRows(
    data,
    data.origins.row.filter((row) => textOf(data, "channel")[row] === "shop"),
  );
  const model = await ctgan(tiny).fit(createFeatures(shops.columns));
  await expect(model.sample(5, { where: { channel: "web" } })).rejects.toThrow(
    /only 0 of \d+ sampled rows/,
  );
  await expect(model.sample(5, { label: 1 })).rejects.toThrow(/without labels/);
});

test("a model of frauds refuses to make legitimate rows", async () => {
  const model = await ctgan(tiny).fit(toyTable(4, 200));
  await expect(model.sample(5, { label: 0 })).rejects.toThrow(/frauds alone/);
});

test("a constant column stays constant", async () => {
  const model = await ctgan(tiny).fit(
    createFeatures([numberColumn("fee", Float64Array.of(14.62, 14.62, 14.62))]),
  );
  expect(new Set(valuesOf(await model.sample(20), "fee"))).toEqual(new Set([14.62]));
});

test("a batch that is not whole packs is refused at once, with the nearest sizes", () => {
  expect(() => ctgan({ batchSize: 16 })).toThrow(/use 10 or 20/);
  expect(() => ctgan({ batchSize: 2048 })).toThrow(/use 2040 or 2050/);
});

test("an id column and a gap are refused before training", async () => {
  const ids = categoryColumn(
    "id",
    Array.from({ length: 3000 }, (_, row) => `c${row}`),
  );
  await expect(ctgan().fit(createFeatures([ids]))).rejects.toThrow(/"id" has 3000 categories/);
  const gappy = numberColumn("amount", Float64Array.of(1, Number.NaN, 3));
  await expect(ctgan().fit(createFeatures([gappy]))).rejects.toThrow(
    /row 2 of "amount" is missing/,
  );
});

test("training stops at the step after it is cancelled", async () => {
  const controller = new AbortController();
  const onProgress = ({ stage }: { stage: string }) => stage === "epochs" && controller.abort();
  const fitting = ctgan({ ...small, epochs: 1e6 }).fit(toyTable(5, 200), {
    signal: controller.signal,
    onProgress,
  });
  await expect(fitting).rejects.toThrow(/aborted/);
});
