import { InputError, suggestName } from "../errors.ts";
import { isMethod } from "./options.ts";
import type { Descriptor, Fitted, FittedParts, Method } from "./types.ts";

/** A method as JSON. Options that are methods themselves nest in the same form. */
export interface MethodSpec {
  readonly $method: string;
  readonly options?: Readonly<Record<string, unknown>>;
}

/** A fitted step as JSON and typed arrays. Fitted steps in its state nest in the same form. */
export interface FittedSpec extends FittedParts {
  readonly $fitted: string;
}

function mapChildren(value: unknown, convert: (child: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(convert);
  if (typeof value !== "object" || value === null) return value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, convert(child)]));
}

function hasKey<Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> {
  return typeof value === "object" && value !== null && Object.hasOwn(value, key);
}

/** Strips a method or a fitted step down to data, which can be stored or sent to a worker. */
export function toSpec(value: Fitted): FittedSpec;
export function toSpec(value: Method): MethodSpec;
export function toSpec(value: unknown): unknown;
export function toSpec(value: unknown): unknown {
  if (isMethod(value)) return { $method: value.descriptor.name, options: toSpec(value.options) };
  if (hasKey(value, "descriptor") && hasKey(value, "fittedOn")) {
    const { descriptor, schema, fittedOn, state } = value as Fitted;
    return { $fitted: descriptor.name, schema, fittedOn, state: toSpec(state) };
  }
  return mapChildren(value, toSpec);
}

/** @throws {InputError} Offering the nearest name, if no descriptor has this one. */
export function descriptorNamed(descriptors: readonly Descriptor[], name: string): Descriptor {
  const descriptor = descriptors.find((candidate) => candidate.name === name);
  if (descriptor) return descriptor;
  const names = descriptors.map((candidate) => candidate.name);
  throw new InputError(`There is no method "${name}". ${suggestName(name, names)}`);
}

/** The inverse of {@link toSpec}. The caller states which kind of method or step it expects. */
export function fromSpec<Revived extends Method | Fitted>(
  spec: MethodSpec | FittedSpec,
  descriptors: readonly Descriptor[],
): Revived {
  function revive(value: unknown): unknown {
    if (hasKey(value, "$method")) {
      const { $method, options } = value as MethodSpec;
      return descriptorNamed(descriptors, $method).create(revive(options));
    }
    if (hasKey(value, "$fitted")) {
      const { $fitted, schema, fittedOn, state } = value as FittedSpec;
      const descriptor = descriptorNamed(descriptors, $fitted);
      if (!descriptor.restore) throw new InputError(`"${$fitted}" has no fitted state to restore.`);
      return descriptor.restore({ schema, fittedOn, state: revive(state) });
    }
    return mapChildren(value, revive);
  }
  return revive(spec) as Revived;
}
