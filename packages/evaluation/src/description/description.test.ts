import {
  categoryColumn,
  createFeatures,
  featuresFromRows,
  numberColumn,
  randomStream,
} from "@fraudkit/core";
import { describe, expect, test } from "vitest";
import { expectClose, reference } from "../../../../fixtures/evaluation/reference.mjs";
import {
  columnDrift,
  correlationMatrix,
  describeValues,
  principalComponents,
  summarizeColumns,
} from "../index.ts";
import { normalTail } from "../statistics/distributions.ts";

const { rows, withGaps, correlation, described, pca } = reference("description");

test("descriptions and correlations match pandas, gaps included", () => {
  const features = featuresFromRows(withGaps);
  const { missing, ...figures } = describeValues(features.columns[3].values);
  expectClose(Object.values(figures), described);
  expect(missing).toBe(rows.length - described[0]);
  expectClose(correlationMatrix(features).values, correlation);
});

test("what is undefined is NaN", () => {
  expect(describeValues([])).toMatchObject({ count: 0, mean: Number.NaN, max: Number.NaN });
  expect(describeValues([3])).toMatchObject({ median: 3, sd: Number.NaN });
  const constant = featuresFromRows(Array.from({ length: 1000 }, (_, row) => [14.62, row]));
  expect(correlationMatrix(constant).values[0][1]).toBeNaN();
});

test.each([false, true])(
  "principal components match scikit-learn (standardized: %s)",
  (standardize) => {
    const expected = pca[Number(standardize)];
    const fitted = principalComponents(featuresFromRows(rows), { standardize });
    expectClose(fitted.explainedVarianceRatio, expected.ratio);
    expectClose(fitted.loadings, expected.loadings, 1e-7);
    expectClose(fitted.project(featuresFromRows(rows)), expected.projected, 1e-7);
  },
);

describe("drift", () => {
  const columns = {
    amount: (random, moved) => random.normal() + (moved ? 0.6 : 0),
    rareFlag: (random, moved) => Number(random.uniform() < (moved ? 0.2 : 0.02)),
    commonFlag: (random, moved) => Number(random.uniform() > (moved ? 0.2 : 0.02)),
    gaps: (random, moved) => (moved && random.uniform() < 0.1 ? Number.NaN : random.uniform()),
    country: (random, moved) =>
      moved && random.uniform() < 0.1 ? "new" : ["a", "__proto__", "c"][random.integer(3)],
  };
  function sample(seed, length, moved) {
    const random = randomStream(seed);
    return createFeatures(
      Object.entries(columns).map(([name, draw]) =>
        (name === "country" ? categoryColumn : numberColumn)(
          name,
          (name === "country" ? Array : Float64Array).from({ length }, () =>
            draw(random, name === moved),
          ),
        ),
      ),
    );
  }
  const summaries = JSON.parse(JSON.stringify(summarizeColumns(sample(0, 3000))));
  const drifted = (features) =>
    columnDrift(summaries, features)
      .filter((column) => column.drifted)
      .map(({ name }) => name);

  test.each(Object.keys(columns))("is found in %s and nowhere else", (name) => {
    expect(drifted(sample(1, 1000, name))).toEqual([name]);
  });

  test("is rarely reported in small unchanged samples", () => {
    const alarms = Array.from({ length: 100 }, (_, seed) => drifted(sample(seed + 1, 60))).flat();
    expect(alarms.length).toBeLessThan(10);
  });

  test("a summary counts the rows below each edge, on it, above the last, and the gaps", () => {
    const pattern = [1, 1, 1, 1, 2, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 9, Number.NaN];
    const values = new Float64Array(23 * 401).map((_, row) => pattern[row % 23]);
    const [{ edges, counts }] = summarizeColumns(createFeatures([numberColumn("x", values)]));
    expect(edges).toEqual([1, 2, 5]);
    expect(counts).toEqual([0, 4, 0, 1, 0, 16, 1, 1].map((count) => 401 * count));
  });

  test("has the hand-worked index and p-value", () => {
    const flags = (ones) =>
      createFeatures([numberColumn("flag", new Float64Array(100).fill(1, 0, ones))]);
    const [result] = columnDrift(summarizeColumns(flags(50)), flags(80));
    const z = 0.3 / Math.sqrt(0.65 * 0.35 * 0.02);
    expectClose(result, { stabilityIndex: 0.3 * Math.log(4), pValue: 2 * normalTail(z) });
  });
});
