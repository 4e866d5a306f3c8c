import { FraudkitError } from "@fraudkit/core";
import { cellWorker } from "@fraudkit/experiments";
import { datasetKey, openDataset } from "./datasets.ts";
import type { CellInput, CellOutput } from "./jobs.ts";
import { protocolNamed } from "./papers.ts";
import { createRecorder } from "./recorder.ts";

export default cellWorker<CellInput, CellOutput, { dataFolder?: string }>(
  async ({ paper, quick, backend, checksums, cell }, { shared, local: { dataFolder } }) => {
    const protocol = await protocolNamed(paper);
    const { measurements, notices, ...recorder } = createRecorder(protocol, cell);
    const details = await protocol.run(cell, {
      ...recorder,
      quick,
      backend,
      simulated: dataFolder === undefined,
      shared: (key, compute, descriptors) => shared([paper, key], compute, descriptors),
      load: (name) =>
        shared(datasetKey(name), async () => {
          const { data, sha256 } = await openDataset(name, dataFolder);
          if (sha256 === checksums[name]) return data;
          throw new FraudkitError(`The file of ${name} changed during the run. Run again.`);
        }),
    });
    return { measurements, notices: [...notices], details };
  },
);
