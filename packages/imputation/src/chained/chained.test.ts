import { featuresFromRows, randomStream } from "@fraudkit/core";
import { mean, sampleVariance, standardDeviation } from "simple-statistics";
import { describe, expect, test } from "vitest";
import {
  cartImputer,
  gradientBoostingImputer,
  knnImputer,
  multipleImputation,
  poolByRubin,
  randomForestImputer,
} from "../index.ts";
import { donorPool, drawDonor } from "./matching.ts";

async function fill(imputer, train, rows = train) {
  const fitted = await imputer.fit(featuresFromRows(train));
  return (await fitted.transform(featuresFromRows(rows))).columns;
}

/** Three views of one hidden number: two with a little noise, and its band. */
function views(count, seed) {
  const random = randomStream(seed);
  return Array.from({ length: count }, () => {
    const hidden = 3 * random.uniform();
    const band = ["a", "b", "c"][Math.floor(hidden)];
    return [hidden + 0.02 * random.normal(), hidden ** 2 + 0.02 * random.normal(), band];
  });
}

const hide = (rows) => rows.map((cells, row) => cells.with(row % 3, null));

describe.each([
  ["cart", cartImputer({ rounds: 3 })],
  ["boosting", gradientBoostingImputer({ rounds: 3, trees: 20, learningRate: 0.3 })],
  ["forest", randomForestImputer({ rounds: 3, trees: 10 })],
])("%s", (_, imputer) => {
  test.each([
    ["gaps", hide(views(600, 1))],
    ["no gaps", views(600, 1)],
  ])("recovers numbers and categories of new rows, with %s in training", async (_, train) => {
    const truth = views(300, 2);
    const [first, , band] = await fill(imputer, train, hide(truth));
    const errors = truth.flatMap(([x], row) =>
      row % 3 === 0 ? Math.abs(x - first.values[row]) : [],
    );
    // The mean would be off by 0.75 on average, and the mode wrong two times in three.
    expect(mean(errors)).toBeLessThan(0.15);
    const wrong = truth.filter((cells, row) => cells[2] !== band.categories[band.values[row]]);
    expect(wrong.length).toBeLessThan(8);
  });
});

test("skipComplete leaves a complete column to the mean", async () => {
  const train = views(100, 1);
  const [first] = await fill(cartImputer({ skipComplete: true }), train, [[null, 9, "c"]]);
  expect(first.values[0]).toBeCloseTo(mean(train.map(([x]) => x)), 10);
});

describe("multiple imputation", () => {
  /** y = x + noise, so its mean is 0. It is mostly missing where x is high. */
  function sample(count, seed) {
    const random = randomStream(seed);
    return Array.from({ length: count }, () => {
      const x = random.normal();
      return [x, random.uniform() < (x > 0 ? 0.6 : 0.2) ? null : x + random.normal()];
    });
  }

  test("draws are known values, differ between draws, and keep the noise", async () => {
    const rows = sample(2000, 1);
    const imputers = multipleImputation(randomForestImputer({ trees: 10, rounds: 1 }), {
      draws: 2,
    });
    const [[, first], [, second]] = await Promise.all(imputers.map((each) => fill(each, rows)));
    const known = new Set(rows.map(([, y]) => y));
    expect(first.values.every((value) => known.has(value))).toBe(true);
    expect(first.values).not.toEqual(second.values);
    const noise = rows.flatMap(([x, y], row) => (y === null ? first.values[row] - x : []));
    expect(Math.abs(standardDeviation(noise) - 1)).toBeLessThan(0.2);
  });

  test("pooled 95% intervals cover the true mean", async () => {
    let covered = 0;
    for (let seed = 0; seed < 100; seed++) {
      const rows = sample(200, seed);
      const draws = [];
      for (const imputer of multipleImputation(
        cartImputer({ rounds: 1, skipComplete: true, seed }),
      )) {
        const y = [...(await fill(imputer, rows))[1].values];
        draws.push({ estimate: mean(y), variance: sampleVariance(y) / y.length });
      }
      const { low, high } = poolByRubin(draws);
      if (low < 0 && high > 0) covered++;
    }
    expect(covered).toBeGreaterThanOrEqual(89);
  });

  test("refuses an imputer that cannot draw", () => {
    expect(() => multipleImputation(knnImputer())).toThrow("always gives the same values");
  });

  test("refuses to draw with nothing to match on", async () => {
    await expect(fill(cartImputer({ donors: 5 }), [[1], [null], [3]])).rejects.toThrow("only one");
  });

  test("a donor is one of the nearest in prediction, or tied with one", () => {
    const pool = donorPool(
      Float64Array.of(9, 1, 4, 5, 5, 5),
      Float64Array.of(10, 20, 30, 40, 50, 60),
    );
    const random = randomStream(1);
    const drawn = (prediction, donors) =>
      new Set(Array.from({ length: 100 }, () => drawDonor(pool, prediction, donors, random)));
    expect(drawn(0, 2)).toEqual(new Set([20, 30]));
    expect(drawn(4.9, 1)).toEqual(new Set([40, 50, 60]));
    expect(drawn(99, 50).size).toBe(6);
  });
});
