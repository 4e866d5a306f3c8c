import {
  concatenate,
  type Dataset,
  gather,
  parseOptions,
  type RunOptions,
  rowRange,
  rowsWhere,
} from "@fraudkit/core";
import { type Arena, withArena } from "@fraudkit/kernels";
import { z } from "zod";
import { checkSearch, type SearchOptions, searchSchema } from "./options.ts";
import { type Neighbors, NO_ROW, searchTree } from "./search.ts";
import { Space } from "./space.ts";
import { growTree, type Tree } from "./tree.ts";

export interface BorderRows extends Neighbors {
  /** In ascending order. They are the queries of `indices` and `distances`. */
  readonly rows: Int32Array;
}

const borderSchema = searchSchema.extend({
  label: z.literal([0, 1]).optional().describe("The class whose rows are examined"),
});

interface Screening {
  readonly arena: Arena;
  readonly space: Space;
  readonly tree: Tree;
  readonly labels: Uint8Array;
  readonly neighbors: number;
}

/**
 * Any `neighbors` rows near a row bound the distance to its true neighbours. If the other class
 * has nothing within that bound, the row is not on the border, and needs no full search.
 */
async function suspectsIn(
  label: number,
  screening: Screening,
  run: RunOptions,
): Promise<Int32Array> {
  const { arena, space, tree, labels, neighbors } = screening;
  const rows = rowsWhere(labels, label);
  const others = rowsWhere(labels, 1 - label);
  if (others.length === 0) return others;
  // Screening a small class would cost more than searching for all of it.
  if (rows.length < others.length / 8) return rows;
  const { distances } = await searchTree(tree, { rows, neighbors, homeOnly: true }, run);
  const radii = new Float64Array(rows.length).map((_, i) => distances[(i + 1) * neighbors - 1]);
  const otherTree = growTree(arena, space, others, rows.length);
  const { indices } = await searchTree(otherTree, { rows, neighbors: 1, radii }, run);
  return rows.filter((_, query) => indices[query] !== NO_ROW);
}

function keepMixed(labels: Uint8Array, rows: Int32Array, found: Neighbors): BorderRows {
  const { neighbors, indices, distances } = found;
  const isMixed = new Uint8Array(rows.length);
  for (let i = 0; i < indices.length; i++) {
    const query = Math.floor(i / neighbors);
    isMixed[query] |= labels[indices[i]] ^ labels[rows[query]];
  }
  const places = rowRange(0, indices.length).filter((i) => isMixed[Math.floor(i / neighbors)]);
  return {
    rows: rows.filter((_, query) => isMixed[query]),
    neighbors,
    indices: gather(indices, places),
    distances: gather(distances, places),
  };
}

/**
 * The rows that have the other class among their nearest neighbours, with those neighbours. The
 * answer is that of a full search, at a fraction of the cost. `label` limits it to one class.
 *
 * @throws {InputError} If a number is missing, or `data` has too few rows.
 */
export async function findBorderRows(
  data: Dataset,
  options: SearchOptions & { readonly label?: 0 | 1 },
  run: RunOptions = {},
): Promise<BorderRows> {
  const { label, neighbors, ...metric } = parseOptions("findBorderRows", borderSchema, options);
  const { labels, rowCount } = data;
  checkSearch("findBorderRows", [data], neighbors, rowCount - 1);
  return withArena(async (arena) => {
    const space = new Space(arena, [data], metric);
    const queryCount = label === undefined ? rowCount : rowsWhere(labels, label).length;
    const tree = growTree(arena, space, rowRange(0, rowCount), queryCount);
    const suspects: Int32Array[] = [];
    for (const examined of label === undefined ? [0, 1] : [label]) {
      suspects.push(await suspectsIn(examined, { arena, space, tree, labels, neighbors }, run));
    }
    const rows = concatenate(suspects).sort();
    return keepMixed(labels, rows, await searchTree(tree, { rows, neighbors }, run));
  });
}
