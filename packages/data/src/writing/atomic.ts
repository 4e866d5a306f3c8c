import { randomUUID } from "node:crypto";
import {
  access,
  constants,
  mkdir,
  open,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { InputError } from "@fraudkit/core";
import { errorCode, explainFileError } from "../file-errors.ts";

type Piece = string | Uint8Array;
export type FileContent = Piece | Iterable<Piece> | AsyncIterable<Piece>;

type Check = (draftPath: string) => Promise<void>;

async function replaceFile(
  path: string,
  content: FileContent,
  check?: Check,
  mode?: number,
): Promise<void> {
  const temporary = join(dirname(path), `.${randomUUID().slice(0, 8)}.partial.${basename(path)}`);
  await mkdir(dirname(path), { recursive: true });
  const file = await open(temporary, "wx", mode);
  try {
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await check?.(temporary);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/**
 * Writes a whole file or nothing: after any failure, `path` holds what it held before. Missing
 * folders are made, and a file that is replaced keeps its permissions. `check` may inspect
 * the complete draft, and throw to reject it.
 */
export async function writeAtomically(
  path: string,
  content: FileContent,
  check?: Check,
): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (!existing) await replaceFile(path, content, check);
    else if (existing.isFile())
      await replaceFile(await realpath(path), content, check, existing.mode);
    // A pipe or a device cannot be replaced, only written to.
    else await writeFile(path, content);
  } catch (error) {
    throw explainFileError(error, path, "write");
  }
}

async function checkNearestFolder(path: string): Promise<void> {
  const folder = dirname(path);
  await access(`${folder}${sep}`, constants.W_OK).catch((error) => {
    if (errorCode(error) !== "ENOENT" || folder === path) throw error;
    return checkNearestFolder(folder);
  });
}

/**
 * Finds out before long work, and not after it, that its result cannot be saved.
 *
 * @throws {InputError} If `path` is a folder, or is in one that cannot be written to.
 */
export async function checkWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing?.isDirectory()) throw Object.assign(new Error(path), { code: "EISDIR" });
    if (!existing || existing.isFile()) await checkNearestFolder(path);
  } catch (error) {
    throw explainFileError(error, path, "write");
  }
}

/** @throws {InputError} If `output` is one of the `inputs`, under any name or link. */
export async function checkNotInput(output: string, inputs: readonly string[]): Promise<void> {
  const [target, ...sources] = await Promise.all(
    [output, ...inputs].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  if (!target?.isFile()) return;
  const index = sources.findIndex(
    (source) => source?.dev === target.dev && source.ino === target.ino,
  );
  if (index >= 0) {
    throw new InputError(
      `Writing ${output} would overwrite the input ${inputs[index]}. Choose another name for it.`,
    );
  }
}
