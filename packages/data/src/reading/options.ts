import { z } from "zod";
import type { ColumnFormat } from "../values/formats.ts";
import { TIME_UNITS } from "../values/time-units.ts";

const formatSchema = z.looseObject({
  name: z.string(),
  type: z.enum(["number", "time", "boolean", "text"]),
});

/** The options of every reader. Each is needed only where a file leaves the matter open. */
export const readOptions = z.object({
  encoding: z.string().default("utf-8").describe("Text encoding, such as windows-1252 or utf-16le"),
  delimiter: z
    .string()
    .regex(/^[^\r\n"]+$/, "expected a character other than a quote or a line break")
    .transform((text) => (["tab", "\\t"].includes(text) ? "\t" : text))
    .optional()
    .describe('What separates cells, such as ";" or "tab"'),
  decimal: z.enum([".", ","]).optional().describe("The decimal mark"),
  dateOrder: z
    .enum(["dmy", "mdy", "ymd"])
    .optional()
    .describe("Order of day, month and year in dates such as 03/04/2024"),
  header: z
    .int()
    .min(0)
    .max(10_000)
    .optional()
    .describe("The row that holds the column names, or 0 if none does"),
  sheet: z.string().optional().describe("Name of the sheet to read from a workbook"),
  missing: z.array(z.string()).default([]).describe("Further spellings of a missing value"),
  text: z.array(z.string()).default([]).describe("Columns to read as text, whatever they hold"),
  time: z
    .strictObject({ column: z.string(), unit: z.enum(TIME_UNITS) })
    .optional()
    .describe("A column of times that are written as numbers, which become seconds"),
  formats: z
    .custom<readonly ColumnFormat[]>(
      (value) => z.array(formatSchema).safeParse(value).success,
      "expected the formats of a table that was read before",
    )
    .optional()
    .describe("Read these columns only, with the names and kinds of an earlier table"),
});

export type ReadOptions = z.input<typeof readOptions>;
export type ReadSettings = z.output<typeof readOptions>;

/** Names that the caller expects the header to have. Those given by position are not in it. */
export function expectedNames({ text, formats = [] }: ReadSettings): string[] {
  return [...text, ...formats.map(({ name }) => name)].filter((name) => !/^x\d+$/.test(name));
}
