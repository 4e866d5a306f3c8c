import { existsSync } from "node:fs";
import { InputError, suggestName } from "@fraudkit/core";
import type { Protocol } from "./protocol.ts";

const moduleOf = (name: string): URL => new URL(`./${name}/index.js`, import.meta.url);

export const PAPERS = ["gan-augmentation", "ea-ct", "merge-imputation", "dynamic-ensemble"].filter(
  (name) => existsSync(moduleOf(name)),
);

export async function protocolNamed(name: string): Promise<Protocol> {
  if (!PAPERS.includes(name)) {
    throw new InputError(`There is no paper "${name}". ${suggestName(name, PAPERS)}`);
  }
  return ((await import(moduleOf(name).href)) as { default: Protocol }).default;
}
