import { randomStream } from "@fraudkit/core";
import { judgeClaim, Runs } from "@fraudkit/experiments";
import { expect, test } from "vitest";
import { claims } from "./claims.ts";
import { MODELS, trainingSets } from "./grid.ts";

const sets = trainingSets({ seeds: [1, 2, 3, 4, 5], quick: false });

/** A made-up score in a world that is just as the paper describes. */
function asClaimed({ sampler, ratio }, model, split, metric) {
  const forest = model === "random-forest";
  if (split === "validation") {
    if (sampler === "none") return 0.6 + 0.05 * MODELS.indexOf(model);
    return { gan: 0.95, smote: 0.92, adasyn: 0.89 }[sampler] + 0.04 * ratio;
  }
  if (sampler === "none") return 0.7;
  if (sampler === "gan") return forest ? 0.69 : 0.75 + (model === MODELS[0] ? 0.01 : -0.01) * ratio;
  if (sampler === "smote" && forest && ratio === 0.1 && metric === "f1") return 0.72;
  return 0.6 - 0.2 * ratio;
}

function verdicts(score, grid = sets) {
  const noise = randomStream(1);
  const measured = [
    ["validation", "f1"],
    ...["f1", "precision", "roc-auc"].map((metric) => ["test-natural", metric]),
  ];
  const rows = grid.flatMap((set) =>
    MODELS.flatMap((model) =>
      measured.map(([split, metric]) => {
        const value = score(set, model, split, metric) + 1e-4 * noise.normal();
        return { ...set, mode: "leak-free", model, split, metric, value };
      }),
    ),
  );
  const study = { runs: new Runs(rows), modes: ["leak-free"], testFraction: 0.2, simulated: false };
  return new Set(claims.map((claim) => judgeClaim(claim, study).verdict));
}

test("the grid has 240 fits", () => expect(sets.length * MODELS.length).toBe(240));

test("every claim can hold, and every claim can fail", () => {
  expect(verdicts(asClaimed)).toEqual(new Set(["holds"]));
  expect(verdicts((...cell) => -10 * asClaimed(...cell))).toEqual(new Set(["does not hold"]));
});

test("no claim about the ratios holds on a part of the grid", () => {
  const part = sets.filter(({ ratio }) => ratio === 0.1 || ratio === 1);
  expect(verdicts(asClaimed, part)).toEqual(new Set(["inconclusive"]));
});
