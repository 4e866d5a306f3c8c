import { isDeepStrictEqual } from "node:util";
import { countRowsIn, randomStream } from "@fraudkit/core";
import { rowsFromSource, simulateDataset } from "@fraudkit/data";
import { rocAuc } from "@fraudkit/evaluation";
import { judgeClaim, Runs } from "@fraudkit/experiments";
import { knnImputer } from "@fraudkit/imputation";
import { describe, expect, test } from "vitest";
import { claims } from "./claims.ts";
import { detailsOf } from "./details.ts";
import { Findings } from "./findings.ts";
import { arms, MODELS, MODES } from "./grid.ts";
import { report } from "./report.ts";
import { impute, tableOf } from "./steps.ts";

describe("the steps", () => {
  const bench = {
    quick: true,
    load: async (name) => simulateDataset(name, { rows: 600, fraudShare: 0.15, seed: 3 }),
  };
  const armNamed = (wanted) =>
    arms({ seeds: [3] }).find((arm) =>
      Object.entries(wanted).every(([key, value]) => arm[key] === value),
    );

  test.each([
    ["leak-free", "knn", { testRowsSeen: false, labelInGaps: false }],
    ["published", "knn-without-label", { testRowsSeen: true, labelInGaps: false }],
    ["published", "knn", { testRowsSeen: true, labelInGaps: true }],
  ])("%s, %s leaks just what it says", async (mode, imputer, expected) => {
    const arm = armNamed({ mode, imputer });
    const { test: filled } = await impute(knnImputer(), await tableOf(arm, bench), arm);
    const rows = [...rowsFromSource(filled, "amexpert")];
    const { values } = filled.columns.find(({ name }) => name === "V14");
    const auc = rocAuc(
      rows.map((row) => filled.labels[row]),
      rows.map((row) => values[row]),
    );
    expect(filled.columns).toHaveLength(46);
    expect({
      testRowsSeen: countRowsIn(filled.shapedBy, filled.origins) > 0,
      labelInGaps: Math.abs(auc - 0.5) > 0.3,
    }).toEqual(expected);
  });

  test("the merged test rows are ULB's and then AmExpert's", async () => {
    const [ulb, amexpert, merged] = await Promise.all(
      ["ulb", "amexpert", "merged"].map((dataset) => tableOf(armNamed({ dataset }), bench)),
    );
    expect([...merged.test.origins.row]).toEqual([
      ...ulb.test.origins.row,
      ...amexpert.test.origins.row,
    ]);
  });
});

describe("the claims", () => {
  const ROWS = { ulb: 400, amexpert: 1000 };

  /** Made-up results, from the error rate and the imputing time of each arm. */
  async function study(world, keep = () => true) {
    const noise = randomStream(1);
    const rows = [];
    const trials = arms({ seeds: [1, 2, 3, 4, 5] }).map((cell) => {
      const sources = cell.dataset === "merged" ? ["ulb", "amexpert"] : [cell.dataset];
      const outcomes = sources.flatMap((source) =>
        Array.from(
          { length: ROWS[source] },
          (_, row) => row >= world.errorRate(cell, source) * ROWS[source],
        ),
      );
      const labels = Uint8Array.from(outcomes, (_, row) => row % 2);
      const scores = Float64Array.from(labels, (label, row) => (outcomes[row] ? label : 1 - label));
      const accuracy = outcomes.filter(Boolean).length / outcomes.length;
      const record = (model, metric, value) =>
        rows.push({
          ...cell,
          model,
          split: "test",
          metric,
          value: value - 1e-5 * noise.uniform(),
        });
      record("none", "impute-seconds", world.seconds[cell.method]);
      for (const model of MODELS) {
        record(model, "accuracy", accuracy);
        for (const area of ["roc-auc", "average-precision"])
          record(model, area, 1 - (1 - accuracy) / 3);
        record(model, "fit-seconds", model === "gradient-boosting" ? 1 : 5);
        record(model, "score-seconds", 1);
      }
      const fits = MODELS.map((model) => ({ model, scores }));
      return { cell, trial: { labels, trainCounts: { legitimate: 9, fraud: 9 }, fits } };
    });
    const trialOf = async (arm) => trials.find(({ cell }) => isDeepStrictEqual(cell, arm)).trial;
    const cells = await Promise.all(
      trials
        .filter(({ cell }) => keep(cell))
        .map(async ({ cell, trial }) => ({ cell, details: await detailsOf(cell, trial, trialOf) })),
    );
    const facts = { rows: 100, frauds: 10 };
    return {
      runs: new Runs(rows.filter(keep)),
      cells,
      simulated: false,
      data: { ulb: facts, amexpert: facts },
    };
  }

  const verdicts = (results) =>
    claims(results).map(
      (claim) => judgeClaim(claim, { ...results, modes: MODES, testFraction: 0.2 }).verdict,
    );
  const alone = { ulb: 0.076, amexpert: 0.045 };
  const asClaimed = {
    errorRate: ({ dataset, method }) => alone[dataset] ?? { knn: 0, cart: 0.05 }[method] ?? 0.02,
    seconds: { cart: 1, knn: 10, "gradient-boosting": 30, "random-forest": 3000 },
  };

  test("each can hold, and each can fail", async () => {
    expect(new Set(verdicts(await study(asClaimed)))).toEqual(new Set(["holds"]));
    const contrary = {
      errorRate: ({ dataset, method }) =>
        dataset !== "merged" ? 0.2 : ({ knn: 0.4, cart: 0.1 }[method] ?? 0.2),
      seconds: { ...asClaimed.seconds, cart: 5000 },
    };
    expect(new Set(verdicts(await study(contrary)))).toEqual(new Set(["does not hold"]));
  });

  test("leak-free, an easier second source is no gain", async () => {
    const results = await study({
      ...asClaimed,
      errorRate: (_, source) => ({ ulb: 0.1, amexpert: 0.01 })[source],
    });
    const [leakFree, published] = MODES.map((mode) =>
      new Findings(results, mode).compare("ulb", "svm"),
    );
    expect(leakFree.gain.mean).toBeCloseTo(0, 3);
    expect(leakFree.test("two-sided").pValue).toBe(1);
    expect(published.test("greater").pValue).toBeLessThan(0.001);
  });

  test("failed cells leave gaps in the report, and no verdict that rests on them", async () => {
    const partial = await study(asClaimed, ({ imputer }) => imputer !== "knn");
    expect(verdicts(partial).filter((verdict) => verdict !== "inconclusive")).toEqual(["holds"]);
    for (const results of [partial, await study(asClaimed, () => false)]) {
      expect(report(results).filter(({ kind }) => kind === "table")).toHaveLength(12);
    }
  });
});
