import { basename } from "node:path";
import {
  createDataset,
  type Dataset,
  InputError,
  parseOptions,
  type RunOptions,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { z } from "zod";
import { labelOptions, readLabels } from "./labels.ts";
import { findColumn, type Table } from "./reading/table.ts";
import { quoted } from "./values/text.ts";

const datasetOptions = labelOptions.extend({
  ignore: z.array(z.string()).default([]).describe("Columns to leave out"),
  name: z.string().optional().describe("What to call the source. By default, the file's name"),
});

export type DatasetOptions = z.input<typeof datasetOptions>;

/**
 * Makes a dataset of a table's labelled rows. `origins.row` gives each one's index in the table,
 * and `run.onNotice` is told which value was taken as fraud.
 *
 * @throws {InputError} If the labels cannot be used, or no other column is left.
 */
export function toDataset(table: Table, options: DatasetOptions, run: RunOptions = {}): Dataset {
  const { ignore, name, ...labelling } = parseOptions("toDataset", datasetOptions, options);
  const { column, positive = "", labels } = readLabels(table, labelling);
  const leftOut = new Set([column, ...ignore.map((given) => findColumn(table, given).name)]);
  const columns = table.columns.filter((candidate) => !leftOut.has(candidate.name));
  if (columns.length === 0) {
    throw new InputError(`${table.path}: no column is left to learn from, apart from the label.`);
  }
  const data = createDataset({
    columns,
    labels: labels.map((label) => Math.max(label, 0)),
    name: name ?? basename(table.path),
  });
  run.onNotice?.(
    `${table.path}: ${quoted(positive)} in column ${quoted(column)} was taken as fraud.`,
  );
  if (!labels.includes(-1)) return data;
  const labelled = rowRange(0, table.rowCount).filter((row) => labels[row] >= 0);
  run.onNotice?.(`${table.path}: unlabelled rows set aside: ${table.rowCount - labelled.length}.`);
  return takeRows(data, labelled);
}
