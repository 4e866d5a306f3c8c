import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { checkpoint, InputError, type RunOptions } from "@fraudkit/core";
import { errorCode } from "../../file-errors.ts";

/** Small chunks let a chunk's cells die young, which is what keeps reading fast. */
export const CHUNK_BYTES = 2 ** 16;
/** Each read waits for another thread, so reads are larger than chunks. */
const READ_BYTES = 2 ** 19;

function undecodable(path: string, encoding: string): InputError {
  return new InputError(
    `${path} is not ${encoding} text. Name its encoding with --encoding (windows-1252 and ` +
      "utf-16le are common), or save it as UTF-8. If it is compressed or a workbook, its name " +
      "must end in .gz, .xlsx or .parquet.",
  );
}

function explain(error: unknown, path: string, encoding: string): unknown {
  const code = errorCode(error);
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return undecodable(path, encoding);
  if (code === "ERR_ENCODING_NOT_SUPPORTED") {
    return new InputError(
      `--encoding: "${encoding}" is not known. Try utf-8, windows-1252 or utf-16le.`,
    );
  }
  return error;
}

export function isGzipped(path: string): boolean {
  return /\.gz$/i.test(path);
}

/** A file's bytes in chunks, unzipped if its name ends in `.gz`. */
async function* byteChunks(path: string): AsyncGenerator<Buffer> {
  const file = createReadStream(path, { highWaterMark: READ_BYTES });
  try {
    // An error in either stream reaches whoever reads them, so the callback has nothing to do.
    const reads: AsyncIterable<Buffer> = isGzipped(path)
      ? pipeline(file, createGunzip({ chunkSize: READ_BYTES }), () => {})
      : file;
    for await (const bytes of reads) {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
        yield bytes.subarray(at, at + CHUNK_BYTES);
    }
  } catch (error) {
    if (!errorCode(error).startsWith("Z_")) throw error;
    throw new InputError(`${path} is cut short, or is not a gzip file. Get a new copy of it.`);
  }
}

/** The number of lines so far, after each chunk of a file. */
export async function* lineCounts(path: string, run: RunOptions): AsyncGenerator<number> {
  let lines = 0;
  for await (const bytes of byteChunks(path)) {
    await checkpoint(run);
    const text = bytes.toString("latin1");
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
    yield lines;
  }
}

/**
 * A file's text in chunks, without a byte-order mark. Every line ends in LF or CRLF: the parser
 * takes one line ending for a whole file, so a CR on its own is given as LF.
 */
export async function* decodedChunks(path: string, encoding: string): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    let held = "";
    for await (const chunk of byteChunks(path)) {
      const text = held + decoder.decode(chunk, { stream: true });
      if (text.includes("\0")) throw undecodable(path, encoding);
      held = text.endsWith("\r") ? "\r" : "";
      if (text === held) continue;
      if (!text.includes("\r")) yield text;
      else yield text.slice(0, text.length - held.length).replace(/\r(?!\n)/g, "\n");
    }
    decoder.decode();
  } catch (error) {
    throw explain(error, path, encoding);
  }
}
