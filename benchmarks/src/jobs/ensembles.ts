import { rowRange, takeRows } from "@fraudkit/core";
import { classifierPool, desP, knoraE, knoraU, selectFrom } from "@fraudkit/ensembles";
import { smote } from "@fraudkit/resampling";
import type { Job } from "../job.ts";

const QUERIES = 85_000;

export const jobs: Job[] = [desP, knoraE, knoraU].map((selector) => ({
  name: `select/${selector.descriptor.name}/ulb`,
  // There is no peer to beat: selection may at most double the cost of its own members.
  target: 0.5,
  async prepare(inputs) {
    const { train, test } = await inputs.split("ulb");
    // Members trained after SMOTE disagree most, which leaves the most regions to find.
    const pool = await classifierPool({ copies: 10, sampler: smote() }).fit(train);
    const queries = takeRows(
      test,
      rowRange(0, QUERIES).map((row) => row % test.rowCount),
    );
    return {
      run: () => selectFrom(pool, selector()).score(queries),
      peers: [{ name: "its 20 members alone", run: () => pool.score(queries) }],
    };
  },
}));
