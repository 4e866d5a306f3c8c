import { cellWorker } from "@fraudkit/experiments";
import type { CellInput, CellOutput } from "./jobs.ts";
import { protocolNamed } from "./papers.ts";
import { createRecorder } from "./recorder.ts";

export default cellWorker<CellInput, CellOutput>(
  async ({ paper, cell, ...settings }, { shared, provided }) => {
    const protocol = await protocolNamed(paper);
    const { measurements, notices, ...recorder } = createRecorder(protocol, cell);
    const details = await protocol.run(cell, {
      ...recorder,
      ...settings,
      shared: (key, compute, descriptors) => shared([paper, key], compute, descriptors),
      load: provided,
    });
    return { measurements, notices: [...notices], details };
  },
);
