import { type Column, columnNamed, type Features, InputError } from "@fraudkit/core";
import { z } from "zod";

export const columnOptions = z.object({
  columns: z
    .array(z.string())
    .optional()
    .describe("Columns to change. By default, all those of a suitable kind"),
});

/** For each column, whether a step that works on `wanted` should change it. */
export function chosenColumns(
  owner: string,
  data: Features,
  names: readonly string[] | undefined,
  wanted: "numbers" | "categories",
): boolean[] {
  const suits = ({ kind }: Column): boolean => (kind === "category") === (wanted === "categories");
  const unsuitable = names?.find((name) => !suits(columnNamed(data, name)));
  if (unsuitable !== undefined) {
    throw new InputError(
      `${owner}: column "${unsuitable}" does not hold ${wanted}. Leave it out of "columns".`,
    );
  }
  return data.columns.map((column) => suits(column) && (names?.includes(column.name) ?? true));
}
