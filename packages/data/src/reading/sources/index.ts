import { InputError } from "@fraudkit/core";
import { explainFileError } from "../../file-errors.ts";
import type { ReadSettings } from "../options.ts";
import { readArff } from "./arff.ts";
import { readDelimited } from "./delimited.ts";
import { readJsonLines } from "./json-lines.ts";
import { readParquet } from "./parquet.ts";
import type { Records, Source } from "./source.ts";
import { readXlsx } from "./xlsx.ts";

function sourceFor(path: string, settings: ReadSettings): Source {
  if (/\.(zip|xls|ods|numbers|7z|bz2|xz|zst|tar|tar\.gz|xlsx\.gz|parquet\.gz)$/i.test(path)) {
    throw new InputError(`${path}: this format is not read. Unpack it, or save it as CSV or xlsx.`);
  }
  if (/\.xls[xm]$/i.test(path)) return readXlsx;
  if (/\.(parquet|pq)$/i.test(path)) return readParquet;
  if (/\.(jsonl|ndjson|json)(\.gz)?$/i.test(path)) return readJsonLines;
  if (/\.(arff|dat)(\.gz)?$/i.test(path) && settings.delimiter === undefined) return readArff;
  return readDelimited;
}

/** A file's rows as text, in the format that its name implies. */
export async function* readRecords(path: string, settings: ReadSettings): AsyncGenerator<Records> {
  try {
    yield* sourceFor(path, settings)(path, settings);
  } catch (error) {
    throw explainFileError(error, path, "read");
  }
}
