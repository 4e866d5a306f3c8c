import {
  categoryColumn,
  createDataset,
  createFeatures,
  type Features,
  featuresFromRecords,
  featuresFromRows,
  type RandomStream,
  randomStream,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { memoryInUse, setThreadCount } from "@fraudkit/kernels";
import { describe, expect, test } from "vitest";
import {
  findBorderRows,
  findNeighbors,
  findNeighborsWithin,
  type Neighbors,
  neighborSearch,
} from "./index.ts";

type Draw = (random: RandomStream, column: number) => number;

const DRAWS: Record<string, Draw> = {
  normal: (random) => random.normal(),
  "a grid full of ties": (random) => random.integer(3),
  "one dominant column": (random, column) => random.normal() * (column === 0 ? 1e6 : 1),
  "far outliers": (random) => random.normal() * (random.uniform() < 0.001 ? 1e6 : 1),
  "a large offset": (random) => 1e12 + random.integer(2000),
  "tiny values": (random) => 1e-30 * random.normal(),
  "distant clusters": (random, column) => (column ? random.normal() : 1e5 * random.integer(2)),
  "one value": () => 14.62,
};

function table(rowCount: number, width: number, draw: Draw, categoryCounts: number[] = []) {
  const random = randomStream(rowCount, width);
  const numbers = Array.from({ length: width }, (_, column) => ({
    name: `x${column}`,
    kind: "number" as const,
    values: new Float64Array(rowCount).map(() => draw(random, column)),
  }));
  const categories = categoryCounts.map((count, column) =>
    categoryColumn(
      `c${column}`,
      Array.from({ length: rowCount }, () =>
        random.uniform() < 0.05 ? undefined : `v${random.integer(count)}`,
      ),
    ),
  );
  return createFeatures([...numbers, ...categories]);
}

/** Neighbours among the first `searched` rows, straight from the definition. */
function bruteForce(data: Features, searched: number, rows: Int32Array, k: number, mismatch = 1) {
  const lists = Array.from(rows, (query) => {
    const squares = new Float64Array(searched);
    for (const { kind, values } of data.columns) {
      for (let row = 0; row < searched; row++) {
        if (kind !== "category") squares[row] += (values[row] - values[query]) ** 2;
        else if (!Object.is(values[row], values[query])) squares[row] += mismatch ** 2;
      }
    }
    const cutoff = squares.toSorted()[Math.min(k, searched - 1)];
    return Array.from(
      rowRange(0, searched).filter((row) => row !== query && squares[row] <= cutoff),
    )
      .sort((a, b) => squares[a] - squares[b] || a - b)
      .slice(0, k)
      .map((row) => ({ row, distance: Math.sqrt(squares[row]) }));
  });
  return lists.flat();
}

function expectSame(found: Neighbors, expected: ReturnType<typeof bruteForce>) {
  expect(found.indices.join()).toBe(expected.map(({ row }) => row).join());
  const wrong = expected.filter(
    ({ distance }, i) => !(Math.abs(found.distances[i] - distance) <= 1e-12 * distance),
  );
  expect(wrong).toEqual([]);
}

describe.each(Object.entries(DRAWS))("on %s", (_name, draw) => {
  test.each([
    [2, 1, 1],
    [31, 2, 30],
    [33, 9, 5],
    [65, 17, 40],
    [257, 33, 3],
    [700, 3, 7],
  ])("%i rows of %i columns agree with brute force for k = %i", async (rowCount, width, k) => {
    const data = table(rowCount, width, draw);
    const rows = rowRange(0, rowCount);
    expectSame(
      await findNeighborsWithin(data, { neighbors: k }),
      bruteForce(data, rowCount, rows, k),
    );
  });

  test("separate queries agree with brute force", async () => {
    const data = table(801, 6, draw);
    const rows = rowRange(401, 801);
    const found = await findNeighbors(takeRows(data, rowRange(0, 401)), takeRows(data, rows), {
      neighbors: 4,
    });
    expectSame(found, bruteForce(data, 401, rows, 4));
  });

  test.each([0.03, 0.5])("border rows are those of a full search, at share %f", async (share) => {
    const { columns } = table(1500, 4, draw);
    const random = randomStream(3);
    const labels = Array.from(columns[0].values, () => random.uniform() < share);
    const data = createDataset({ columns, labels });
    const { indices } = await findNeighborsWithin(data, { neighbors: 3 });
    const listOf = (row: number) => [...indices.subarray(3 * row, 3 * row + 3)];
    const mixed = [...rowRange(0, 1500)].filter((row) =>
      listOf(row).some((other) => labels[other] !== labels[row]),
    );
    const border = await findBorderRows(data, { neighbors: 3 });
    expect(border.rows.join()).toBe(mixed.join());
    expect(border.indices.join()).toBe(mixed.flatMap(listOf).join());
    const legitimate = await findBorderRows(data, { neighbors: 3, label: 0 });
    expect(legitimate.rows.join()).toBe(mixed.filter((row) => !labels[row]).join());
  });
});

test.each([
  [3, [2, 40], 0.5],
  [0, [3, 5, 20], 1],
  [2, [4], 0],
])("%i numbers with categories %j agree with brute force", async (width, counts, mismatch) => {
  const data = table(600, width, DRAWS.normal, counts);
  const found = await findNeighborsWithin(data, { neighbors: 5, mismatch });
  expectSame(found, bruteForce(data, 600, rowRange(0, 600), 5, mismatch));
});

test("a deep tree is exact, on any number of threads", async () => {
  const data = table(20_000, 12, DRAWS.normal);
  const alone = await findNeighborsWithin(data, { neighbors: 2, rows: rowRange(0, 2000) });
  const sampled = { ...alone, indices: alone.indices.subarray(0, 40) };
  expectSame(sampled, bruteForce(data, 20_000, rowRange(0, 20), 2));
  setThreadCount(3);
  try {
    const shared = await findNeighborsWithin(data, { neighbors: 2, rows: rowRange(0, 2000) });
    expect(shared.indices.join()).toBe(alone.indices.join());
  } finally {
    setThreadCount(1);
  }
});

test("range scaling gives the mixed distance worked by hand", async () => {
  const reference = featuresFromRecords([
    { amount: 0, age: 20, shop: "a" },
    { amount: 1000, age: 30, shop: "b" },
  ]);
  const queries = featuresFromRecords([{ shop: "b", age: 24, amount: 300 }]);
  const { indices, distances } = await findNeighbors(reference, queries, {
    neighbors: 2,
    scale: "range",
  });
  expect([...indices]).toEqual([1, 0]);
  expect(distances[0]).toBeCloseTo(Math.hypot(0.7, 0.6), 12);
  expect(distances[1]).toBeCloseTo(Math.hypot(0.3, 0.4, 1), 12);
});

test("no queries give no neighbours", async () => {
  const data = table(5, 2, DRAWS.normal);
  const { indices } = await findNeighbors(data, takeRows(data, []), { neighbors: 2 });
  expect(indices).toHaveLength(0);
});

test("bad input is refused with its cause", async () => {
  const data = featuresFromRows([[1], [2], [3]]);
  await expect(findNeighborsWithin(data, { neighbors: 3 })).rejects.toThrow(/only 2 rows/);
  await expect(findNeighborsWithin(data, { neighbors: 1, rows: Int32Array.of(3) })).rejects.toThrow(
    /no row index 3/,
  );
  await expect(
    findNeighbors(data, featuresFromRows([[1], [null]]), { neighbors: 1 }),
  ).rejects.toThrow(/row 2 of "x1" is missing/);
});

test("an aborted search frees its memory", async () => {
  const run = { signal: AbortSignal.abort() };
  const search = findNeighborsWithin(table(50, 2, DRAWS.normal), { neighbors: 1 }, run);
  await expect(search).rejects.toThrow(/abort/);
  expect(memoryInUse()).toBe(0);
});

describe("a search that is used again", () => {
  test.each(Object.entries(DRAWS))("is exact on %s, call after call", async (_name, draw) => {
    const whole = table(900, 5, draw, [3, 40]);
    // The index is scaled to the reference alone, and this query lies far outside it.
    whole.columns[1].values[700] = 1e9;
    const search = neighborSearch(takeRows(whole, rowRange(0, 600)), { neighbors: 4 });
    const batches = [
      rowRange(600, 601),
      rowRange(601, 728),
      rowRange(728, 900),
      rowRange(700, 701),
    ];
    for (const rows of batches)
      expectSame(await search(takeRows(whole, rows)), bruteForce(whole, 600, rows, 4));
    const together = await Promise.all(batches.map((rows) => search(takeRows(whole, rows))));
    together.forEach((found, i) => expectSame(found, bruteForce(whole, 600, batches[i], 4)));
    expect(memoryInUse()).toBe(0);
  });

  test("refuses a gap in a query, and takes no queries", async () => {
    const search = neighborSearch(featuresFromRows([[1], [2]]), { neighbors: 1 });
    await expect(search(featuresFromRows([[null]]))).rejects.toThrow("is missing");
    expect((await search(featuresFromRows([], ["x1"]))).indices).toHaveLength(0);
  });
});
