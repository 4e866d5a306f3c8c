import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "@fraudkit/core";
import { errorCode } from "../../file-errors.ts";

/** Small chunks let a chunk's cells die young, which is what keeps reading fast. */
export const CHUNK_BYTES = 2 ** 16;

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
  if (!code.startsWith("Z_")) return error;
  return new InputError(`${path} is cut short, or is not a gzip file. Get a new copy of it.`);
}

/**
 * A file's text in chunks, unzipped if its name ends in `.gz`, without a byte-order mark. Every
 * line ends in LF or CRLF, since a CR on its own is given as LF.
 */
export async function* decodedChunks(path: string, encoding: string): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
    // An error in either stream reaches the loop below, so the callback has nothing to do.
    const bytes = /\.gz$/i.test(path)
      ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
      : file;
    let held = "";
    for await (const chunk of bytes) {
      const text = held + decoder.decode(chunk, { stream: true });
      if (text.includes("\0")) throw undecodable(path, encoding);
      held = text.endsWith("\r") ? "\r" : "";
      if (text !== held) yield text.slice(0, text.length - held.length).replace(/\r(?!\n)/g, "\n");
    }
    decoder.decode();
  } catch (error) {
    throw explain(error, path, encoding);
  }
}
