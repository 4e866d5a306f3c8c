import { InputError } from "@fraudkit/core";

export interface Choice<Value = unknown> {
  readonly kind: "choice";
  readonly values: readonly Value[];
}

export interface Range {
  readonly kind: "continuous" | "logarithmic" | "integer";
  readonly min: number;
  readonly max: number;
  /** How many evenly spaced values a grid search tries. @default 3 */
  readonly steps?: number;
}

export type Dimension = Choice | Range;

/** The settings to search, by name. */
export type Space = Readonly<Record<string, Dimension>>;

export type Settings<Searched extends Space> = {
  [Name in keyof Searched]: Searched[Name] extends Choice<infer Value> ? Value : number;
};

export const USUAL_STEPS = 3;

function problemWith(dimension: Dimension): string | undefined {
  if (dimension.kind === "choice") return dimension.values.length > 0 ? undefined : "has no values";
  const { kind, min, max, steps = USUAL_STEPS } = dimension;
  if (!["continuous", "logarithmic", "integer"].includes(kind))
    return `has the unknown kind "${kind}"`;
  if (!(Number.isFinite(min) && Number.isFinite(max) && min <= max))
    return "needs finite min ≤ max";
  if (kind === "logarithmic" && min <= 0) return "is logarithmic, so min must be positive";
  if (kind === "integer" && !(Number.isInteger(min) && Number.isInteger(max)))
    return "needs whole bounds";
  return Number.isInteger(steps) && steps >= 2 ? undefined : "needs 2 or more steps";
}

export function checkSpace(space: Space): void {
  for (const [name, dimension] of Object.entries(space)) {
    const problem = problemWith(dimension);
    if (problem) throw new InputError(`The search dimension "${name}" ${problem}.`);
  }
}

/** Which of `count` equal parts of [0, 1] holds `position`. */
function part(position: number, count: number): number {
  return Math.min(count - 1, Math.floor(position * count));
}

/** A number that identifies the value at `position` in [0, 1]: itself, or a choice's index. */
export function codeAt(dimension: Dimension, position: number): number {
  if (dimension.kind === "choice") return part(position, dimension.values.length);
  const { kind, min, max } = dimension;
  if (kind === "integer") return min + part(position, max - min + 1);
  const value =
    kind === "continuous" ? min + position * (max - min) : min * (max / min) ** position;
  return Math.min(max, value);
}

export function settingsFor<Searched extends Space>(
  space: Searched,
  codes: readonly number[],
): Settings<Searched> {
  const entries = Object.entries(space).map(([name, dimension], index) => [
    name,
    dimension.kind === "choice" ? dimension.values[codes[index]] : codes[index],
  ]);
  return Object.fromEntries(entries);
}
