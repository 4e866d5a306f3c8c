import { type Features, randomStream } from "@fraudkit/core";

/** `rows` with a tenth of their cells made gaps. */
export function withHiddenCells<Rows extends Features>(rows: Rows): Rows {
  const random = randomStream(1, "hidden cells");
  const hide = (value: number): number => (random.uniform() < 0.1 ? Number.NaN : value);
  return {
    ...rows,
    columns: rows.columns.map((column) => ({ ...column, values: column.values.map(hide) })),
  };
}
