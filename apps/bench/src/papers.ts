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
  return (await PROTOCOLS[name]()).default;
}
