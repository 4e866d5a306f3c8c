import type { Problem, Standing } from "./problem.ts";

/** Rows that may join at once, while few support the solution. */
const FIRST_INTAKE = 1024;
const LEAST_INTAKE = 32;
const SAMPLED_ROWS = 512;

/** Rows at a bound that can only rise, or only fall, each with its wish to move. */
interface Side {
  readonly places: Int32Array;
  readonly urges: Float64Array;
  count: number;
  violators: number;
}

/** Flags about `quota` of the side's keenest rows, and always the keenest of all. */
function admit({ places, urges, count }: Side, quota: number, isActive: Uint8Array): void {
  if (count <= quota) {
    for (let i = 0; i < count; i++) isActive[places[i]] = 1;
    return;
  }
  const step = Math.max(1, Math.min(Math.floor(count / SAMPLED_ROWS), quota >> 4));
  const sample = new Float64Array(Math.floor(count / step));
  for (let i = 0; i < sample.length; i++) sample[i] = urges[i * step];
  const cutoff = sample.sort()[sample.length - Math.ceil(quota / step)] ?? -Infinity;
  let ties = quota;
  for (let i = 0; i < count; i++) {
    if (urges[i] > cutoff || (urges[i] === cutoff && ties-- > 0)) isActive[places[i]] = 1;
  }
}

/**
 * Flags the rows worth optimising next: the free ones, those that violate optimality most, and
 * some that are close to doing so. The worst pair is always among them.
 */
export function chooseActive(problem: Problem, { bias, free, supporting }: Standing): Uint8Array {
  const { rows, coefficients, lows, highs, gradients } = problem;
  const isActive = new Uint8Array(rows.length);
  const emptySide = (): Side => ({
    places: new Int32Array(rows.length),
    urges: new Float64Array(rows.length),
    count: 0,
    violators: 0,
  });
  const [risers, fallers] = [emptySide(), emptySide()];
  for (let i = 0; i < rows.length; i++) {
    const canRise = coefficients[i] < highs[i];
    if (canRise === coefficients[i] > lows[i]) {
      isActive[i] = Number(canRise);
      continue;
    }
    const side = canRise ? risers : fallers;
    const urge = canRise ? gradients[i] - bias : bias - gradients[i];
    side.places[side.count] = i;
    side.urges[side.count++] = urge;
    if (urge > 0) side.violators++;
  }
  for (const side of [risers, fallers]) {
    const wanted = 2 * side.violators + (free >> 2) + LEAST_INTAKE;
    admit(side, Math.min(wanted, Math.max(FIRST_INTAKE, supporting)), isActive);
  }
  return isActive;
}
