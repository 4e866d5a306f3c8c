import { type Features, InputError, type RunOptions } from "@fraudkit/core";
import {
  checkNotInput,
  checkWritable,
  parseDuration,
  type ReadOptions,
  readTable,
  type Table,
} from "@fraudkit/data";
import {
  findIds,
  type LabelledFileOptions,
  leftOutNotice,
  type Roles,
  withoutFindings,
} from "@fraudkit/pipeline";
import type { LabelFlags, ReadFlags, RoleFlags } from "./flags.ts";

export function readOptionsOf(flags: ReadFlags): ReadOptions {
  const { encoding, delimiter, decimal, dateOrder, header, sheet, missing, text } = flags;
  return { encoding, delimiter, decimal, dateOrder, header, sheet, missing, text };
}

export function labelledFileOptionsOf(flags: ReadFlags & LabelFlags): LabelledFileOptions {
  const { label, positive, unlabelled } = flags;
  return { ...readOptionsOf(flags), label, positive, unlabelled };
}

export function rolesOf(flags: RoleFlags): Roles {
  const { label, positive, unlabelled, ignore, use, time, entity, amount } = flags;
  const labelDelay = flags.labelDelay === undefined ? undefined : parseDuration(flags.labelDelay);
  return { label, positive, unlabelled, ignore, use, time, entities: entity, amount, labelDelay };
}

/** Labels, entities and ignored columns are read as text, so nothing that they hold is an error. */
export function readFile(
  path: string,
  flags: ReadFlags & Partial<RoleFlags>,
  run: RunOptions,
): Promise<Table> {
  const text = [flags.text, flags.label, flags.entity, flags.ignore]
    .flat()
    .filter((name) => name !== undefined);
  const { time: column, timeUnit: unit } = flags;
  if (unit && column === undefined) throw new InputError("--time-unit needs --time.");
  const time = unit && column !== undefined ? { column, unit } : undefined;
  return readTable(path, { ...readOptionsOf(flags), text, time }, run);
}

/** The rows without their id-like columns, each of which is named in a notice. */
export function withoutIds<Rows extends Features>(
  rows: Rows,
  use: readonly string[],
  run: RunOptions,
): Rows {
  const ids = findIds(rows).filter(({ column }) => !use.includes(column));
  for (const id of ids) run.onNotice?.(leftOutNotice(id));
  return withoutFindings(rows, ids);
}

/** @throws {InputError} If the result could not be saved there, or would replace an input. */
export async function checkOutput(path: string, inputs: readonly string[]): Promise<void> {
  await checkWritable(path);
  await checkNotInput(path, inputs);
}
