import { parseOptions, randomStream, seedOption } from "@fraudkit/core";
import { z } from "zod";
import { budgetOption, concurrencyOption, type Search, searchWith } from "./search.ts";

const randomOptions = z.object({
  budget: budgetOption,
  concurrency: concurrencyOption,
  seed: seedOption,
});

/** Tries settings drawn uniformly from the space. */
export function randomSearch(options?: z.input<typeof randomOptions>): Search {
  const { budget, concurrency, seed } = parseOptions("randomSearch", randomOptions, options);
  return searchWith(
    {
      budget: () => budget,
      explore(dimensions, evaluate) {
        const random = randomStream(seed, "random search");
        return evaluate(
          Array.from({ length: budget }, () => dimensions.map(() => random.uniform())),
        );
      },
    },
    concurrency,
  );
}
