import { InputError, parseOptions, type RunOptions } from "@fraudkit/core";
import { z } from "zod";
import type { ColumnFormat } from "../values/formats.ts";
import { detached, quoted } from "../values/text.ts";
import type { Layout } from "./layout.ts";
import { cellAddress, indexOfName } from "./names.ts";
import { type ReadSettings, readOptions } from "./options.ts";
import { collect, collectAs, type PlannedColumn, planColumns } from "./plan.ts";
import { type RowBatch, readRows } from "./rows.ts";
import { type FileFacts, settleFormats } from "./settle.ts";
import { checkRereadable } from "./sources/source.ts";
import type { Table } from "./table.ts";

const batchOptions = readOptions.extend({
  formats: readOptions.shape.formats.unwrap(),
  keep: z.array(z.string()).default([]).describe("Columns whose original text is wanted too"),
  batchSize: z.int().min(1).default(16_384).describe("Rows after which a batch is handed over"),
});

export type BatchOptions = z.input<typeof batchOptions>;

export interface TableBatch extends Table {
  /** The original text of the columns named in `keep`. */
  readonly kept: readonly { readonly name: string; readonly cells: readonly string[] }[];
}

const MOST_CELLS_IN_BATCH = 2 ** 21;

function survey(planned: readonly PlannedColumn[], { rows, rowNumbers }: RowBatch): void {
  for (const { survey, position, expected } of planned) {
    if (expected?.type === "text") continue;
    for (let i = 0; i < rows.length; i++) survey.add(rows[i][position], rowNumbers[i]);
  }
}

/** Whether a cell seen so far has a meaning that later cells could change. */
function isUnsettled({ survey, expected }: PlannedColumn, file: FileFacts): boolean {
  const { first } = survey;
  if (first.deferred || (expected?.type === "boolean" && first.number)) return true;
  const mayGroupWithPoints =
    file.delimiter === ";" ||
    file.settings.decimal === "," ||
    (expected?.type === "number" && expected.decimal === ",");
  return mayGroupWithPoints && first["open plain number"] !== undefined;
}

/** Settles the formats from the whole file, and checks that they agree with what was read so far. */
async function surveyFile(
  file: FileFacts,
  layout: Layout,
  nextRow: number,
  signal?: AbortSignal,
): Promise<ColumnFormat[]> {
  const { path, settings } = file;
  await checkRereadable(path);
  const planned = planColumns(path, layout, settings);
  for await (const batch of readRows(path, settings, { signal })) survey(planned, batch);
  const formats = settleFormats(file, planned);
  for (const [index, format] of formats.entries()) {
    const open = planned[index].survey.first["open plain number"];
    if (open && open.row < nextRow && format.type === "number" && format.decimal === ",") {
      throw new InputError(
        `${cellAddress(path, open.row, format.name)}: the point in ${quoted(open.text)} looked ` +
          'like a decimal mark, but later rows use a comma. Give --decimal ",".',
      );
    }
  }
  return formats;
}

/** Turns rows into batches of columns. Most files are read once; see {@link isUnsettled}. */
class BatchReader {
  readonly #file: FileFacts;
  readonly #layout: Layout;
  readonly #planned: readonly PlannedColumn[];
  readonly #kept: { name: string; position: number; cells: string[] }[];
  readonly #size: number;
  readonly #rowNumbers: number[] = [];
  #formats?: ColumnFormat[];

  constructor(file: FileFacts, layout: Layout, keep: readonly string[], size: number) {
    this.#size = size;
    this.#file = file;
    this.#layout = layout;
    this.#planned = planColumns(file.path, layout, file.settings);
    this.#kept = keep
      .map((name) => indexOfName(file.path, layout.names, name))
      .map((position) => ({ name: layout.names[position], position, cells: [] }));
  }

  get rowCount(): number {
    return this.#rowNumbers.length;
  }

  async add(batch: RowBatch, signal?: AbortSignal): Promise<void> {
    const { rows, rowNumbers, layout } = batch;
    const room = this.#size + 2 * rows.length;
    if (this.rowCount === 0) for (const { builder } of this.#planned) builder.reserve(room);
    if (!this.#formats) {
      for (const column of this.#planned) collect(column, column.expected?.type === "text", batch);
      if (this.#planned.some((column) => isUnsettled(column, this.#file))) {
        this.#formats = await surveyFile(this.#file, layout, rowNumbers[0], signal);
        for (const { builder } of this.#planned) builder.dropLast(rows.length);
      }
    }
    for (const [index, format] of this.#formats?.entries() ?? []) {
      collectAs(this.#planned[index], format, batch);
    }
    for (const { position, cells } of this.#kept) {
      for (const row of rows) cells.push(detached(row[position]));
    }
    for (const number of rowNumbers) this.#rowNumbers.push(number);
  }

  take(): TableBatch {
    const { path, settings } = this.#file;
    const formats = this.#formats ?? settleFormats(this.#file, this.#planned);
    const rowNumbers = new Int32Array(this.#rowNumbers.splice(0));
    return {
      path,
      settings,
      layout: this.#layout,
      formats,
      rowCount: rowNumbers.length,
      rowNumbers,
      columns: this.#planned.map(({ builder }, index) => builder.take(formats[index], rowNumbers)),
      kept: this.#kept.map(({ name, cells }) => ({ name, cells: cells.splice(0) })),
    };
  }
}

/**
 * Streams a file in bounded memory, with the columns and kinds of an earlier table. Names are
 * matched regardless of letter case, spacing and order. A file with no rows gives no batches.
 *
 * @throws {InputError} As {@link readTable} does, but perhaps after some batches have been given.
 */
export async function* readBatches(
  path: string,
  options: BatchOptions,
  run: RunOptions = {},
): AsyncGenerator<TableBatch> {
  const { keep, batchSize, ...rest } = parseOptions("readBatches", batchOptions, options);
  const settings: ReadSettings = rest;
  const fullSize = Math.min(
    batchSize,
    Math.ceil(MOST_CELLS_IN_BATCH / Math.max(1, rest.formats.length)),
  );
  let reader: BatchReader | undefined;
  for await (const batch of readRows(path, settings, run)) {
    const { layout } = batch;
    reader ??= new BatchReader(
      { path, settings, delimiter: layout.delimiter, notify: run.onNotice },
      layout,
      keep,
      fullSize,
    );
    await reader.add(batch, run.signal);
    if (reader.rowCount >= fullSize) yield reader.take();
  }
  if (reader && reader.rowCount > 0) yield reader.take();
}
