import { type Dataset, InputError, rowRange, suggestName } from "@fraudkit/core";

/**
 * The rows of stacked datasets (see core's `concatenateDatasets`) that came from one source.
 *
 * @throws {InputError} If no source has that name.
 */
export function rowsFromSource({ rowCount, origins }: Dataset, name: string): Int32Array {
  const names = origins.sources.map((source) => source.name);
  if (!names.includes(name)) {
    throw new InputError(`No rows come from "${name}". ${suggestName(name, names)}`);
  }
  return rowRange(0, rowCount).filter((row) => names[origins.source[row]] === name);
}
