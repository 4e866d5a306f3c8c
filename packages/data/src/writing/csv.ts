import { PassThrough, pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { InputError } from "@fraudkit/core";
import { papaparse } from "../papaparse.ts";
import { isGzipped } from "../reading/sources/decode.ts";
import { parseWrittenNumber } from "../values/numbers.ts";
import { writeAtomically } from "./atomic.ts";

export type Cell = string | number | boolean | null | undefined;
export type Row = readonly Cell[];

/** Passes over plain negative numbers, which are most of what starts this way. */
const FORMULA_START = /^(?!-\d+(?:\.\d+)?$)(?:[\t\r]|\s*[-+=@])/;
/** Few, so that their text dies young. */
const ROWS_PER_BATCH = 256;
const BUFFERED_BYTES = 2 ** 20;

function safeCell(cell: Cell): Cell {
  if (typeof cell !== "string") return Number.isNaN(cell) ? "" : cell;
  if (!FORMULA_START.test(cell)) return cell;
  // A signed number, such as -1,5 or -$20, and the dash that marks a gap run nothing.
  const text = cell.trim();
  return text === "-" || parseWrittenNumber(text) ? cell : `'${cell}`;
}

/**
 * Rows as CSV text, ending in a newline. NaN is an empty cell. Text that a spreadsheet would take
 * for a formula gets a leading apostrophe; numbers never do.
 */
export function toCsv(rows: readonly Row[], delimiter = ","): string {
  if (rows.length === 0) return "";
  const cells = rows.map((row) => row.map(safeCell));
  return `${papaparse().unparse(cells, { delimiter, newline: "\n" })}\n`;
}

/** A tab for a `.tsv` file, and otherwise `usual`. */
export function delimiterFor(path: string, usual = ","): string {
  return /\.tsv(\.gz)?$/i.test(path) ? "\t" : usual;
}

/** @throws {InputError} If the name promises another format. */
export function checkCsvName(path: string): void {
  if (/\.(xls[xm]?|parquet|pq|jsonl?|ndjson|arff|zip)(\.gz)?$/i.test(path)) {
    throw new InputError(`${path} would hold CSV text. Give it a name that ends in .csv or .tsv.`);
  }
}

export function* inBatches(rows: Iterable<Row>): Generator<Row[]> {
  let batch: Row[] = [];
  for (const row of rows) {
    if (batch.push(row) < ROWS_PER_BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

/**
 * Writes {@link toCsv}'s text atomically, gzipped if `path` ends in `.gz`. Rows come one by one
 * from an iterable, or in batches from an async one.
 */
export async function writeCsv(
  path: string,
  header: readonly string[],
  rows: Iterable<Row> | AsyncIterable<readonly Row[]>,
  delimiter: string = delimiterFor(path),
): Promise<void> {
  checkCsvName(path);
  async function* texts(): AsyncGenerator<Buffer> {
    yield Buffer.from(toCsv([header], delimiter));
    for await (const batch of Symbol.asyncIterator in rows ? rows : inBatches(rows)) {
      for (const some of inBatches(batch)) yield Buffer.from(toCsv(some, delimiter));
    }
  }
  // The stream between them lets the next rows be made while earlier ones are packed and written.
  const options = { highWaterMark: BUFFERED_BYTES, chunkSize: BUFFERED_BYTES };
  const buffer = isGzipped(path) ? createGzip(options) : new PassThrough(options);
  // An error in either stream reaches whoever reads them, so the callback has nothing to do.
  await writeAtomically(
    path,
    pipeline(texts, buffer, () => {}),
  );
}
