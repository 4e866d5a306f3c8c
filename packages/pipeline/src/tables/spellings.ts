import type { ColumnSchema, Features, Model } from "@fraudkit/core";
import { categoryKey } from "@fraudkit/data";

/** For each key, the trained category that has it, or undefined if several do. */
const spellingsByColumn = new WeakMap<ColumnSchema, Map<string, string | undefined>>();

function spellingsOf(column: ColumnSchema): Map<string, string | undefined> {
  let spellings = spellingsByColumn.get(column);
  if (spellings) return spellings;
  spellings = new Map();
  for (const category of column.categories ?? []) {
    const key = categoryKey(category);
    spellings.set(key, spellings.has(key) ? undefined : category);
  }
  spellingsByColumn.set(column, spellings);
  return spellings;
}

/** Gives `WEB` the model's spelling, `web`, unless training had both. */
export function withTrainedSpellings<Rows extends Features>({ schema }: Model, rows: Rows): Rows {
  const columns = rows.columns.map((column) => {
    const trained = column.categories && schema.find(({ name }) => name === column.name);
    if (!trained) return column;
    const spellings = spellingsOf(trained);
    const categories = column.categories?.map((text) => spellings.get(categoryKey(text)) ?? text);
    return { ...column, categories };
  });
  return { ...rows, columns };
}
