import type { Transformer } from "@fraudkit/core";
import {
  oneHotEncoder,
  readTable,
  robustScaler,
  standardScaler,
  stratifiedSplit,
} from "@fraudkit/data";
import { categoryIndices, type RawShape } from "../inputs.ts";
import { type Contest, type Job, pythonPeers } from "../job.ts";

function readJob(shape: RawShape): Job {
  return {
    name: `read/csv/${shape}`,
    // Splitting text into cells is a library's job, so the aim is pandas' speed.
    target: 1,
    async prepare(inputs): Promise<Contest<{ rowCount: number }>> {
      const file = await inputs.csv(shape, await inputs.raw(shape));
      return {
        run: () => readTable(file),
        quality: { name: "rows", of: ({ rowCount }) => rowCount },
        peers: pythonPeers(["pandas"], "data.read", { file }),
      };
    },
  };
}

function transformJob(transformer: Transformer, shape: RawShape): Job {
  const method = transformer.descriptor.name;
  return {
    name: `transform/${method}/${shape}`,
    async prepare(inputs) {
      const rows = await inputs.raw(shape);
      const categories = categoryIndices(rows);
      return {
        run: async () => (await transformer.fit(rows)).transform(rows),
        arrays: { rows },
        peers: pythonPeers(["scikit-learn"], "data.transform", { method, categories }),
      };
    },
  };
}

export const jobs: Job[] = [
  ...(["ulb", "amexpert", "tall", "categories"] as const).map(readJob),
  transformJob(standardScaler(), "ulb"),
  transformJob(robustScaler(), "ulb"),
  transformJob(oneHotEncoder(), "amexpert"),
  {
    name: "split/stratified/ulb",
    async prepare(inputs) {
      const rows = await inputs.raw("ulb");
      return {
        // scikit-learn does not look for duplicates.
        run: () => stratifiedSplit(rows, { keepDuplicatesTogether: false }),
        arrays: { rows, labels: rows.labels },
        peers: pythonPeers(["scikit-learn"], "data.split"),
      };
    },
  },
];
