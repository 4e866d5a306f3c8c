import {
  type Descriptor,
  descriptorNamed,
  InputError,
  type Method,
  type Role,
  suggestName,
} from "@fraudkit/core";
import { builtInMethods } from "@fraudkit/pipeline";
import { z } from "zod";
import type { MethodFlags } from "./flags.ts";

export type OfferedRole = Exclude<Role, "transformer">;

/** The command composes these by itself. */
const PLUMBING = ["pipeline", "raw-sampler"];
const NOUNS: Readonly<Record<OfferedRole, string>> = {
  classifier: "model",
  sampler: "sampler",
  imputer: "imputer",
};

/** A method's name on the command line, where the flag already says that it is an imputer. */
export function shortName({ name }: Descriptor): string {
  return name === "detector" ? "auto" : name.replace(/-imputer$/, "");
}

export function offered(role: OfferedRole): Descriptor[] {
  return builtInMethods.filter(
    (descriptor) => descriptor.role === role && !PLUMBING.includes(descriptor.name),
  );
}

export function findMethod(role: OfferedRole, name: string): Descriptor {
  const found = offered(role).find(
    (descriptor) => shortName(descriptor) === name || descriptor.name === name,
  );
  if (found) return found;
  throw new InputError(
    `There is no ${NOUNS[role]} "${name}". ${suggestName(name, offered(role).map(shortName))}`,
  );
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

interface Setting {
  readonly text: string;
  readonly method?: string;
  readonly option: string;
  readonly value: string;
}

function parseSetting(text: string): Setting {
  const parts = /^(?:([\w-]+)\.)?([\w-]+)=(.*)$/s.exec(text);
  if (!parts)
    throw new InputError(`--set "${text}" is not of the form option=value or method.option=value.`);
  const option = parts[2].replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return { text, method: parts[1], option, value: parts[3] };
}

function appliesTo({ method, option }: Setting, descriptor: Descriptor): boolean {
  const isMeant = method === undefined || [descriptor.name, shortName(descriptor)].includes(method);
  return isMeant && Object.hasOwn(descriptor.options.shape, option);
}

/** Whether an option, under its default or optional wrappers, holds one method or a list of them. */
function holdsMethods(schema: z.ZodType): "one" | "list" | undefined {
  if (schema instanceof z.ZodArray) return holdsMethods(schema.element as z.ZodType) && "list";
  if ("innerType" in schema.def) return holdsMethods(schema.def.innerType as z.ZodType);
  return schema.meta()?.roles ? "one" : undefined;
}

/** Makes the methods that a command names, with the options given by --set and --seed. */
export class MethodChoice {
  readonly #settings: readonly Setting[];
  readonly #seed?: number;
  readonly #made = new Set<Descriptor>();

  constructor({ set = [], seed }: MethodFlags) {
    this.#settings = set.map(parseSetting);
    this.#seed = seed;
  }

  /** @param usual Options to use where the method has them and --set does not say otherwise. */
  make<Made extends Method>(
    descriptor: Descriptor,
    usual: Readonly<Record<string, unknown>> = {},
  ): Made {
    this.#made.add(descriptor);
    const { shape } = descriptor.options;
    const known = Object.entries({ seed: this.#seed, ...usual }).filter(
      ([name, value]) => name in shape && value !== undefined,
    );
    const given = this.settingsOf(descriptor).map(({ option, value }) => [
      option,
      this.#parse(value, shape[option], descriptor),
    ]);
    return descriptor.create(Object.fromEntries([...known, ...given])) as Made;
  }

  settingsOf(descriptor: Descriptor): Setting[] {
    return this.#settings.filter((setting) => appliesTo(setting, descriptor));
  }

  /** @throws {InputError} If a --set matched none of the methods made, and so would be ignored. */
  checkAllUsed(): void {
    const made = [...this.#made];
    const unused = this.#settings.find(
      (setting) => !made.some((descriptor) => appliesTo(setting, descriptor)),
    );
    if (!unused) return;
    const known = made.flatMap((descriptor) =>
      Object.keys(descriptor.options.shape).map(
        (option) => `${unused.method ? `${shortName(descriptor)}.` : ""}${kebabCase(option)}`,
      ),
    );
    const [name] = unused.text.split("=");
    throw new InputError(
      `--set: no chosen method has the option "${name}". ${suggestName(name, known)}`,
    );
  }

  #parse(value: string, schema: z.ZodType, owner: Descriptor): unknown {
    const holds = holdsMethods(schema);
    if (holds) {
      const others = builtInMethods.filter((descriptor) => descriptor !== owner);
      const methods = value
        .split(",")
        .map((name) => this.make(descriptorNamed(others, name.trim())));
      return holds === "one" && methods.length === 1 ? methods[0] : methods;
    }
    try {
      return JSON.parse(value);
    } catch {
      return value;
    }
  }
}
