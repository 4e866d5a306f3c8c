import { datasetFromRows, descriptorsIn, featuresFromRows, randomStream } from "@fraudkit/core";
import { describe, expect, test } from "vitest";
import reference from "../../../fixtures/imputation/reference.json" with { type: "json" };
import * as imputation from "./index.ts";

const { imputeWithLabel, knnImputer, meanImputer, medianImputer, modeImputer } = imputation;

async function fill(imputer, train, rows = train, run = {}) {
  const fitted = await imputer.fit(featuresFromRows(train), run);
  return (await fitted.transform(featuresFromRows(rows))).columns;
}

test.each([
  ["mean", meanImputer()],
  ["median", medianImputer()],
  ["mode", modeImputer()],
  ["knn", knnImputer()],
  ["knnByDistance", knnImputer({ neighbors: 3, weights: "distance" })],
])("%s equals scikit-learn cell for cell", async (name, imputer) => {
  const rows = [...reference.train, ...reference.test];
  const columns = await fill(imputer, reference.train, rows);
  const filled = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === null ? columns[column].values[row] : [])),
  );
  expect(filled).toEqual(reference.filled[name].map((value) => expect.closeTo(value, 8)));
});

test.each([
  [[-2, -2, 0, 1, 1], -2],
  [[0.5, 0.5, 1, 1, 0], 0.5],
  [[-1.5, -1, -1, 0.5], -1],
  [[0, 1, 9000, 9000, 1e12], 9000],
  [[-1e12, 3, 3, 2, 2], 2],
  [[2 ** 31, 2 ** 31, 2 ** 31 - 1], 2 ** 31],
])("the mode of %j is %d", async (values, mode) => {
  const [column] = await fill(modeImputer(), [[null], ...values.map((value) => [value])]);
  expect(column.values[0]).toBe(mode);
});

describe.each(descriptorsIn(imputation).map((descriptor) => [descriptor.name, descriptor]))(
  "%s",
  (_, descriptor) => {
    const imputer = descriptor.create(descriptor.checkOptions);
    const random = randomStream(3);
    const rows = Array.from({ length: 60 }, (_, row) => [
      row % 5 === 0 ? null : random.normal(),
      row % 7 === 0 ? null : ["web", "shop"][row % 2],
      row % 4 === 0 ? null : random.integer(9),
    ]);

    test("fills every gap, and changes no known cell", async () => {
      const columns = await fill(imputer, rows);
      featuresFromRows(rows).columns.forEach(({ values }, column) => {
        const filled = columns[column].values;
        expect(filled.every(Number.isFinite)).toBe(true);
        expect(filled.map((value, row) => (rows[row][column] === null ? NaN : value))).toEqual(
          values,
        );
      });
      expect(new Set(columns[1].values)).toEqual(new Set([0, 1]));
    });

    test("keeps a column that is empty in training, and reports it", async () => {
      const notices = [];
      const train = rows.map((cells) => [null, ...cells]);
      const later = [
        [null, 1, "web", 2],
        [8, null, "web", 2],
      ];
      const columns = await fill(imputer, train, later, { onNotice: (text) => notices.push(text) });
      expect(columns.map(({ name }) => name)).toEqual(["x1", "x2", "x3", "x4"]);
      expect([...columns[0].values]).toEqual([0, 8]);
      expect(notices).toEqual([expect.stringContaining('"x1" has no values')]);
    });

    test("a constant column stays exactly constant", async () => {
      const train = Array.from({ length: 1000 }, (_, row) => [row < 9 ? null : 14.62, row % 31]);
      expect(new Set((await fill(imputer, train))[0].values)).toEqual(new Set([14.62]));
    });

    test("rounds when asked, and otherwise says that a column is no longer whole", async () => {
      const rounding = descriptor.create({ ...descriptor.checkOptions, round: true });
      const [, , rounded] = await fill(rounding, rows);
      expect([rounded.kind, rounded.values.every(Number.isInteger)]).toEqual(["integer", true]);
      const [, , plain] = await fill(imputer, rows);
      expect(plain.kind === "integer").toBe(plain.values.every(Number.isInteger));
    });

    test("does not see the labels", async () => {
      const [first, second] = await Promise.all(
        [2, 3].map(async (period) => {
          const data = datasetFromRows(
            rows,
            rows.map((_, row) => row % period === 0),
          );
          return (await (await imputer.fit(data)).transform(data)).columns;
        }),
      );
      expect(first).toEqual(second);
    });
  },
);

describe("knnImputer", () => {
  test("takes the earlier of equally near donors, whatever their other gaps", async () => {
    const train = Array.from({ length: 300 }, (_, row) => [1, row, row % 3 === 0 ? null : 0]);
    const [, filled] = await fill(knnImputer({ neighbors: 4 }), train, [[1, null, null]]);
    expect(filled.values[0]).toBe(1.5);
  });

  test("any two categories are equally far apart, and donors vote", async () => {
    const train = [
      ["a", 0, "p"],
      ["b", 9, "q"],
      ["c", 9, "q"],
      ["d", 1.5, "q"],
      ["d", 2, "q"],
    ];
    const query = [["d", 0, null]];
    const filled = async (neighbors) => (await fill(knnImputer({ neighbors }), train, query))[2];
    expect([(await filled(1)).values[0], (await filled(3)).values[0]]).toEqual([0, 1]);
  });

  test("scaling lets a tiny column count, and ignores a constant one", async () => {
    const train = [
      [1e-20, 0, 14.62, 1],
      [9e-20, 10, 14.62, 2],
      [9e-20, 100, 14.62, 3],
    ];
    const query = [[9e-20, 0, 15, null]];
    const filled = async (scale) => await fill(knnImputer({ neighbors: 1, scale }), train, query);
    expect((await filled("none"))[3].values[0]).toBe(1);
    expect((await filled("standard"))[3].values[0]).toBe(2);
  });
});

test("imputeWithLabel writes the label into the gaps, and adds no column", async () => {
  const rows = [
    [0, null],
    [9, null],
    [null, 1],
    [null, 2],
  ];
  const data = datasetFromRows(rows, [0, 1, 0, 1], ["label", "other"]);
  const { columns } = await imputeWithLabel(knnImputer({ neighbors: 1 }), data);
  expect(columns.map(({ values }) => [...values])).toEqual([
    [0, 9, 0, 9],
    [1, 2, 1, 2],
  ]);
});
