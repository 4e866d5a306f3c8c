import {
  type Features,
  featuresFromRecords,
  flagScores,
  InputError,
  type Model,
  type PlainRecord,
} from "@fraudkit/core";
import { History, type InputRecord, recordsToFeatures } from "@fraudkit/data";
import { type Detector, isDetector } from "../detector/state.ts";
import { checkEntityIds } from "./damaged-ids.ts";
import { withTrainedSpellings } from "./spellings.ts";

export interface Decision {
  readonly score: number;
  readonly flagged: boolean;
}

/**
 * Raw rows with the spellings and history features that the model expects, ready for `model.score`.
 *
 * @throws {InputError} If the model needs a history, and none is given.
 */
export function modelInputs(model: Detector, rows: Features, history?: History): Features {
  const spec = model.state.layout?.history;
  const respelled = withTrainedSpellings(model, rows);
  if (!spec) return respelled;
  checkEntityIds(rows, spec.entities);
  if (!history && spec.entities.length > 0) {
    throw new InputError(
      "This model needs earlier transactions. Pass the History that historyFor makes.",
    );
  }
  return {
    rowCount: rows.rowCount,
    columns: [...respelled.columns, ...(history ?? new History(spec)).featuresFor(rows)],
  };
}

/** Plain records, read by the column names and kinds that the model was trained with. */
export function recordRows(model: Model, records: readonly InputRecord[]): Features {
  const layout = isDetector(model) ? model.state.layout : undefined;
  return layout
    ? recordsToFeatures(records, layout.formats)
    : featuresFromRecords(records as readonly PlainRecord[]);
}

/**
 * Scores one transaction. A model without a threshold of its own flags at 0.5. The history is only
 * read: add the transaction to it afterwards.
 */
export async function scoreRecord(
  model: Model,
  record: InputRecord,
  history?: History,
): Promise<Decision> {
  const rows = recordRows(model, [record]);
  const [inputs, threshold] = isDetector(model)
    ? [modelInputs(model, rows, history), model.state.threshold]
    : [rows];
  const scores = await model.score(inputs);
  return { score: scores[0], flagged: flagScores(scores, threshold)[0] === 1 };
}
