import { type Dataset, descriptorNamed, type Sampler } from "@fraudkit/core";
import { builtInMethods } from "@fraudkit/pipeline";
import { categoryIndices } from "../inputs.ts";
import { type Contest, type Job, pythonPeers } from "../job.ts";
import { byShape, SAMPLERS } from "../methods.ts";

export const jobs: Job[] = SAMPLERS.flatMap((entry) =>
  byShape(entry).map(({ shape, target }) => ({
    name: `resample/${entry.method}/${shape}`,
    target,
    async prepare(inputs): Promise<Contest<Dataset>> {
      const { method, libraries } = entry;
      const { train } = await inputs.split(shape);
      const sampler = descriptorNamed(builtInMethods, method).create() as Sampler;
      const categories = categoryIndices(train);
      return {
        run: () => sampler.resample(train),
        quality: { name: "rows", of: ({ rowCount }) => rowCount },
        arrays: { rows: train, labels: train.labels },
        peers: pythonPeers(libraries, "samplers.resample", { method, categories }),
      };
    },
  })),
);
