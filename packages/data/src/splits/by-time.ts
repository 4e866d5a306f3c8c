import {
  classCounts,
  columnNamed,
  type Dataset,
  gather,
  InputError,
  parseOptions,
  rowRange,
  rowsWhere,
} from "@fraudkit/core";
import { z } from "zod";
import { foldsOption, type Split, splitAt, testFractionOption } from "./split.ts";

const sharedOptions = z.object({
  time: z
    .union([
      z.string(),
      z.custom<ArrayLike<number>>((value) => Array.isArray(value) || ArrayBuffer.isView(value)),
    ])
    .optional()
    .describe("A column's name, or one time for each row. Without it, row order is time"),
  gap: z
    .number()
    .min(0)
    .default(0)
    .describe("Time left unused before the test rows, such as the delay of labels"),
  window: z.number().gt(0).optional().describe("Longest span of time to train on"),
});
const splitOptions = sharedOptions.extend({ testFraction: testFractionOption });
const foldOptions = sharedOptions.extend({
  folds: foldsOption,
  warmUp: z
    .number()
    .gt(0)
    .lt(1)
    .optional()
    .describe("Share of the rows that come before the first test period. By default, one period's"),
});

export type TimeSplitOptions = z.input<typeof splitOptions>;
export type RollingFoldOptions = z.input<typeof foldOptions>;

function timesOf(owner: string, data: Dataset, time?: string | ArrayLike<number>): Float64Array {
  if (typeof time === "string" && columnNamed(data, time).kind === "category") {
    throw new InputError(`${owner}: column "${time}" holds text, not times.`);
  }
  const times =
    typeof time === "string"
      ? columnNamed(data, time).values
      : Float64Array.from(time ?? rowRange(0, data.rowCount));
  if (times.length !== data.rowCount) {
    throw new InputError(`${owner}: there are ${times.length} times for ${data.rowCount} rows.`);
  }
  const row = times.findIndex((value) => !Number.isFinite(value));
  if (row >= 0) throw new InputError(`${owner}: row ${row + 1} has no time. Fill or remove it.`);
  return times;
}

/**
 * One split for each pair of consecutive `cuts`. They are shares of the rows in time order, not
 * counting those within `lead` of the first time.
 */
function splitsAt(
  owner: string,
  data: Dataset,
  cuts: readonly number[],
  lead: number,
  { time, gap, window = Infinity }: z.output<typeof sharedOptions>,
): Split[] {
  if (rowsWhere(data.origins.synthetic, 1).length > 0) {
    throw new InputError(`${owner}: synthetic rows have no time. Split first, and then resample.`);
  }
  const times = timesOf(owner, data, time);
  const order = rowRange(0, data.rowCount).sort((a, b) => times[a] - times[b] || a - b);
  const between = (start: number, end: number): Int32Array =>
    order.filter((row) => times[row] >= start && times[row] < end);
  const counted = between(times[order[0]] + lead, Infinity);
  // Cutting at times, not at positions, keeps simultaneous rows on one side.
  const edges = cuts.map((share) => times[counted[Math.round(share * counted.length)]] ?? Infinity);
  return edges.slice(1).map((end, fold) => {
    const start = edges[fold];
    const sides = {
      training: between(start - gap - window, start - gap),
      test: between(start, end),
    };
    for (const [side, rows] of Object.entries(sides)) {
      const { legitimate, fraud } = classCounts({ labels: gather(data.labels, rows) });
      if (legitimate > 0 && fraud > 0) continue;
      const isRolling = edges.length > 2;
      throw new InputError(
        `${owner}: the ${side} period${isRolling ? ` of fold ${fold + 1}` : ""} has ${fraud} fraud ` +
          `and ${legitimate} legitimate rows, and needs both. Use ` +
          `${isRolling ? "fewer folds" : "another test fraction"}, a shorter gap or more data.`,
      );
    }
    return splitAt(data, sides.training, sides.test);
  });
}

/**
 * Tests on the latest rows, and trains on those more than `gap` before them. Both sides are in
 * time order.
 *
 * @throws {InputError} If a time is missing, or a side lacks a class.
 */
export function timeSplit(data: Dataset, given?: TimeSplitOptions): Split {
  const options = parseOptions("timeSplit", splitOptions, given);
  return splitsAt("timeSplit", data, [1 - options.testFraction, 1], 0, options)[0];
}

/**
 * After one `gap` and a warm-up, cuts the rows into periods of equal size. Each fold tests on one
 * period, and trains on the rows more than `gap` before it.
 *
 * @throws {InputError} If a time is missing, or a side of some fold lacks a class.
 */
export function rollingFolds(data: Dataset, given?: RollingFoldOptions): Split[] {
  const options = parseOptions("rollingFolds", foldOptions, given);
  const { folds, gap, warmUp = 1 / (folds + 1) } = options;
  const cuts = Array.from(
    { length: folds + 1 },
    (_, fold) => warmUp + ((1 - warmUp) * fold) / folds,
  );
  return splitsAt("rollingFolds", data, cuts, gap, options);
}
