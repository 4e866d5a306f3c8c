import {
  type Classifier,
  concatenateDatasets,
  type Dataset,
  type Model,
  methodOption,
  parseOptions,
  rowsBehind,
  schemaOf,
  unionOfRows,
} from "@fraudkit/core";
import { stratifiedSplit } from "@fraudkit/data";
import { z } from "zod";
import { forEachMember, reseeded } from "../members.ts";
import { judgeMembers, poolOptions } from "../pool/pool.ts";
import { isSelector, knoraU, type SelectorState, selectFrom } from "../selection/selectors.ts";
import { hasEnoughOfEachClass, minClassRowsOption } from "./learners.ts";
import type { StreamLearner } from "./test-then-train.ts";

const options = poolOptions.pick({ members: true, selectionFraction: true, seed: true }).extend({
  size: z.int().min(1).default(8).describe("Members to keep, by accuracy and diversity"),
  selector: methodOption<Classifier<SelectorState>>("classifier")
    .refine(isSelector, "expected desP(), knoraE() or knoraU()")
    .default(() => knoraU())
    .describe("Chooses among the members for each row"),
  selectionChunks: z
    .int()
    .min(1)
    .default(2)
    .describe("The latest chunks whose held-out rows judge the members"),
  minClassRows: minClassRowsOption,
});

/**
 * A pool that follows drift. Newly verified rows form a chunk once they hold enough of each class.
 * Part of the chunk trains one new member of each kind, and the rest joins the selection rows, on
 * which SAD trims the pool and the selector judges its members.
 */
export function adaptivePool(given?: z.input<typeof options>): StreamLearner {
  const {
    members: kinds,
    size,
    selector,
    selectionFraction,
    selectionChunks,
    minClassRows,
    seed,
  } = parseOptions("adaptivePool", options, given);
  return {
    start() {
      let model: Model<SelectorState> | undefined;
      let heldOut: Dataset[] = [];
      let used = 0;
      return async (view, run) => {
        const chunk = view.verified(view.verifiedCount - used);
        if (!hasEnoughOfEachClass(chunk, minClassRows)) return model;
        used = view.verifiedCount;
        const { train, test } = stratifiedSplit(chunk, { testFraction: selectionFraction, seed });
        const recruits = await forEachMember(kinds, run, (kind, index, inner) =>
          reseeded(kind, seed, used * kinds.length + index).fit(train, inner),
        );
        heldOut = [...heldOut, test].slice(-selectionChunks);
        // Newest first, so that the older of two equal members is the one to go.
        const candidates = [...recruits, ...(model?.state.members ?? [])];
        const state = await judgeMembers(candidates, concatenateDatasets(heldOut), size, run);
        const fittedOn = unionOfRows(model?.fittedOn ?? {}, rowsBehind(chunk));
        model = selectFrom({ schema: schemaOf(chunk), fittedOn, state }, selector);
        return model;
      };
    },
  };
}
