import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";

const STALE_MS = 10_000;
const POLL_MS = 50;

async function acquire(path: string): Promise<() => Promise<void>> {
  for (;;) {
    try {
      await mkdir(dirname(path), { recursive: true });
      // Writes are atomic, so losing a lock can only mean that work is done twice.
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      // With no room for a lock there is none for the work's own file, whose error says more.
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") return async () => {};
      await setTimeout(POLL_MS);
    }
  }
}

/** Runs `work` while no other process does so for `path`. A dead process's lock soon lapses. */
export async function withLock<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  const release = await acquire(path);
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
