import { errorCode } from "../../file-errors.ts";
import { BYTES_PER_CELL, checkLimit } from "../limits.ts";
import { inRecords, type Records, unreadable } from "./source.ts";

const PANDAS_INDEX = /^__index_level_\d+__$/;

export async function* readParquet(path: string): AsyncGenerator<Records> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetRead, parquetSchema } = await import(
    "hyparquet"
  );
  const { compressors } = await import("hyparquet-compressors");
  const refuse = (error: unknown): never => {
    throw /^E[A-Z]+$/.test(errorCode(error)) ? error : unreadable(path, "a Parquet file", error);
  };
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file).catch(refuse);
  const names = parquetSchema(metadata)
    .children.map(({ element }) => element.name)
    .filter((name) => !PANDAS_INDEX.test(name));
  const declared = { names, totalRows: Number(metadata.num_rows) };
  yield { ...declared, rows: [], firstRow: 1 };
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const decodedBytes = Number(group.num_rows) * names.length * BYTES_PER_CELL;
    checkLimit(
      `${path}, a row group`,
      "wholeFileBytes",
      Math.max(Number(group.total_byte_size), decodedBytes),
    );
    let rows: unknown[][] = [];
    const onComplete = (read: unknown[][]): void => {
      rows = read;
    };
    await parquetRead({
      file,
      metadata,
      compressors,
      columns: names,
      rowStart,
      rowEnd,
      onComplete,
    }).catch(refuse);
    for (const records of inRecords(rows, rowStart + 1)) yield { ...declared, ...records };
    rowStart = rowEnd;
  }
}
