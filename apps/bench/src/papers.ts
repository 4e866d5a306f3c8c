import { InputError, suggestName } from "@fraudkit/core";
import type { Protocol } from "./protocol.ts";

/** Each is loaded on first use, so that a worker holds only the methods of its own papers. */
const PROTOCOLS: Readonly<Record<string, () => Promise<{ default: Protocol }>>> = {
  "gan-augmentation": () => import("./gan-augmentation/index.ts"),
  "ea-ct": () => import("./ea-ct/index.ts"),
  "merge-imputation": () => import("./merge-imputation/index.ts"),
  "dynamic-ensemble": () => import("./dynamic-ensemble/index.ts"),
};

export const PAPERS = Object.keys(PROTOCOLS);

export async function protocolNamed(name: string): Promise<Protocol> {
  if (!PAPERS.includes(name)) {
    throw new InputError(`There is no paper "${name}". ${suggestName(name, PAPERS)}`);
  }
  return (await PROTOCOLS[name]()).default;
}
