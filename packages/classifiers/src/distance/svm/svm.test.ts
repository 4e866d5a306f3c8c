import {
  createDataset,
  datasetFromRows,
  featuresFromRows,
  randomStream,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { withArena } from "@fraudkit/kernels";
import { expect, test } from "vitest";
import reference from "../../../../../fixtures/neighbors/reference.json" with { type: "json" };
import { svm, svmDecisionValues } from "../index.ts";
import { heldOutValues } from "./held-out.ts";
import { fitPlatt } from "./platt.ts";
import { chooseEmbedding, embed } from "./points.ts";
import { dualProblem } from "./problem.ts";
import { Solver } from "./solver.ts";

const data = datasetFromRows(reference.rows, reference.labels);
const queries = featuresFromRows(reference.queries);

const largestGap = (ours: Float64Array, theirs: ArrayLike<number>) =>
  Math.max(...ours.map((value, row) => Math.abs(value - theirs[row])));

/** Frauds lie outside a noisy sphere. */
function shell(rowCount: number, width: number, noise: number) {
  const random = randomStream(9);
  const rows = Array.from({ length: rowCount }, () =>
    Array.from({ length: width }, () => random.normal()),
  );
  const labels = rows.map((row) => Math.hypot(...row) + noise * random.normal() > Math.sqrt(width));
  return datasetFromRows(rows, labels);
}

test.each(reference.svc)(
  "decision values match SVC's with $options",
  async ({ options, weighted, values }) => {
    const train = createDataset({ ...data, weights: weighted ? reference.weights : undefined });
    for (const [tolerance, allowed] of [
      [1e-3, 5e-3],
      [1e-6, 1e-4],
    ]) {
      const model = await svm.descriptor.create({ ...options, tolerance }).fit(train);
      expect(largestGap(await svmDecisionValues(model, queries), values)).toBeLessThan(allowed);
    }
  },
);

test("probabilities are near SVC's, whose folds differ", async () => {
  const model = await svm().fit(data);
  expect(largestGap(await model.score(queries), reference.svcProbabilities)).toBeLessThan(0.06);
});

test("a large offset costs no precision", async () => {
  const shift = (rows: number[][]) => rows.map((row) => row.map((value) => value + 1e9));
  const model = await svm({ tolerance: 1e-5 }).fit(
    datasetFromRows(shift(reference.rows), reference.labels),
  );
  const values = await svmDecisionValues(model, featuresFromRows(shift(reference.queries)));
  expect(largestGap(values, reference.svc[0].values)).toBeLessThan(1e-3);
});

test("after shrinking, the primal and dual objectives meet", async () => {
  const train = shell(6000, 4, 0.15);
  const model = await svm({ cost: 2, folds: 2 }).fit(train);
  const { vectors, coefficients, bias, embedding } = model.state;
  const supports = Array.from(coefficients, (_, i) =>
    Array.from(embedding.centres, (centre, k) => centre + vectors[4 * i + k] / embedding.factor),
  );
  const atSupports = await svmDecisionValues(model, featuresFromRows(supports));
  const squaredNorm = coefficients.reduce(
    (sum, value, i) => sum + value * (atSupports[i] - bias),
    0,
  );
  const hinge = (await svmDecisionValues(model, train)).reduce(
    (sum, value, row) => sum + Math.max(0, 1 - (2 * train.labels[row] - 1) * value),
    0,
  );
  const dual = coefficients.reduce((sum, value) => sum + Math.abs(value), 0) - squaredNorm / 2;
  expect((squaredNorm / 2 + 2 * hinge) / dual).toBeCloseTo(1, 4);
  expect(coefficients.reduce((sum, value) => sum + value)).toBeCloseTo(0, 8);
  expect(Math.max(...coefficients.map(Math.abs))).toBe(2);
});

test("held-out values are those of a fresh fit without the fold", async () => {
  const settings = { kernel: "rbf", gamma: 0.7, tolerance: 1e-5, folds: 3 } as const;
  const rows = rowRange(0, data.rowCount);
  const values = await withArena(async (arena) => {
    const points = embed(arena, data.columns, rows, chooseEmbedding(data.columns, rows, settings));
    const solver = new Solver(arena, points, 1e6, {});
    const problem = dualProblem(arena, data.labels, new Float64Array(rows.length).fill(1), 1);
    await solver.solve([problem], settings.tolerance);
    return heldOutValues(solver, problem, data.labels, settings);
  });
  const seen = [0, 0];
  const isFirstFold = data.labels.map((label) => Number(seen[label]++ % 3 === 0));
  const model = await svm(settings).fit(
    takeRows(
      data,
      rows.filter((row) => !isFirstFold[row]),
    ),
  );
  const fresh = await svmDecisionValues(
    model,
    takeRows(
      data,
      rows.filter((row) => isFirstFold[row]),
    ),
  );
  expect(
    largestGap(
      fresh,
      values.filter((_, row) => isFirstFold[row]),
    ),
  ).toBeLessThan(1e-3);
});

test("a model that has memorised noise does not claim to be sure", async () => {
  const noise = shell(300, 5, 1e6);
  const model = await svm({ cost: 100, gamma: 5 }).fit(noise);
  const values = await svmDecisionValues(model, noise);
  expect(values.every((value, row) => value > 0 === (noise.labels[row] === 1))).toBe(true);
  expect(model.state.platt.slope).toBeGreaterThan(0);
  expect(Math.max(...(await model.score(noise)))).toBeLessThan(0.9);
});

test("one fraud is enough, with a notice", async () => {
  const notices: string[] = [];
  const tiny = datasetFromRows(
    [
      [0, "a"],
      [1, "b"],
      [5, "a"],
    ],
    [0, 0, 1],
  );
  const model = await svm().fit(tiny, { onNotice: (notice) => notices.push(notice) });
  const values = await svmDecisionValues(model, tiny);
  expect(values[2]).toBeGreaterThan(Math.max(values[0], values[1]));
  expect(notices).toEqual([expect.stringMatching(/one row/)]);
});

test("too many rows, and a solver that cannot finish, are refused with a remedy", async () => {
  await expect(svm({ maxRows: 399 }).fit(data)).rejects.toThrow(/400 rows, and the limit is 399/);
  await expect(svm({ maxIterations: 10 }).fit(data)).rejects.toThrow(/Standardise the columns/);
});

test("Platt's sigmoid passes through his targets when there are two values", () => {
  const labels = Uint8Array.of(0, 0, 0, 0, 1, 1);
  const weights = new Float64Array(6).fill(1);
  const { slope, intercept } = fitPlatt(Float64Array.of(-1, -1, -1, -1, 2, 2), labels, weights);
  // The targets 1/6 and 3/4 have the odds 1/5 and 3.
  expect(intercept - slope).toBeCloseTo(Math.log(1 / 5), 6);
  expect(intercept + 2 * slope).toBeCloseTo(Math.log(3), 6);
});

test("rows that are all alike score near the share of frauds", async () => {
  const alike = datasetFromRows(
    Array(100).fill([14.62]),
    Array.from({ length: 100 }, (_, row) => row < 20),
  );
  const [score] = await (await svm().fit(alike)).score(alike);
  expect(score).toBeCloseTo(0.2, 2);
});

test("rows far from the centre keep their precision", async () => {
  const moved = (rows: number[][]) => rows.map(([first, ...rest]) => [first + 300, ...rest]);
  const twice = datasetFromRows(
    [...reference.rows, ...moved(reference.rows)],
    [...reference.labels, ...reference.labels],
  );
  const model = await svm({ cost: 30, gamma: 0.7, tolerance: 1e-5 }).fit(twice);
  for (const rows of [reference.queries, moved(reference.queries)]) {
    const values = await svmDecisionValues(model, featuresFromRows(rows));
    expect(largestGap(values, reference.svc[1].values)).toBeLessThan(2e-3);
  }
});
