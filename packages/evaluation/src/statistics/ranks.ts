import { countBelow } from "@fraudkit/core";
import type { Numbers } from "../inputs.ts";

/** Ranks from 1 for the smallest value. Tied values share the mean of their ranks. */
export function midranks(values: Numbers): Float64Array {
  const sorted = Float64Array.from(values).sort();
  const lastOfTie = new Int32Array(sorted.length);
  for (let i = sorted.length - 1; i >= 0; i--) {
    lastOfTie[i] = sorted[i + 1] === sorted[i] ? lastOfTie[i + 1] : i;
  }
  return Float64Array.from(values, (value) => {
    const first = countBelow(sorted, value);
    return (first + lastOfTie[first]) / 2 + 1;
  });
}
