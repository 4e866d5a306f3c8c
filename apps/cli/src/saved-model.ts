import { InputError, type RunOptions } from "@fraudkit/core";
import type { History } from "@fraudkit/data";
import {
  checkOwnHistory,
  type Detector,
  historyFor,
  type LabelledFile,
  needsHistory,
  readLabelledFile,
} from "@fraudkit/pipeline";
import { labelledFileOptionsOf } from "./files.ts";
import type { CommonFlags, LabelFlags, ReadFlags } from "./flags.ts";

export interface SavedModelFlags extends CommonFlags, ReadFlags, LabelFlags {
  readonly history?: string;
  readonly threshold?: number;
}

/**
 * The history from --history. Without that flag, a long labelled file is its own history.
 *
 * @param own Reads the file in hand with its labels.
 */
export async function openHistory(
  model: Detector,
  flags: SavedModelFlags,
  own: () => LabelledFile | Promise<LabelledFile>,
  run: RunOptions,
): Promise<History | undefined> {
  if (!needsHistory(model)) {
    if (flags.history === undefined) return undefined;
    throw new InputError(
      "This model was trained without --entity, so it has no use for --history.",
    );
  }
  if (flags.history !== undefined) {
    return historyFor(
      model,
      await readLabelledFile(model, flags.history, labelledFileOptionsOf(flags), run),
    );
  }
  const file = await own();
  checkOwnHistory(model, file.table);
  return historyFor(model, file);
}
