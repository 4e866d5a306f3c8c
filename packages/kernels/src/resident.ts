import { Arena } from "./arena.ts";
import { allocatedBytes, whenFull } from "./heap.ts";

/** The most that idle models may leave in the kernels' memory, all together. */
const MOST_KEPT_BYTES = 256 * 2 ** 20;
/** Allocating walks past every block, so many small entries would slow all other work. */
const MOST_ENTRIES = 16;

interface Entry {
  readonly arena: Arena;
  readonly value: unknown;
}

/** The entries that are not in use, least recently used first. */
const kept = new Map<symbol, Entry>();
let keptBytes = 0;

function take(key: symbol): Entry | undefined {
  const entry = kept.get(key);
  if (entry) keptBytes -= entry.arena.byteLength;
  kept.delete(key);
  return entry;
}

function evictOldest(): boolean {
  const [oldest] = kept.keys();
  if (oldest) take(oldest)?.arena.free();
  return oldest !== undefined;
}

function keep(key: symbol, entry: Entry): void {
  const { byteLength } = entry.arena;
  if (kept.has(key) || byteLength > MOST_KEPT_BYTES) return entry.arena.free();
  while (keptBytes + byteLength > MOST_KEPT_BYTES || kept.size === MOST_ENTRIES) evictOldest();
  kept.set(key, entry);
  keptBytes += byteLength;
  whenFull(evictOldest);
}

/** Bytes of WebAssembly memory that work holds now, apart from the cache. Zero when none runs. */
export function memoryInUse(): number {
  return allocatedBytes() - keptBytes;
}

export type Resident<Value> = <Result>(use: (value: Value) => Promise<Result>) => Promise<Result>;

/**
 * Something that a model loads into the kernels' memory, and that a bounded cache keeps there
 * between calls. The model does not own it: it is loaded again once it has been evicted, and
 * overlapping calls each get their own. It must not refer to the model, or it would keep it alive.
 */
export function resident<Value>(load: (arena: Arena) => Value): Resident<Value> {
  const key = Symbol();
  return async (use) => {
    const known = take(key);
    const arena = known?.arena ?? new Arena();
    try {
      const value = known ? (known.value as Value) : load(arena);
      const result = await use(value);
      keep(key, { arena, value });
      return result;
    } catch (error) {
      arena.free();
      throw error;
    }
  };
}
