import { InputError, type Model, type RunOptions } from "@fraudkit/core";
import {
  formatDuration,
  History,
  lookBack,
  type ReadOptions,
  readLabels,
  readTable,
  type Table,
  timesIn,
} from "@fraudkit/data";
import { layoutOf } from "../detector/state.ts";
import { checkEntityIds } from "./damaged-ids.ts";
import { spanOf } from "./time-column.ts";

export interface LabelledFileOptions extends ReadOptions {
  /** The label's column and values, where they differ from those of training. */
  readonly label?: string;
  readonly positive?: string;
  readonly unlabelled?: string;
}

export interface LabelledFile {
  readonly table: Table;
  /** 1, 0, or -1 if unlabelled. */
  readonly labels: Int8Array;
}

/** Reads a labelled file with the column kinds that the model was trained with. */
export async function readLabelledFile(
  model: Model,
  path: string,
  options: LabelledFileOptions = {},
  run?: RunOptions,
): Promise<LabelledFile> {
  const { formats, history, label: trained } = layoutOf(model);
  const {
    label = trained.column,
    positive = trained.positive,
    unlabelled = trained.unlabelled,
    ...reading
  } = options;
  const table = await readTable(
    path,
    { ...reading, formats: [...formats, { name: label, type: "text" }] },
    run,
  );
  checkEntityIds(table, history?.entities ?? []);
  return {
    table,
    labels: readLabels(table, { label, positive, unlabelled, requireBoth: false }).labels,
  };
}

/** Whether the model's features depend on earlier transactions. */
export function needsHistory(model: Model): boolean {
  return (layoutOf(model).history?.entities.length ?? 0) > 0;
}

/**
 * The history for a model's features, holding the transactions of the given files.
 *
 * @throws {InputError} If the model was trained without a time column.
 */
export function historyFor(model: Model, ...files: readonly LabelledFile[]): History {
  const spec = layoutOf(model).history;
  if (!spec)
    throw new InputError(
      "This model was trained without --time and --entity, so it uses no history.",
    );
  const history = new History(spec);
  for (const { table, labels } of files) history.add(table, labels);
  return history;
}

/** @throws {InputError} If a file is too short to serve as its own history. */
export function checkOwnHistory(model: Model, table: Table): void {
  const { history, span } = layoutOf(model);
  if (!history || spanOf(timesIn(table, history.time)) >= Math.min(lookBack(history), span)) return;
  throw new InputError(
    `This model looks ${formatDuration(lookBack(history))} into each ${history.entities.join(" and ")}'s past, ` +
      `and ${table.path} does not reach back that far. Give earlier labelled transactions with --history; ` +
      "the training file will do.",
  );
}
