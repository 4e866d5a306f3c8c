import { type ClassCounts, InputError } from "@fraudkit/core";
import { callKernel, withArena } from "@fraudkit/kernels";
import { z } from "zod";

/** 1 or true for fraud, 0 or false for legitimate, in a plain or typed array. */
export type Labels = ArrayLike<number | boolean>;

/** A plain or typed array. */
export type Numbers = ArrayLike<number>;

/** @throws {InputError} Unless each of the named arrays that is given has `length` entries. */
export function checkLengths(
  owner: string,
  length: number,
  arrays: Record<string, ArrayLike<unknown> | undefined>,
): void {
  for (const [name, array] of Object.entries(arrays)) {
    if (array !== undefined && array.length !== length) {
      const remedy = array instanceof Promise ? "Await it first." : "Give one for each row.";
      throw new InputError(
        `${owner}: ${name} has ${array.length ?? "no"} values for ${length} rows. ${remedy}`,
      );
    }
  }
}

function refuse(owner: string, row: number, what: string, value: unknown, remedy: string): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new InputError(`${owner}: row ${row + 1} has the ${what} ${shown}. Use ${remedy}.`);
}

/** The labels as bytes, without a copy if they already are. */
export function toBinary(owner: string, given: Labels, what = "label"): Uint8Array {
  const remedy = "1 for fraud and 0 otherwise";
  if (given instanceof Uint8Array) {
    const bits = withArena((arena) =>
      callKernel("columnsUnionOfBytes", arena.copy(given), given.length),
    );
    if (bits <= 1) return given;
    const row = given.findIndex((value) => value > 1);
    refuse(owner, row, what, given[row], remedy);
  }
  const bytes = new Uint8Array(given.length);
  for (let row = 0; row < bytes.length; row++) {
    const value = given[row];
    const bit = typeof value === "boolean" ? Number(value) : value;
    if (typeof bit !== "number" || bit * (bit - 1) !== 0) refuse(owner, row, what, value, remedy);
    bytes[row] = bit;
  }
  return bytes;
}

/** The numbers as doubles, without a copy if they already are. */
export function toFinite(owner: string, given: Numbers, what: string): Float64Array {
  const remedy = "a finite number";
  if (!ArrayBuffer.isView(given)) {
    // A typed array would silently turn null into 0, and text into a number.
    for (let row = 0; row < given.length; row++) {
      if (typeof given[row] !== "number") refuse(owner, row, what, given[row], remedy);
    }
  }
  const values = given instanceof Float64Array ? given : new Float64Array(given);
  for (let row = 0; row < values.length; row++) {
    if (!Number.isFinite(values[row])) refuse(owner, row, what, values[row], remedy);
  }
  return values;
}

export function toWeights(owner: string, given: Numbers | undefined): Float64Array | undefined {
  if (given === undefined) return undefined;
  const weights = toFinite(owner, given, "weight");
  for (let row = 0; row < weights.length; row++) {
    if (weights[row] < 0) refuse(owner, row, "weight", weights[row], "0 or more");
  }
  return weights;
}

export interface ScoredRows {
  readonly labels: Uint8Array;
  readonly scores: Float64Array;
  readonly weights?: Float64Array;
}

/** @throws {InputError} Naming the first row that cannot be used. */
export function scoredRows(
  owner: string,
  labels: Labels,
  scores: Numbers,
  weights?: Numbers,
): ScoredRows {
  checkLengths(owner, labels.length, { scores, weights });
  if (labels.length === 0) throw new InputError(`${owner}: there are no rows.`);
  return {
    labels: toBinary(owner, labels),
    scores: toFinite(owner, scores, "score"),
    weights: toWeights(owner, weights),
  };
}

/** @throws {InputError} With the counts, unless both classes have a row of positive weight. */
export function countBothClasses(
  owner: string,
  { labels, weights }: Omit<ScoredRows, "scores">,
): ClassCounts {
  let fraud = 0;
  let counted = 0;
  for (let row = 0; row < labels.length; row++) {
    if (weights && weights[row] === 0) continue;
    fraud += labels[row];
    counted++;
  }
  const legitimate = counted - fraud;
  if (fraud > 0 && legitimate > 0) return { fraud, legitimate };
  throw new InputError(
    `${owner}: both classes are needed, but there are ${fraud} fraud and ${legitimate} ` +
      `legitimate rows${weights ? " of positive weight" : ""}. Use more rows, or fewer folds.`,
  );
}

export const weightsOption = z
  .custom<Numbers>(
    (value) => Array.isArray(value) || ArrayBuffer.isView(value),
    "expected an array",
  )
  .optional()
  .describe("A weight for each row");
