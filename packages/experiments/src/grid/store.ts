import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { writeAtomically } from "@fraudkit/data";

const CHECKSUM_BYTES = 20;

function checksum(bytes: Uint8Array): Buffer {
  return createHash("sha1").update(bytes).digest();
}

/** A file name that stands for a JSON value. */
export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

export async function writeEntry(path: string, bytes: Buffer): Promise<void> {
  await writeAtomically(path, [bytes, checksum(bytes)]);
}

/** A missing or damaged entry reads as `undefined`, and its work is done again. */
export async function readEntry(path: string): Promise<Buffer | undefined> {
  const stored = await readFile(path).catch(() => Buffer.alloc(0));
  const bytes = stored.subarray(0, -CHECKSUM_BYTES);
  return checksum(bytes).equals(stored.subarray(-CHECKSUM_BYTES)) ? bytes : undefined;
}
