import { readFile } from "node:fs/promises";
import {
  type Descriptor,
  type Fitted,
  type FittedSpec,
  fromSpec,
  InputError,
  type Model,
  toSpec,
} from "@fraudkit/core";
import { explainFileError, writeAtomically } from "@fraudkit/data";
import { builtInMethods } from "../methods.ts";
import { decodeModelFile, encodeModelFile } from "./format.ts";

/** Writes a model, a fitted transformer or a generator. The file holds data, and never code. */
export async function saveModel(fitted: Fitted, path: string): Promise<void> {
  await writeAtomically(path, encodeModelFile(toSpec(fitted)));
}

/**
 * Reads what {@link saveModel} or `fraudkit train` wrote.
 *
 * @param options.descriptors Methods from outside fraudkit that the model is built from.
 * @throws {InputError} If the file is missing, damaged, foreign or newer, or names an unknown method.
 */
export async function loadModel<Loaded extends Fitted = Model>(
  path: string,
  { descriptors = [] }: { readonly descriptors?: readonly Descriptor[] } = {},
): Promise<Loaded> {
  const bytes = await readFile(path).catch((error) => {
    throw explainFileError(error, path, "read");
  });
  try {
    const spec = decodeModelFile(bytes, path) as FittedSpec;
    if (typeof spec.$fitted !== "string") throw new TypeError("No fitted step.");
    return fromSpec<Loaded>(spec, [...descriptors, ...builtInMethods]);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`${path} does not hold a model that this fraudkit can rebuild.`, {
      cause,
    });
  }
}
