import { distance } from "fastest-levenshtein";

/** The base of every error that fraudkit raises on purpose. Its message is meant for users. */
export class FraudkitError extends Error {
  override name = "FraudkitError";
}

/** The caller's data, file or options cannot be used. The message names the cause and the remedy. */
export class InputError extends FraudkitError {
  override name = "InputError";
}

/** An evaluation was asked to use rows that would flatter the model. */
export class LeakError extends InputError {
  override name = "LeakError";
}

/** A sentence that offers the nearest known name, or lists the names when none is near. */
export function suggestName(given: string, known: readonly string[]): string {
  const typed = given.toLowerCase();
  const [nearest] = known
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest === undefined) return "There are none to choose from.";
  if (nearest.edits <= Math.max(2, given.length / 3)) return `Did you mean "${nearest.name}"?`;
  return `Choose from: ${known.slice(0, 50).join(", ")}${known.length > 50 ? ", …" : "."}`;
}
