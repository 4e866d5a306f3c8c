import { join } from "node:path";
import { InputError, type RunOptions } from "@fraudkit/core";
import { checkLimit } from "../reading/limits.ts";
import { unzipEntries } from "../unzip.ts";
import { writeAtomically } from "../writing/atomic.ts";
import { fileChecksum, readContents } from "./contents.ts";
import { catalogue, type DatasetName } from "./entries.ts";

const LONGEST_SILENCE_MS = 30_000;

/** The body at `url`, or undefined if the server has no such file. */
async function fetchBytes(url: string, run: RunOptions): Promise<Buffer | undefined> {
  const controller = new AbortController();
  const stop = (): void => controller.abort(new Error("the server stopped answering"));
  const timer = setTimeout(stop, LONGEST_SILENCE_MS);
  run.signal?.addEventListener("abort", stop);
  try {
    run.signal?.throwIfAborted();
    const response = await fetch(url, { signal: controller.signal });
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const stated = Number(response.headers.get("content-length"));
    checkLimit("the download", "wholeFileBytes", stated);
    const chunks: Uint8Array[] = [];
    let done = 0;
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      chunks.push(chunk);
      done += chunk.length;
      checkLimit("the download", "wholeFileBytes", done);
      run.onProgress?.({ stage: "download", done, total: Math.max(stated, done) });
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
    run.signal?.removeEventListener("abort", stop);
    controller.abort();
  }
}

async function fromPublisher(name: DatasetName, folder: string, run: RunOptions): Promise<string> {
  const { file, download } = catalogue[name];
  const body = await fetchBytes(download.url, run);
  const isWanted = (entry: string): boolean => entry.split("/").at(-1) === file;
  const [bytes] =
    body && download.zipped
      ? Object.values(await unzipEntries("the download", body, isWanted))
      : [body];
  if (!bytes) throw new Error(`it has no ${file}`);
  const path = join(folder, file);
  await writeAtomically(path, bytes, async (draft) => {
    const isIntact = download.sha256
      ? (await fileChecksum(draft)) === download.sha256
      : (await readContents(name, draft, run)).coverage === "whole";
    if (!isIntact) throw new Error("what arrived is not the published file");
  });
  return path;
}

/** A mirror is laid out like the data folder and, like it, may hold a subset. */
async function fromMirror(
  name: DatasetName,
  folder: string,
  mirror: string,
  run: RunOptions,
): Promise<string> {
  const { file } = catalogue[name];
  for (const candidate of [file, `${file}.gz`]) {
    const bytes = await fetchBytes(`${mirror.replace(/\/$/, "")}/${name}/${candidate}`, run);
    if (!bytes) continue;
    const path = join(folder, candidate);
    await writeAtomically(path, bytes, async (draft) => {
      await readContents(name, draft, run).catch((error: Error) => {
        throw new Error(
          `what arrived is not this dataset: ${error.message.replaceAll(draft, candidate)}`,
        );
      });
    });
    return path;
  }
  throw new Error(`it has no ${name}/${file}`);
}

export function placingAdvice(name: DatasetName, folder: string): string {
  const { file, page } = catalogue[name];
  return `Get ${file} from ${page} and put it at ${join(folder, file)}.`;
}

/**
 * Downloads a dataset into `folder`, where it appears only once it has passed its checks.
 *
 * @throws {InputError} Saying how to place the file by hand.
 */
export async function downloadDataset(
  name: DatasetName,
  folder: string,
  mirror: string | undefined,
  run: RunOptions,
): Promise<string> {
  const address = mirror ?? catalogue[name].download.url;
  run.onNotice?.(`Downloading ${name} from ${address}`);
  try {
    return await (mirror
      ? fromMirror(name, folder, mirror, run)
      : fromPublisher(name, folder, run));
  } catch (error) {
    run.signal?.throwIfAborted();
    const { message, cause } = error as Error;
    const reason =
      (error instanceof TypeError && cause instanceof Error && cause.message) || message;
    throw new InputError(
      `Could not download ${name} from ${address} (${reason.replace(/\.$/, "")}). ${placingAdvice(name, folder)}`,
      { cause: error },
    );
  }
}
