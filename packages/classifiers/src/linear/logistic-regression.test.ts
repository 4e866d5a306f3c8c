import {
  createDataset,
  datasetFromRecords,
  datasetFromRows,
  oneHotColumns,
  randomStream,
} from "@fraudkit/core";
import { setThreadCount, withArena } from "@fraudkit/kernels";
import { describe, expect, onTestFinished, test } from "vitest";
import { expectClose, reference } from "../../../../fixtures/evaluation/reference.mjs";
import { Design } from "./design.ts";
import { logisticRegression } from "./index.ts";
import { LogLoss } from "./log-loss.ts";

const fixture = reference("logistic");

test.each(fixture.cases)("matches scikit-learn's converged fit with $name", async (expected) => {
  const {
    scales = [1, 1, 1, 1],
    offsets = [0, 0, 0, 0],
    labels = fixture.labels,
    weights,
  } = expected;
  const rows = fixture.rows.map((row) => row.map((value, i) => value * scales[i] + offsets[i]));
  const data = createDataset({ columns: datasetFromRows(rows, labels).columns, labels, weights });
  const model = await logisticRegression(expected.options).fit(data);
  expectClose(
    model.state,
    { coefficients: expected.coefficients, intercept: expected.intercept },
    1e-4,
  );
  expectClose((await model.score(data)).subarray(0, 5), expected.scores, 1e-4);
});

/** Fraud follows the first two of `width` normal columns, which `distort` may then change. */
function simulate(rowCount, width, distort = () => {}) {
  const random = randomStream(5, rowCount, width);
  const columns = Array.from({ length: width }, () =>
    Float64Array.from({ length: rowCount }, () => random.normal()),
  );
  const labels = Uint8Array.from(columns[0], (value, row) =>
    Number(2 * value - columns[1][row] + random.normal() > 3),
  );
  distort(columns, labels);
  return createDataset({
    columns: columns.map((values, i) => ({ name: `x${i}`, kind: "number", values })),
    labels,
  });
}

test("the gradient and the Hessian match finite differences", () => {
  const { columns, labels } = simulate(700, 6);
  const weights = Float64Array.from(labels, (_, row) => row % 4);
  withArena((arena) => {
    const rows = { columns: columns.map(({ values }) => values), codes: [], labels, weights };
    const objective = new LogLoss(arena, new Design(arena, rows, [0, 1, 2, 0, 0, 0]), 3);
    const position = Float64Array.of(-1, 0.5, -0.3, 0.2, 0.1, -0.6, 0.4, 0, 0);
    const { gradient } = objective.at(position);
    const solve = objective.solver();
    for (let i = 0; i < 7; i++) {
      const [above, below] = [1e-5, -1e-5].map((step) =>
        objective.at(position.with(i, position[i] + step)),
      );
      expectClose(gradient[i], (above.loss - below.loss) / 2e-5, 1e-6);
      const hessianColumn = above.gradient.map((slope, j) => (slope - below.gradient[j]) / 2e-5);
      expect([...solve(hessianColumn)]).toEqual(
        Array.from(position, (_, j) => expect.closeTo(Number(i === j), 3)),
      );
    }
  });
});

