import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, parseOptions, type RunOptions } from "@fraudkit/core";
import { z } from "zod";
import { type DatasetContents, fileChecksum, readContents } from "./contents.ts";
import { downloadDataset, placingAdvice } from "./download.ts";
import { type DatasetName, entryNamed } from "./entries.ts";

const findOptions = z.object({
  folder: z.string().default("data").describe("Holds one folder for each dataset"),
  download: z.boolean().default(true).describe("Download a dataset that is not there"),
  mirror: z
    .string()
    .optional()
    .describe("Address to download from instead of the publisher. By default, FRAUDKIT_MIRROR"),
});

export type FindOptions = z.input<typeof findOptions>;

export interface DatasetFile {
  readonly name: DatasetName;
  readonly path: string;
  readonly sha256: string;
}

export interface LoadedDataset extends DatasetFile, DatasetContents {}

/**
 * Finds a dataset's file in `folder`, or downloads it there.
 *
 * @throws {InputError} Saying where to get the file and where to put it, if it cannot be had.
 */
export async function findDataset(
  name: DatasetName,
  options?: FindOptions,
  run: RunOptions = {},
): Promise<DatasetFile> {
  const { folder, download, mirror } = parseOptions("findDataset", findOptions, options);
  const home = join(folder, name);
  const plain = join(home, entryNamed(name).file);
  const present = [plain, `${plain}.gz`].find((candidate) => existsSync(candidate));
  if (!present && !download) {
    throw new InputError(`The dataset ${name} is not in ${folder}. ${placingAdvice(name, home)}`);
  }
  const path =
    present ??
    (await downloadDataset(name, home, mirror || process.env.FRAUDKIT_MIRROR || undefined, run));
  return { name, path, sha256: await fileChecksum(path) };
}

/** Reads what {@link findDataset} finds, without id columns, and says whether it is complete. */
export async function loadDataset(
  name: DatasetName,
  options?: FindOptions,
  run: RunOptions = {},
): Promise<LoadedDataset> {
  const file = await findDataset(name, options, run);
  return { ...file, ...(await readContents(name, file.path, run)) };
}
