import { createRequire } from "node:module";
import type Papa from "papaparse";

let loaded: typeof Papa | undefined;

/** Loaded on first use, so that programs which touch no file do not pay for it. */
export function papaparse(): typeof Papa {
  loaded ??= createRequire(import.meta.url)("papaparse") as typeof Papa;
  return loaded;
}
