import { InputError, type RunOptions } from "@fraudkit/core";
import type { History } from "@fraudkit/data";
import {
  checkOwnHistory,
  type Detector,
  historyFor,
  type LabelledFile,
  needsHistory,
  readLabelledFile,
  UnknownValues,
} from "@fraudkit/pipeline";
import { labelledFileOptionsOf } from "./files.ts";
import type { CommonFlags, LabelFlags, ReadFlags } from "./flags.ts";

export interface SavedModelFlags extends CommonFlags, ReadFlags, LabelFlags {
  readonly history?: string;
  readonly threshold?: number;
}

export interface Background {
  readonly history?: History;
  /** Counts what neither training nor the history has seen. */
  readonly unknown: UnknownValues;
}

/**
 * The history from --history. Without that flag, a long labelled file is its own history.
 *
 * @param own Reads the file in hand with its labels.
 */
export async function openBackground(
  model: Detector,
  flags: SavedModelFlags,
  own: () => LabelledFile | Promise<LabelledFile>,
  run: RunOptions,
): Promise<Background> {
  if (!needsHistory(model)) {
    if (flags.history === undefined) return { unknown: new UnknownValues(model) };
    throw new InputError(
      "This model was trained without --entity, so it has no use for --history.",
    );
  }
  if (flags.history !== undefined) {
    const past = await readLabelledFile(model, flags.history, labelledFileOptionsOf(flags), run);
    return { history: historyFor(model, past), unknown: new UnknownValues(model, past.table) };
  }
  const file = await own();
  checkOwnHistory(model, file.table);
  return { history: historyFor(model, file), unknown: new UnknownValues(model) };
}
