import {
  classCounts,
  countRowsIn,
  datasetFromRows,
  defineClassifier,
  featuresFromRows,
  flagScores,
  gather,
  randomStream,
  rowsWhere,
} from "@fraudkit/core";
import { exampleData } from "@fraudkit/core/contracts";
import { stratifiedSample } from "@fraudkit/data";
import { averagePrecision } from "@fraudkit/evaluation";
import { smote } from "@fraudkit/resampling";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import {
  classifierPool,
  desP,
  esmoteGan,
  knoraE,
  knoraU,
  onSample,
  selectFrom,
  voting,
} from "./index.ts";

/** A member that scores by a formula of the first two columns. Its state is its training data. */
function formula(score, onScore = () => {}) {
  return defineClassifier({
    name: "formula",
    summary: "",
    options: z.object({}),
    traits: { gaps: true },
    categories: "codes",
    fit: (data) => data,
    scorer:
      () =>
      ({ columns: [x, y] }) => {
        onScore();
        return x.values.map((value, row) => score(value, y.values[row]));
      },
  })();
}

const constant = (score) => formula(() => score);

/** Points in the unit square. Those above `edge` are frauds. */
function square(count, edge, seed = 1) {
  const random = randomStream(seed);
  const rows = Array.from({ length: count }, () => [random.uniform(), random.uniform()]);
  return datasetFromRows(
    rows,
    rows.map(([, y]) => y > edge),
  );
}

describe("voting", () => {
  const data = square(20, 0.5);
  const scoreOf = async (scores, options) =>
    (await (await voting({ members: scores.map(constant), ...options }).fit(data)).score(data))[0];

  test("soft, hard and weighted", async () => {
    expect(await scoreOf([0.6, 0.6, 0])).toBeCloseTo(0.4, 12);
    expect(await scoreOf([0.6, 0.6, 0], { vote: "hard" })).toBeCloseTo(2 / 3, 8);
    expect(await scoreOf([0.6, 0.6, 0], { memberWeights: [1, 0, 3] })).toBeCloseTo(0.15, 12);
    expect(await scoreOf([0.6, 0.6, 0], { vote: "hard", memberWeights: [1, 0, 3] })).toBeCloseTo(
      0.25,
      8,
    );
  });

  test("a tied hard vote goes to the surer side", async () => {
    const tied = [
      await scoreOf([0.9, 0.4], { vote: "hard" }),
      await scoreOf([0.6, 0.1], { vote: "hard" }),
    ];
    expect([...flagScores(tied)]).toEqual([1, 0]);
  });

  test.each([[[1]], [[0, 0]]])("refuses the weights %j", (memberWeights) => {
    expect(() => voting({ memberWeights })).toThrow('"memberWeights"');
  });
});

test("onSample spares the rare class, and corrects scores for having done so", async () => {
  const data = square(1000, 0.95);
  const { fraud } = classCounts(data);
  const model = await onSample({
    classifier: constant(fraud / 200),
    fraction: 1,
    maxRows: 200,
  }).fit(data);
  expect(classCounts(model.state.model.state)).toEqual({ fraud, legitimate: 200 - fraud });
  expect((await model.score(data))[0]).toBeCloseTo(fraud / 1000, 12);
});

describe("a pool", () => {
  const data = square(400, 0.8);
  const members = [onSample({ classifier: constant(0.5) })];
  const selectionOf = ({ state }) => new Set(state.selection.columns[0].values);

  test("gives members different samples, and no selection row even through the sampler", async () => {
    const pool = await classifierPool({ members, copies: 2, sampler: smote() }).fit(data);
    const [first, second] = pool.state.members;
    expect(first.state.model.state.origins.row).not.toEqual(second.state.model.state.origins.row);
    expect(first.state.model.state.origins.synthetic).toContain(1);
    const held = data.columns[0].values.map((x) => selectionOf(pool).has(x));
    expect(held.reduce((sum, flag) => sum + flag)).toBe(100);
    const heldOrigins = { ...data.origins, synthetic: Uint8Array.from(held, (flag) => 1 - flag) };
    expect(countRowsIn(first.fittedOn, heldOrigins)).toBe(0);
  });

  test("given synthetic rows, drops those made from its selection rows", async () => {
    const notices = [];
    const pool = await classifierPool({ members: [constant(0.5)], copies: 1 }).fit(
      await smote().resample(data),
      { onNotice: (text) => notices.push(text) },
    );
    const parents = gather(data.columns[0].values, pool.state.members[0].state.origins.row);
    expect(parents.length).toBeGreaterThan(300);
    expect(parents.some((x) => selectionOf(pool).has(x))).toBe(false);
    expect(notices).toEqual([expect.stringContaining("synthetic rows")]);
  });

  test("members score the selection rows once, however many selectors share them", async () => {
    let calls = 0;
    const counted = formula(
      () => 0.9,
      () => calls++,
    );
    const pool = await classifierPool({ members: [counted, constant(0)], copies: 1 }).fit(data);
    for (const selector of [desP(), knoraE(), knoraU()])
      await selectFrom(pool, selector).score(data);
    expect(calls).toBe(1 + 3);
    expect(() => selectFrom(pool, voting())).toThrow("desP()");
  });

  test("SAD prunes it to size", async () => {
    const members = [formula((_, y) => 1 - y), formula((_, y) => y), constant(0)];
    const pool = await classifierPool({ members, copies: 1, size: 1 }).fit(data);
    expect(await pool.score(data)).toEqual(data.columns[1].values);
  });
});

