import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { type ClassCounts, classCounts, type Dataset, type RunOptions } from "@fraudkit/core";
import { explainFileError } from "../file-errors.ts";
import { findColumn, readTable } from "../reading/table.ts";
import { toDataset } from "../to-dataset.ts";
import { catalogue, type DatasetName } from "./entries.ts";

/** `other` has more rows of a class than the original, as a file padded for timing does. */
export type Coverage = "whole" | "subset" | "other";

export interface DatasetContents {
  readonly data: Dataset;
  readonly coverage: Coverage;
  readonly counts: ClassCounts;
  readonly wholeCounts: ClassCounts;
}

/** The SHA-256 of a file's bytes, in hexadecimal. */
export async function fileChecksum(path: string): Promise<string> {
  const hash = createHash("sha256");
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 }))
      hash.update(chunk);
  } catch (error) {
    throw explainFileError(error, path, "read");
  }
  return hash.digest("hex");
}

function coverageOf(counts: ClassCounts, whole: ClassCounts): Coverage {
  if (counts.fraud > whole.fraud || counts.legitimate > whole.legitimate) return "other";
  return counts.fraud === whole.fraud && counts.legitimate === whole.legitimate
    ? "whole"
    : "subset";
}

/** @throws {InputError} If the file lacks one of the dataset's columns, or one of its classes. */
export async function readContents(
  name: DatasetName,
  path: string,
  { signal }: RunOptions,
): Promise<DatasetContents> {
  const { label, features, wholeCounts } = catalogue[name];
  const table = await readTable(path, { text: [label] }, { signal });
  const wanted = [...features, label].map((column) => ({
    column,
    found: findColumn(table, column),
  }));
  const columns = wanted.map(({ column, found }) => ({ ...found, name: column }));
  const formats = wanted.map(({ found }) => table.formats[table.columns.indexOf(found)]);
  const data = toDataset({ ...table, columns, formats }, { label, name });
  const counts = classCounts(data);
  return { data, coverage: coverageOf(counts, wholeCounts), counts, wholeCounts };
}
