import { deriveSeed, InputError, parseOptions, type Transformer } from "@fraudkit/core";
import { z } from "zod";

const options = z.object({
  draws: z.int().min(2).max(1000).default(5).describe("Completed tables to make"),
  donors: z.int().min(1).max(1000).default(5).describe("Rows that each number is drawn from"),
});

/**
 * One imputer for each draw. Each is like `imputer`, but has its own seed and fills gaps with
 * random plausible values. Analyse every completed table, and combine with `poolByRubin`.
 *
 * @throws {InputError} If `imputer` cannot make draws.
 */
export function multipleImputation<Imputer extends Transformer>(
  imputer: Imputer,
  given?: z.input<typeof options>,
): Imputer[] {
  const { draws, donors } = parseOptions("multipleImputation", options, given);
  if (!("donors" in imputer.options)) {
    throw new InputError(
      `multipleImputation: ${imputer.descriptor.name} always gives the same values. Use the ` +
        "CART, boosting or forest imputer.",
    );
  }
  return Array.from({ length: draws }, (_, draw) => {
    const seed = deriveSeed(imputer.options.seed as number, "draw", draw);
    return imputer.descriptor.create({ ...imputer.options, donors, seed }) as Imputer;
  });
}
