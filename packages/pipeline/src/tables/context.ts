import { columnNamed, type Features, gather } from "@fraudkit/core";
import type { TableLayout } from "../detector/state.ts";

/** What figures and thresholds need to know about rows, beside their labels and scores. */
export interface RowContext {
  readonly times?: Float64Array;
  /** The money at stake: refunds and gaps count as none. */
  readonly stakes?: Float64Array;
  /** Codes of the first entity. */
  readonly cards?: Float64Array;
}

export function contextOf(
  table: Features,
  { history, amount }: TableLayout,
  rows: Int32Array,
): RowContext {
  const values = (name?: string): Float64Array | undefined =>
    name === undefined ? undefined : gather(columnNamed(table, name).values, rows);
  return {
    times: values(history?.time),
    stakes: values(amount)?.map((value) => (value > 0 ? value : 0)),
    cards: values(history?.entities[0]),
  };
}
