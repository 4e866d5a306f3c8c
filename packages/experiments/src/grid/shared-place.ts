import { randomUUID } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "@fraudkit/data";
import { isAbandoned, withLock } from "./lock.ts";
import type { SharedPlace } from "./types.ts";

/** Far longer than entering or leaving takes. A killed run's process id may have been reused. */
const LOCK_PATIENCE_MS = 10_000;

/** Signs in at a folder of shared work, which two runs of one grid may use at once. */
export async function enterPlace(folder: string): Promise<SharedPlace> {
  const runId = randomUUID();
  const signIn = (): Promise<void> =>
    writeAtomically(join(folder, "runs", runId), String(process.pid));
  await withLock(folder, signIn, LOCK_PATIENCE_MS);
  return { folder, runId };
}

/** The last run to leave removes the folder: it holds rows, which must not travel with a report. */
export async function leavePlace({ folder, runId }: SharedPlace): Promise<void> {
  const runs = join(folder, "runs");
  const signOut = async (): Promise<void> => {
    await rm(join(runs, runId));
    const gone = await Promise.all(
      (await readdir(runs)).map((run) => isAbandoned(join(runs, run))),
    );
    if (gone.every(Boolean)) await rm(folder, { recursive: true });
  };
  // Every cell is saved by now, so a folder that cannot be removed must not cost the report.
  await withLock(folder, signOut, LOCK_PATIENCE_MS).catch(() => {});
}
