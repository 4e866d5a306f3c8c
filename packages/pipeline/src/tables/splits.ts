import { columnNamed, type Dataset, type Features, gather, InputError } from "@fraudkit/core";
import {
  formatDuration,
  rollingFolds,
  type Split,
  stratifiedFolds,
  stratifiedSplit,
  timeSplit,
} from "@fraudkit/data";
import type { TableLayout } from "../detector/state.ts";
import { spanOf } from "./time-column.ts";

/** Splits that roll forward in time, with the label delay as a gap, or else stratified ones. */
export interface Splitter {
  holdOut(data: Dataset, seed: number): Split;
  folds(data: Dataset, folds: number, seed: number): Split[];
}

/** Early periods only train, so that no fold judges a model fitted on a sliver. */
const WARM_UP = 0.4;

export function splitterFor(table: Features, { history }: Pick<TableLayout, "history">): Splitter {
  if (!history) {
    return {
      holdOut: (data, seed) => stratifiedSplit(data, { seed }),
      folds: (data, folds, seed) => stratifiedFolds(data, { folds, seed }),
    };
  }
  const gap = history.labelDelay;
  const timed = (data: Dataset): { time: Float64Array; gap: number } => {
    const time = gather(columnNamed(table, history.time).values, data.origins.row);
    if (spanOf(time) > gap) return { time, gap };
    throw new InputError(
      `The labelled rows span too short a time to validate with gaps of ${formatDuration(gap)}: about three ` +
        `times that is needed. Give more data or a shorter --label-delay. Numbers in "${history.time}" are seconds, unless --time-unit says otherwise.`,
    );
  };
  return {
    holdOut: (data) => timeSplit(data, timed(data)),
    folds: (data, folds) => rollingFolds(data, { ...timed(data), folds, warmUp: WARM_UP }),
  };
}
