import { gradientBoosting, randomForest, toXgboostJson, treeShap } from "@fraudkit/classifiers";
import { stratifiedSample } from "@fraudkit/data";
import type { Shape } from "../inputs.ts";
import { type Job, pythonPeers } from "../job.ts";

const SHAPES: Shape[] = ["small", "taiwan", "wide", "ulb-smote"];

export const jobs: Job[] = [
  ...SHAPES.map(
    (shape): Job => ({
      name: `explain/gradient-boosting/${shape}`,
      async prepare(inputs) {
        const { train, test } = await inputs.split(shape);
        const model = await gradientBoosting().fit(train);
        const queries = test.rowCount > 5000 ? stratifiedSample(test, { rows: 5000 }) : test;
        return {
          run: () => treeShap(model, queries),
          // XGBoost is handed our own model, so both sides walk the same trees.
          arrays: { queries, saved: new TextEncoder().encode(toXgboostJson(model)) },
          peers: pythonPeers(["XGBoost"], "explanations.tree_shap"),
        };
      },
    }),
  ),
  {
    name: "explain/random-forest/small",
    async prepare(inputs) {
      const { train, test } = await inputs.split("small");
      const model = await randomForest().fit(train);
      return { run: () => treeShap(model, test), peers: [] };
    },
  },
];
