import { z } from "zod";
import { DAY } from "./durations.ts";

export const historyOptions = z.object({
  time: z.string().describe("The column of times: dates, or seconds"),
  entities: z
    .array(z.string())
    .default([])
    .describe("Columns that name a card, customer or terminal"),
  amount: z.string().optional().describe("The column of amounts"),
  labelDelay: z
    .number()
    .min(0)
    .default(7 * DAY)
    .describe("Seconds until a transaction's label is known"),
  windows: z
    .array(z.number().positive())
    .min(1)
    .overwrite((spans) => [...new Set(spans)].sort((a, b) => a - b))
    .default([DAY, 7 * DAY, 30 * DAY])
    .describe("Lengths of the windows, in seconds"),
});

export type HistoryOptions = z.input<typeof historyOptions>;
export type HistorySpec = z.output<typeof historyOptions>;

/** How far back, in seconds, a transaction's features reach. */
export function lookBack({ windows, labelDelay }: HistorySpec): number {
  return Math.max(...windows) + labelDelay;
}
