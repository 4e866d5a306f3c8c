import { randomStream } from "@fraudkit/core";
import { judgeClaim, Runs } from "@fraudkit/experiments";
import { expect, test } from "vitest";
import protocol from "./index.ts";
import { RECURRENT } from "./settings.ts";

/** From worst to best, in a made-up world that is just as the paper describes. */
const ORDER = [
  "frozen",
  "adaptive-pool",
  "classifier-pool-svm-only",
  "classifier-pool-boosting-only",
  "classifier-pool",
  "decision-tree",
  "gradient-boosting",
  "random-forest",
  "voting",
  ...RECURRENT,
  "des-p",
  "knora-u",
  "knora-e",
];
const METRICS = [
  "accuracy",
  "precision",
  "f1",
  "roc-auc",
  "average-precision",
  "average-precision-after-drift",
];

function verdicts(direction) {
  const noise = randomStream(1);
  const rows = protocol.cells({ seeds: [1, 2, 3, 4, 5] }).flatMap(({ dataset, seed }) =>
    ORDER.flatMap((model, rank) =>
      METRICS.map((metric) => {
        const recurrent = RECURRENT.includes(model);
        const place = recurrent && metric === "precision" ? ORDER.length : rank;
        const value = (direction * place) / 20 + 1e-4 * noise.normal();
        const sampler = recurrent ? "none" : "smote";
        return {
          mode: "leak-free",
          split: "test-natural",
          dataset,
          seed,
          sampler,
          model,
          metric,
          value,
        };
      }),
    ),
  );
  const study = { runs: new Runs(rows), modes: ["leak-free"], testFraction: 0.3, simulated: false };
  return new Set(protocol.claims(study).map((claim) => judgeClaim(claim, study).verdict));
}

test("each claim's verdict follows the runs", () => {
  expect([1, -1].map(verdicts)).toEqual([new Set(["holds"]), new Set(["does not hold"])]);
});