describe.each([
  ["desP", desP],
  ["knoraE", knoraE],
  ["knoraU", knoraU],
])("%s", (_, selector) => {
  const scoresOf = async (members, data, queries, options) =>
    (await selector({ members, copies: 1, ...options }).fit(data)).score(featuresFromRows(queries));

  test("picks the local expert, and gives its probability", async () => {
    const expertWhere = (isHome) => formula((x, y) => (y > 0.5 === isHome(x) ? 0.8 : 0.3));
    const members = [expertWhere((x) => x < 0.5), expertWhere((x) => x >= 0.5)];
    const scores = await scoresOf(members, square(2000, 0.5), [
      [0.1, 0.6],
      [0.1, 0.4],
      [0.9, 0.6],
    ]);
    expect([...scores]).toEqual([0.8, 0.3, 0.8].map((score) => expect.closeTo(score, 12)));
  });

  test("does not fall for members that always say legitimate, as the textbook rule does", async () => {
    const members = [constant(0), constant(0), formula((_, y) => (y > 0.99 ? 0.9 : 0.1))];
    const data = square(12_000, 0.9983);
    const frauds = Array.from({ length: 20 }, (_, index) => [index / 20, 0.999]);
    expect(Math.min(...(await scoresOf(members, data, frauds)))).toBeCloseTo(0.9, 12);
    const balanced = await scoresOf(members, data, frauds, {
      screen: 0,
      region: "balanced",
      prune: true,
    });
    expect(Math.min(...balanced)).toBeCloseTo(0.9, 12);
    const plain = await scoresOf(members, data, frauds, { screen: 0 });
    expect(rowsWhere(flagScores(plain), 0).length).toBeGreaterThan(10);
  });

  test("gives the mean probability where the pool agrees, or nobody is ever right", async () => {
    const backwards = (high) => formula((x, y) => (x > 1 ? high : y > 0.5 ? 0.1 : 0.7));
    const scores = await scoresOf([backwards(0.2), backwards(1)], square(200, 0.5), [
      [0.5, 0.9],
      [2, 0.9],
    ]);
    expect([...scores]).toEqual([0.1, 0.6]);
  });
});

test("esmoteGan trains each member on its own balanced subset, and learns", async () => {
  const data = square(3000, 0.99);
  const { fraud } = classCounts(data);
  const classifier = formula((_, y) => (y > 0.99 ? 1 : 0));
  const { state } = await esmoteGan({ subsets: 2, classifier, generator: smote() }).fit(data);
  const [first, second] = state.members.map((member) => member.state);
  expect(classCounts(first)).toEqual({ legitimate: 10 * fraud, fraud: 10 * fraud });
  expect(first.origins.row).not.toEqual(second.origins.row);
  expect(state.memberWeights).toEqual([1, 1]);

  const threeFrauds = stratifiedSample(data, { counts: { legitimate: 200, fraud: 3 } });
  const scarce = await esmoteGan({ subsets: 1, classifier, generator: smote() }).fit(threeFrauds);
  expect(classCounts(scarce.state.members[0].state)).toEqual({ legitimate: 30, fraud: 30 });

  const fresh = exampleData(300, 2);
  const model = await esmoteGan(esmoteGan.descriptor.checkOptions).fit(exampleData(400));
  expect(averagePrecision(fresh.labels, await model.score(fresh))).toBeGreaterThan(0.5);
});
