import { z } from "zod";
import { InputError, suggestName } from "../errors.ts";
import type { Method, Role } from "./types.ts";

/** The `seed` option of every method that draws random numbers. */
export const seedOption = z.int().default(0).describe("Seed of the random streams");

export function isMethod(value: unknown): value is Method {
  return typeof value === "object" && value !== null && "descriptor" in value && "options" in value;
}

/** The schema of an option that is itself a method, such as an ensemble's member. */
export function methodOption<Given extends Method>(...roles: Role[]): z.ZodType<Given, Given> {
  return z
    .custom<Given>(
      (value) => isMethod(value) && roles.includes(value.descriptor.role),
      `expected a ${roles.join(" or ")}, made by calling its factory`,
    )
    .meta({ roles });
}

/**
 * Checks options against their schema and fills in the defaults.
 *
 * @throws {InputError} Naming `owner` and the option that is unknown or out of range.
 */
export function parseOptions<Schema extends z.ZodObject>(
  owner: string,
  schema: Schema,
  given: unknown = {},
): z.output<Schema> {
  const known = Object.keys(schema.shape);
  const isRecord = typeof given === "object" && given !== null;
  const unknown = isRecord ? Object.keys(given).find((key) => !known.includes(key)) : undefined;
  if (unknown !== undefined) {
    throw new InputError(
      `${owner}: there is no option "${unknown}". ${suggestName(unknown, known)}`,
    );
  }
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const subject = path.length > 0 ? `option "${path.join(".")}"` : "options";
  throw new InputError(`${owner}: invalid ${subject}. ${message}`);
}
