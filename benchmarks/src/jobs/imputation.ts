import { descriptorNamed, type Features, type Transform, type Transformer } from "@fraudkit/core";
import { labelEncoder, stackDatasets, stratifiedSample, stratifiedSplit } from "@fraudkit/data";
import { cartImputer, multipleImputation } from "@fraudkit/imputation";
import { builtInMethods } from "@fraudkit/pipeline";
import { mean, standardDeviation } from "simple-statistics";
import { withHiddenCells } from "../hidden-cells.ts";
import { fitOnTrain, type Inputs, type RawShape } from "../inputs.ts";
import { type Contest, type Job, pythonPeers } from "../job.ts";
import { mergeSamples } from "../merge-samples.ts";
import { IMPUTERS, type ImputerEntry } from "../methods.ts";

/** The table to fill, and other rows whose hidden cells measure the result. */
type Tables = Readonly<Record<"table" | "fresh", Features>>;

/** The merge paper's table: 46 columns, of which each row has only its own source's. */
async function mergedTables(inputs: Inputs): Promise<Tables> {
  const table = stackDatasets(await mergeSamples(inputs));
  const others = { counts: { legitimate: 300, fraud: 0 }, seed: 2 };
  const sources = [await inputs.dataset("ulb"), await inputs.dataset("amexpert")];
  const fresh = stackDatasets(sources.map((rows) => stratifiedSample(rows, others)));
  const encoder = await labelEncoder().fit(table);
  return { table: await encoder.transform(table), fresh: await encoder.transform(fresh) };
}

async function tablesOf(inputs: Inputs, shape: RawShape | "merged"): Promise<Tables> {
  if (shape === "merged") return mergedTables(inputs);
  const split = stratifiedSplit(await inputs.raw(shape), { seed: 1 });
  const { train, test } = await fitOnTrain(labelEncoder(), split);
  const fresh = stratifiedSample(test, { rows: Math.min(test.rowCount, 600) });
  // AmExpert has gaps of its own.
  return { table: shape === "amexpert" ? train : withHiddenCells(train), fresh };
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

function imputationJob(entry: ImputerEntry, shape: RawShape | "merged"): Job {
  const { method, options, libraries } = entry;
  return {
    name: `impute/${method}/${shape}`,
    target: shape === "merged" && method !== "cart" ? 10 : undefined,
    async prepare(inputs): Promise<Contest<Transform>> {
      const descriptor = descriptorNamed(builtInMethods, `${method}-imputer`);
      const imputer = descriptor.create(options) as Transformer;
      const { table, fresh } = await tablesOf(inputs, shape);
      const hidden = withHiddenCells(fresh);
      return {
        async run() {
          const fitted = await imputer.fit(table);
          await fitted.transform(table);
          return fitted;
        },
        quality: {
          name: "error",
          of: async (fitted) => meanError(fresh, hidden, await fitted.transform(hidden)),
        },
        arrays: { table, fresh, hidden },
        peers: pythonPeers(libraries, "imputation.impute", { method }),
      };
    },
  };
}

const multipleJob: Job = {
  name: "impute/multiple/small",
  async prepare(inputs) {
    const { table } = await tablesOf(inputs, "small");
    return {
      async run() {
        for (const imputer of multipleImputation(cartImputer()))
          await (await imputer.fit(table)).transform(table);
      },
      peers: [],
    };
  },
};

export const jobs: Job[] = [
  ...IMPUTERS.flatMap((entry) => entry.shapes.map((shape) => imputationJob(entry, shape))),
  multipleJob,
];
