import type { z } from "zod";
import { parseOptions } from "./options.ts";
import type { Descriptor, Factory, Method, Role, Traits } from "./types.ts";

/** What every kind of method declares about itself. */
export interface Definition<Schema extends z.ZodObject> {
  /** The factory's name in kebab case. */
  readonly name: string;
  /** One line, for help texts. */
  readonly summary: string;
  readonly options: Schema;
  readonly traits: Traits;
  /** Options that make the method cheap enough for the contract checks. */
  readonly checkOptions?: z.input<Schema>;
}

/**
 * Makes a factory and its descriptor. `defineSampler`, `defineClassifier` and `defineTransformer`
 * build on this; use it directly for a method with more verbs, such as a generator.
 */
export function defineMethod<Schema extends z.ZodObject, Made extends Method>(
  role: Role,
  definition: Definition<Schema>,
  verbs: (options: z.output<Schema>) => Omit<Made, keyof Method>,
  restore?: Descriptor["restore"],
): Factory<z.input<Schema>, Made> {
  const { name, summary, options: schema, traits, checkOptions } = definition;
  const create = (given?: unknown): Made => {
    const options = parseOptions(name, schema, given);
    Object.freeze(options);
    return Object.freeze({ descriptor, options, ...verbs(options) }) as unknown as Made;
  };
  const descriptor: Descriptor<Made> = {
    name,
    role,
    summary,
    options: schema,
    traits,
    checkOptions,
    create,
    restore,
  };
  return Object.assign(create, { descriptor });
}

/** The descriptors among a module's exports: `descriptorsIn(await import("@fraudkit/resampling"))`. */
export function descriptorsIn(exported: object): Descriptor[] {
  return Object.values(exported)
    .filter((value) => typeof value === "function" && "descriptor" in value)
    .map((factory) => factory.descriptor);
}
