import {
  alignColumns,
  type Features,
  InputError,
  parseOptions,
  type RunOptions,
  rowRange,
  schemaOf,
} from "@fraudkit/core";
import { resident, withArena } from "@fraudkit/kernels";
import { z } from "zod";
import { checkSearch, type Metric, type SearchOptions, searchSchema } from "./options.ts";
import { type Neighbors, searchTree } from "./search.ts";
import { Space } from "./space.ts";
import { growTree } from "./tree.ts";

/** Fewer queries than repay a level of the tree, so the rows are simply scanned. */
const FEW_QUERIES = 127;

const withinSchema = searchSchema.extend({
  rows: z.instanceof(Int32Array).optional().describe("The rows to find neighbours for"),
});

/** Searches the first table for `rows`, which count through all the tables. */
function searchFirstTable(
  tables: readonly Features[],
  rows: Int32Array,
  { neighbors, ...metric }: Metric & { neighbors: number },
  run: RunOptions,
): Promise<Neighbors> {
  return withArena((arena) => {
    const space = new Space(arena, tables, metric);
    const tree = growTree(arena, space, rowRange(0, tables[0].rowCount), rows.length);
    return searchTree(tree, { rows, neighbors }, run);
  });
}

/**
 * The rows of `reference` nearest to each row of `queries`, exactly. Columns are matched by name.
 * Each call builds an index, so pass all the queries at once.
 *
 * @throws {InputError} If a number is missing, or `reference` has too few rows.
 */
export async function findNeighbors(
  reference: Features,
  queries: Features,
  options: SearchOptions,
  run: RunOptions = {},
): Promise<Neighbors> {
  const settings = parseOptions("findNeighbors", searchSchema, options);
  const columns = alignColumns(queries, schemaOf(reference));
  const tables = [reference, { rowCount: queries.rowCount, columns }];
  checkSearch("findNeighbors", tables, settings.neighbors, reference.rowCount);
  const rows = rowRange(reference.rowCount, reference.rowCount + queries.rowCount);
  return searchFirstTable(tables, rows, settings, run);
}

export type NeighborSearch = (queries: Features, run?: RunOptions) => Promise<Neighbors>;

/**
 * {@link findNeighbors} for a reference that is searched again and again, and must not be edited.
 * Calls with few queries share one index.
 */
export function neighborSearch(reference: Features, options: SearchOptions): NeighborSearch {
  const name = "neighborSearch";
  const { neighbors, ...metric } = parseOptions(name, searchSchema, options);
  const { rowCount } = reference;
  const schema = schemaOf(reference);
  const withIndex = resident((arena) => {
    checkSearch(name, [reference], neighbors, rowCount);
    const space = new Space(arena, [reference], metric, FEW_QUERIES);
    return { space, tree: growTree(arena, space, rowRange(0, rowCount), FEW_QUERIES) };
  });
  return async (queries, run = {}) => {
    if (queries.rowCount > FEW_QUERIES) return findNeighbors(reference, queries, options, run);
    const table = { rowCount: queries.rowCount, columns: alignColumns(queries, schema) };
    checkSearch(name, [table], neighbors, rowCount);
    return withIndex(({ space, tree }) => {
      space.place(table, rowCount);
      const rows = rowRange(rowCount, rowCount + table.rowCount);
      return searchTree(tree, { rows, neighbors }, run);
    });
  };
}

/**
 * The nearest other rows of `data` to each of its rows, or to those in `rows`. A row is left out
 * of its own list by index, so its exact copies are found.
 *
 * @throws {InputError} If a number is missing, or `data` has too few rows.
 */
export async function findNeighborsWithin(
  data: Features,
  options: SearchOptions & { readonly rows?: Int32Array },
  run: RunOptions = {},
): Promise<Neighbors> {
  const name = "findNeighborsWithin";
  const { rows = rowRange(0, data.rowCount), ...settings } = parseOptions(
    name,
    withinSchema,
    options,
  );
  checkSearch(name, [data], settings.neighbors, data.rowCount - 1);
  const stray = rows.find((row) => row < 0 || row >= data.rowCount);
  if (stray !== undefined) {
    throw new InputError(`${name}: there is no row index ${stray} among ${data.rowCount} rows.`);
  }
  return searchFirstTable([data], rows, settings, run);
}
