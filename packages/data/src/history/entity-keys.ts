import { type Column, deriveSeed } from "@fraudkit/core";

export interface EntityRows {
  /** The entity's id as text, so that 596 in a record and "596" in a file are the same card. */
  readonly key: string;
  readonly rows: readonly number[];
}

/** Rows without an entity belong to no group. */
export function groupByEntity({ values, categories }: Column): EntityRows[] {
  const groups = new Map<number, number[]>();
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    const rows = groups.get(values[row]);
    if (rows) rows.push(row);
    else groups.set(values[row], [row]);
  }
  return Array.from(groups, ([value, rows]) => ({
    key: categories?.[value] ?? String(value),
    rows,
  }));
}

/** For each row, a hash of all its entities. */
export function transactionIdentities(
  entities: readonly (readonly EntityRows[])[],
  rowCount: number,
): Float64Array {
  const identities = new Float64Array(rowCount);
  entities.forEach((groups, entity) => {
    for (const { key, rows } of groups) {
      const hash = deriveSeed(entity, key);
      for (const row of rows) identities[row] += hash;
    }
  });
  return identities;
}
