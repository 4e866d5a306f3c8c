import { InputError } from "@fraudkit/core";
import { checkLimit } from "./reading/limits.ts";

/**
 * The contents of the wanted entries of a zip archive.
 *
 * @throws {InputError} If it is damaged, or all its entries together are too large to unzip.
 */
export async function unzipEntries(
  where: string,
  archive: Uint8Array,
  isWanted: (name: string) => boolean,
): Promise<Uint8Array[]> {
  const { unzipSync } = await import("fflate");
  let size = 0;
  try {
    const entries = unzipSync(archive, {
      filter({ name, originalSize }) {
        size += originalSize;
        checkLimit(where, "wholeFileBytes", size);
        return isWanted(name);
      },
    });
    return Object.values(entries);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${where} is damaged, encrypted or in another format. Get a new copy of it.`,
      { cause: error },
    );
  }
}
