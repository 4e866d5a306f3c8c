import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type FittedSpec, FraudkitError, fromSpec, toSpec } from "@fraudkit/core";
import { LRUCache } from "lru-cache";
import { withLock } from "./lock.ts";
import { hashOf, readEntry, writeEntry } from "./store.ts";
import type { CellContext, SharedPlace } from "./types.ts";

const MOST_BYTES_IN_MEMORY = 160 * 2 ** 20;

const recent = new LRUCache<string, { value: unknown }>({ maxSize: MOST_BYTES_IN_MEMORY });

async function readOrCompute(path: string, runId: string, compute: () => unknown): Promise<Buffer> {
  const computeUnlessStored = async (): Promise<Buffer> => {
    const stored = await readEntry(path);
    if (stored) return stored;
    const bytes = serialize(toSpec(await compute()));
    // It is only a cache: on a full disk, the cell that needs it can still finish.
    await writeEntry(path, bytes).catch(() => {});
    return bytes;
  };
  return (await readEntry(path)) ?? withLock(`${path}.${runId}`, computeUnlessStored);
}

const providedKey = (name: string): unknown => ({ provided: name });

export async function provide(
  { folder }: SharedPlace,
  name: string,
  value: unknown,
): Promise<void> {
  await writeEntry(join(folder, hashOf(providedKey(name))), serialize(toSpec(value)));
}

export function cellContext({ folder, runId }: SharedPlace): CellContext {
  async function shared<Value>(
    ...[key, compute, descriptors = []]: Parameters<CellContext["shared"]>
  ): Promise<Value> {
    const path = join(folder, hashOf(key));
    const known = recent.get(path);
    if (known) return known.value as Value;
    const bytes = await readOrCompute(path, runId, compute);
    // The worker that did the work also gets the stored copy, so that all see the same value.
    const value: unknown = fromSpec(deserialize(bytes) as FittedSpec, descriptors);
    recent.set(path, { value }, { size: bytes.length });
    return value as Value;
  }
  return {
    shared,
    provided: (name) =>
      shared(providedKey(name), () => {
        throw new FraudkitError(
          `"${name}" was not provided, or .cache was removed during the run.`,
        );
      }),
  };
}
