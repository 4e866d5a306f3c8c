import { type Descriptor, InputError, isMethod, suggestName } from "@fraudkit/core";
import type { CommonFlags } from "../flags.ts";
import { aligned } from "../format.ts";
import { kebabCase, type OfferedRole, offered, shortName } from "../method-choice.ts";
import { printResult } from "../terminal.ts";

const FLAGS: readonly (readonly [OfferedRole, string])[] = [
  ["classifier", "--model"],
  ["sampler", "--sampler"],
  ["imputer", "--imputer"],
];

interface Entry {
  readonly flag: string;
  readonly name: string;
  readonly summary: string;
  readonly options: readonly { name: string; default: string; description: string }[];
}

function shown(value: unknown): string {
  const items = [value].flat();
  if (items.some(isMethod))
    return items
      .filter(isMethod)
      .map(({ descriptor }) => descriptor.name)
      .join(",");
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function entryOf(flag: string, descriptor: Descriptor): Entry {
  const defaults = descriptor.create().options;
  const options = Object.entries(descriptor.options.shape).map(([name, schema]) => ({
    name: kebabCase(name),
    default: shown(defaults[name]),
    description: schema.description,
  }));
  return { flag, name: shortName(descriptor), summary: descriptor.summary, options };
}

export default async function methods(
  name: string | undefined,
  { json }: CommonFlags,
): Promise<void> {
  const entries = FLAGS.flatMap(([role, flag]) =>
    offered(role).map((descriptor) => entryOf(flag, descriptor)),
  );
  if (name === undefined) {
    const lists = FLAGS.map(
      ([, flag]) =>
        `${flag}\n${aligned(entries.filter((entry) => entry.flag === flag).map((entry) => [entry.name, entry.summary]))}`,
    );
    printResult(json, entries, [
      ...lists,
      'For a method\'s options, run "fraudkit methods NAME". Give them with --set.',
    ]);
    return;
  }
  const named = entries.filter((entry) => entry.name === name);
  if (named.length === 0)
    throw new InputError(
      `There is no method "${name}". ${suggestName(
        name,
        entries.map((entry) => entry.name),
      )}`,
    );
  printResult(
    json,
    named,
    named.flatMap(({ flag, summary, options }) => [
      `${flag} ${name}: ${summary}`,
      aligned([
        ["--set", "default", ""],
        ...options.map((option) => [option.name, option.default, option.description]),
      ]),
    ]),
  );
}
