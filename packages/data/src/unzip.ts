import { InputError } from "@fraudkit/core";
import { checkLimit } from "./reading/limits.ts";

/**
 * The contents of the wanted entries of a zip archive, by name.
 *
 * @throws {InputError} If it is damaged, or all its entries together are too large to unzip.
 */
export async function unzipEntries(
  where: string,
  archive: Uint8Array,
  isWanted: (name: string) => boolean,
): Promise<Record<string, Uint8Array>> {
  const { unzipSync } = await import("fflate");
  let size = 0;
  try {
    return unzipSync(archive, {
      filter({ name, originalSize }) {
        size += originalSize;
        checkLimit(where, "wholeFileBytes", size);
        return isWanted(name);
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${where} is damaged, encrypted or in another format. Get a new copy of it.`,
      { cause: error },
    );
  }
}
