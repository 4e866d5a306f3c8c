import { createFeatures, type Features, parseOptions } from "@fraudkit/core";
import { z } from "zod";

const windowOptions = z.object({
  steps: z.int().min(1).max(1000).describe("Transactions in each window, the row's own included"),
});

/**
 * Gives each row the columns of the `steps - 1` rows before it, oldest first, named as `Amount[-2]`,
 * and then its own. Labels are not copied, and the first row stands in for those before it.
 *
 * The rows must be in time order, and should be split by time afterwards: in a random split, the
 * windows of training rows would hold test rows. Each row then carries its past, so any subset
 * can be scored.
 *
 * @example
 * const { train, test } = timeSplit(transactionWindows(data, { steps: 10 }));
 * const model = await lstm({ steps: 10, classWeights: "balanced" }).fit(train);
 */
export function transactionWindows<Rows extends Features>(
  data: Rows,
  options: z.input<typeof windowOptions>,
): Rows {
  const { steps } = parseOptions("transactionWindows", windowOptions, options);
  const { rowCount } = data;
  const padded = data.columns.map(({ values }) => {
    const longer = new Float64Array(steps - 1 + rowCount).fill(values[0], 0, steps - 1);
    longer.set(values, steps - 1);
    return longer;
  });
  const earlier = Array.from({ length: steps - 1 }, (_, step) =>
    data.columns.map((column, index) => ({
      ...column,
      name: `${column.name}[${step + 1 - steps}]`,
      values: padded[index].subarray(step, step + rowCount),
    })),
  );
  return { ...data, ...createFeatures([...earlier.flat(), ...data.columns], rowCount) };
}
