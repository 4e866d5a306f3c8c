import { InputError } from "@fraudkit/core";
import type { Numbers } from "../inputs.ts";

/**
 * Holm's adjusted p-values, in the given order. Rejecting those below α keeps the chance of any
 * false rejection below α, however the tests depend on each other.
 */
export function holm(pValues: Numbers): number[] {
  const given = Array.from(pValues);
  const invalid = given.findIndex(
    (value) => !(typeof value === "number" && value >= 0 && value <= 1),
  );
  if (invalid >= 0) {
    throw new InputError(
      `holm: p-value ${invalid + 1} is ${given[invalid]}. It must be from 0 to 1.`,
    );
  }
  const adjusted = [...given];
  let highest = 0;
  const ascending = [...given.keys()].sort((a, b) => given[a] - given[b]);
  for (const [place, index] of ascending.entries()) {
    highest = Math.max(highest, (given.length - place) * given[index]);
    adjusted[index] = Math.min(1, highest);
  }
  return adjusted;
}
