import { InputError } from "../errors.ts";
import type { Column } from "./types.ts";

/** The most categories of one column that are one-hot encoded. */
export const MOST_ONE_HOT_CATEGORIES = 1000;

/** Rows times categories, over all columns: 2 GB of values, as for a file that is held. */
const MOST_ONE_HOT_CELLS = 250_000_000;

const countOf = ({ categories = [] }: Column): number => categories.length;

/** @throws {InputError} Before allocating, if the columns are too large to one-hot encode. */
export function checkCategoryCounts(owner: string, columns: readonly Column[]): void {
  const total = columns.reduce((sum, column) => sum + countOf(column), 0);
  if (total === 0) return;
  const largest = columns.reduce((a, b) => (countOf(b) > countOf(a) ? b : a));
  if (countOf(largest) > MOST_ONE_HOT_CATEGORIES) {
    throw new InputError(
      `${owner}: column "${largest.name}" has ${countOf(largest)} categories, and the limit is ` +
        `${MOST_ONE_HOT_CATEGORIES}. If it is an id, leave it out.`,
    );
  }
  const rowCount = largest.values.length;
  if (rowCount * total > MOST_ONE_HOT_CELLS) {
    throw new InputError(
      `${owner}: ${rowCount} rows of ${total} categories are too many to one-hot encode. The ` +
        `limit is ${MOST_ONE_HOT_CELLS} for their product. Leave out "${largest.name}", which has ` +
        `${countOf(largest)}, use fewer rows, or choose a tree model.`,
    );
  }
}

function indicatorColumns({ name, categories = [], values }: Column): Column[] {
  const indicators = categories.map(() => new Float64Array(values.length));
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) indicators[values[row] | 0][row] = 1;
  }
  return categories.map((category, code) => ({
    name: `${name}=${category}`,
    kind: "integer",
    values: indicators[code],
  }));
}

/**
 * Replaces each chosen category column with one 0/1 column for each category. A gap is 0 in all.
 *
 * @throws {InputError} As {@link checkCategoryCounts} does.
 */
export function oneHotColumns(
  owner: string,
  columns: readonly Column[],
  isChosen: (column: Column, index: number) => boolean = ({ kind }) => kind === "category",
): Column[] {
  const chosen = columns.filter(isChosen);
  if (chosen.length === 0) return [...columns];
  checkCategoryCounts(owner, chosen);
  return columns.flatMap((column, index) =>
    isChosen(column, index) ? indicatorColumns(column) : column,
  );
}
