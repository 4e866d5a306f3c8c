import { createRequire } from "node:module";
import util from "node:util";
import { InputError } from "@fraudkit/core";
import { threadCount } from "@fraudkit/kernels";
import type { TensorFlow } from "../operations.ts";

/** tfjs-node 4.22 calls these, which Node 23 removed. */
const REMOVED_UTILITIES = {
  isArray: Array.isArray,
  isNullOrUndefined: (value: unknown): boolean => value === null || value === undefined,
};

/** @throws {InputError} If tfjs-node is not installed, or its native binding was not built. */
export function loadTfjsNode(
  load: (name: string) => TensorFlow = createRequire(import.meta.url),
): TensorFlow {
  Object.assign(util, REMOVED_UTILITIES);
  // libtensorflow reads these as it starts. Left alone it prints a banner and takes every core.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  process.env.TF_NUM_INTRAOP_THREADS ??= String(threadCount());
  try {
    return load("@tensorflow/tfjs-node");
  } catch (cause) {
    throw new InputError(
      'The "tensorflow" back end needs @tensorflow/tfjs-node 4.22.0 with its native binding, ' +
        "which could not be loaded. Install that package and let its install script run, or use " +
        'the default back end, "wasm".',
      { cause },
    );
  }
}
