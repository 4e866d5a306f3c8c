import {
  classCounts,
  type Dataset,
  type Features,
  randomStream,
  type Transform,
  type Transformer,
} from "@fraudkit/core";
import { labelEncoder, stackDatasets, stratifiedSample } from "@fraudkit/data";
import { gradientBoostingImputer, knnImputer, randomForestImputer } from "@fraudkit/imputation";
import { mean, standardDeviation } from "simple-statistics";
import type { Inputs, Job } from "../job.ts";

const ROUNDS = 3;
const FOREST = { rounds: ROUNDS, trees: 20 };
const BOOSTING = { rounds: ROUNDS, trees: 100 };

function sampleOf(data: Dataset, legitimate: number, fraud: number, seed: number): Dataset {
  const counts = { legitimate, fraud: Math.min(fraud, classCounts(data).fraud) };
  return stratifiedSample(data, { counts, seed });
}

/** The merge paper's table: 46 columns, of which each row has only its own source's. */
async function mergedTables(inputs: Inputs): Promise<{ table: Features; fresh: Features }> {
  const [ulb, amexpert] = [await inputs.dataset("ulb"), await inputs.dataset("amexpert")];
  const table = stackDatasets([sampleOf(ulb, 483, 492, 1), sampleOf(amexpert, 2996, 2949, 1)]);
  const fresh = stackDatasets([sampleOf(ulb, 300, 0, 2), sampleOf(amexpert, 300, 0, 2)]);
  const encoder = await labelEncoder().fit(table);
  return { table: await encoder.transform(table), fresh: await encoder.transform(fresh) };
}

/** `rows` with a tenth of their cells made gaps. */
function withHiddenCells({ rowCount, columns }: Features): Features {
  const random = randomStream(1, "hidden cells");
  const hide = (value: number): number => (random.uniform() < 0.1 ? Number.NaN : value);
  return {
    rowCount,
    columns: columns.map((column) => ({ ...column, values: column.values.map(hide) })),
  };
}

function meanError(truth: Features, hidden: Features, filled: Features): number {
  return mean(
    truth.columns.flatMap(({ values }, column) => {
      const known = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
      const spread = standardDeviation(known.map((row) => values[row])) || 1;
      return known
        .filter((row) => Number.isNaN(hidden.columns[column].values[row]))
        .map((row) => Math.abs(filled.columns[column].values[row] - values[row]) / spread);
    }),
  );
}

function imputationJob(
  name: string,
  title: string,
  imputer: Transformer,
  peer: string,
  settings = {},
): Job {
  return {
    name: `imputation-${name}`,
    title,
    target: 10,
    async prepare(inputs) {
      const { table, fresh } = await mergedTables(inputs);
      const hidden = withHiddenCells(fresh);
      return {
        async run() {
          const fitted = await imputer.fit(table);
          await fitted.transform(table);
          return fitted;
        },
        quality: {
          name: "error on hidden cells of other rows, in SDs",
          of: async (fitted) =>
            meanError(fresh, hidden, await (fitted as Transform).transform(hidden)),
        },
        arrays: { table, fresh, hidden },
        peers: [{ name: peer, function: `imputation.${name}`, settings }],
      };
    },
  };
}

export const jobs: Job[] = [
  imputationJob("knn", "KNN imputation of the merged table", knnImputer(), "KNNImputer"),
  imputationJob(
    "forest",
    `Forest imputation of the merged table, ${ROUNDS} rounds of ${FOREST.trees} trees`,
    randomForestImputer(FOREST),
    "IterativeImputer",
    FOREST,
  ),
  imputationJob(
    "boosting",
    `Boosting imputation of the merged table, ${ROUNDS} rounds of ${BOOSTING.trees} trees`,
    gradientBoostingImputer(BOOSTING),
    "IterativeImputer",
    BOOSTING,
  ),
];