describe("reaches the optimum", () => {
  test.each([
    ["many rows", simulate(20_000, 3)],
    ["more columns than the Hessian allows", simulate(400, 300)],
    [
      "timestamps",
      simulate(500, 3, ([first]) => first.set(first.map((value) => 1.7e9 + 1e4 * value))),
    ],
    ["huge values", simulate(500, 3, ([first]) => first.set(first.map((value) => 1e30 * value)))],
    [
      "a constant and a repeated column",
      simulate(500, 4, (columns) => columns.splice(2, 2, columns[2].fill(14.62), columns[0])),
    ],
    [
      "a signal in the difference of two large columns",
      simulate(500, 3, ([first, , third]) => {
        third.set(third.map((value) => Math.round(1e6 * value)));
        first.set(first.map((value, row) => third[row] + Math.round(100 * value)));
      }),
    ],
    [
      "a sentinel value",
      simulate(500, 3, ([first], labels) =>
        first.fill(-999_999_999_999, labels.indexOf(0), labels.indexOf(0) + 1),
      ),
    ],
  ])("with %s", async (_, data) => {
    const model = await logisticRegression().fit(data);
    const scores = await model.score(data);
    const residuals = scores.map((score, row) => score - data.labels[row]);
    expect(model.state.converged).toBe(true);
    expect(residuals.reduce((sum, residual) => sum + residual)).toBeCloseTo(0, 2);
    // Each slope must vanish, measured against the curvature along its column.
    for (const [i, { values }] of data.columns.entries()) {
      const centred = values.map((value) => value - values.at(-1));
      const slope = centred.reduce(
        (sum, value, row) => sum + value * residuals[row],
        model.state.coefficients[i],
      );
      const curvature = centred.reduce(
        (sum, value, row) => sum + value ** 2 * scores[row] * (1 - scores[row]),
        1,
      );
      expect(Math.abs(slope) / Math.sqrt(curvature)).toBeLessThan(1e-3);
    }
    expect(
      scores.reduce((sum, score, row) => sum + (score - data.labels[row]) ** 2, 0) / data.rowCount,
    ).toBeLessThan(0.05);
  });
});

test("separable rows without a penalty end with finite coefficients", async () => {
  const data = datasetFromRows([[1], [2], [3], [4]], [0, 0, 1, 1]);
  const model = await logisticRegression({ l2: 0 }).fit(data);
  expect(model.state).toMatchObject({ converged: true });
  expect(-model.state.intercept / model.state.coefficients[0]).toBeCloseTo(2.5, 1);
  expect([...(await model.score(data))]).toEqual(
    [0, 0, 1, 1].map((label) => expect.closeTo(label, 6)),
  );
});

test("coefficients are named, category by category", async () => {
  const records = [
    ["web", 1, 1],
    ["web", 2, 1],
    ["shop", 3, 0],
    ["shop", 2, 0],
  ].map(([channel, amount, fraud]) => ({ channel, amount, fraud }));
  const { state } = await logisticRegression().fit(datasetFromRecords(records, { label: "fraud" }));
  expect(state.names).toEqual(["channel=shop", "channel=web", "amount"]);
  expect([...state.coefficients].map(Math.sign)).toEqual([-1, 1, -1]);
  expect([...state.means]).toEqual([0.5, 0.5, 2]);
});

test("many categories fit and score as their one-hot columns do", async () => {
  const random = randomStream(3, "categories");
  const { columns, labels } = simulate(3000, 2);
  const categorical = [90, 3, 120].map((count, index) => ({
    name: `c${index}`,
    kind: "category",
    categories: Array.from({ length: count }, (_, code) => `k${code}`),
    values: Float64Array.from(labels, (label) =>
      random.uniform() < 0.05 ? Number.NaN : random.integer(label ? count - 1 : count),
    ),
  }));
  const mixed = [categorical[0], columns[0], categorical[1], categorical[2], columns[1]];
  const oneHot = oneHotColumns("test", mixed);
  const [coded, expanded] = await Promise.all(
    [mixed, oneHot].map(async (given) => {
      const data = createDataset({ columns: given, labels });
      const model = await logisticRegression({ tolerance: 1e-13 }).fit(data);
      return { ...model.state, scores: await model.score(data) };
    }),
  );
  expect(coded.names).toEqual(expanded.names);
  for (const field of ["coefficients", "means", "scores"])
    expect([...coded[field]]).toEqual(
      [...expanded[field]].map((value) => expect.closeTo(value, 4)),
    );
});

test("says when it stops early", async () => {
  const notices = [];
  const { state } = await logisticRegression({ maxIterations: 1 }).fit(simulate(500, 3), {
    onNotice: (text) => notices.push(text),
  });
  expect(state.converged).toBe(false);
  expect(notices).toEqual([expect.stringContaining("not converged")]);
});

test("any number of threads gives the same coefficients", async () => {
  const data = simulate(40_000, 12);
  const alone = await logisticRegression().fit(data);
  onTestFinished(() => setThreadCount(1));
  setThreadCount(3);
  expect((await logisticRegression().fit(data)).state).toEqual(alone.state);
});
