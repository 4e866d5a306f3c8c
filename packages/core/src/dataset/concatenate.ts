import { InputError } from "../errors.ts";
import { alignColumns } from "./columns.ts";
import { unionOfRows } from "./row-set.ts";
import { concatenate } from "./rows.ts";
import type { Column, ColumnSchema, Dataset } from "./types.ts";

/** The narrowest schema that holds the values of every version of a column. */
function widestSchema(versions: readonly Column[]): ColumnSchema {
  const [{ name }] = versions;
  if (versions.some(({ kind }) => kind === "category")) {
    if (!versions.every(({ kind }) => kind === "category")) {
      throw new InputError(`Column "${name}" holds text in one table and numbers in another.`);
    }
    const categories = [...new Set(versions.flatMap((version) => version.categories ?? []))];
    return { name, kind: "category", categories };
  }
  if (versions.every(({ kind }) => kind === "integer")) return { name, kind: "integer" };
  const decimals = Math.max(
    ...versions.map((version) => (version.kind === "integer" ? 0 : (version.decimals ?? Infinity))),
  );
  return { name, kind: "number", ...(Number.isFinite(decimals) && { decimals }) };
}

/**
 * Stacks datasets, matching columns by name. Rows keep their origins, and have gaps in the
 * columns that their own dataset lacks.
 */
export function concatenateDatasets(parts: readonly Dataset[]): Dataset {
  if (parts.length === 0) throw new InputError("concatenateDatasets: give at least one dataset.");
  const names = new Set(parts.flatMap((part) => part.columns.map(({ name }) => name)));
  const columns = [...names].map((name) => {
    const versions = parts.map((part) => part.columns.find((column) => column.name === name));
    const schema = widestSchema(versions.filter((version) => version !== undefined));
    const pieces = parts.map((part, index) =>
      versions[index]
        ? alignColumns(part, [schema])[0].values
        : new Float64Array(part.rowCount).fill(Number.NaN),
    );
    return { ...schema, values: concatenate(pieces) };
  });
  const sources = [
    ...new Map(
      parts.flatMap(({ origins }) => origins.sources.map((s) => [s.id, s] as const)),
    ).values(),
  ];
  const sourceIndices = parts.map(({ origins }) => {
    const moved = origins.sources.map(({ id }) => sources.findIndex((source) => source.id === id));
    return origins.source.map((index) => (index < 0 ? index : moved[index]));
  });
  const labels = concatenate(parts.map((part) => part.labels));
  return {
    rowCount: labels.length,
    columns,
    labels,
    ...(parts.some((part) => part.weights) && {
      weights: concatenate(
        parts.map((part) => part.weights ?? new Float64Array(part.rowCount).fill(1)),
      ),
    }),
    origins: {
      sources,
      source: concatenate(sourceIndices),
      row: concatenate(parts.map(({ origins }) => origins.row)),
      synthetic: concatenate(parts.map(({ origins }) => origins.synthetic)),
    },
    shapedBy: unionOfRows(...parts.map((part) => part.shapedBy)),
  };
}
