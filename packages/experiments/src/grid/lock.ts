import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";

// Lock libraries watch a timer, which a long kernel would stall, and install signal handlers in
// whoever imports them. These locks only spare repeated work, so the holder's process id is enough.

const POLL_MS = 50;

/** @returns False if the lock is held. Any other trouble is left for the work itself to meet. */
async function take(path: string): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true }).catch(() => {});
  return writeFile(path, String(process.pid), { flag: "wx" }).then(
    () => true,
    (error: NodeJS.ErrnoException) => error.code !== "EEXIST",
  );
}

/** Whether the process whose id the file holds has ended. */
export async function isAbandoned(path: string): Promise<boolean> {
  try {
    const holder = Number(await readFile(path, "utf8"));
    // Signal 0 only asks whether the process exists.
    return !(holder > 0 && process.kill(holder, 0));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Runs `work` once no living process holds the lock on `path`, or when patience runs out. */
export async function withLock<Value>(
  path: string,
  work: () => Promise<Value>,
  patienceMs = Infinity,
): Promise<Value> {
  const lock = `${path}.lock`;
  const deadline = performance.now() + patienceMs;
  while (!(await take(lock)) && performance.now() < deadline) {
    await setTimeout(POLL_MS);
    if (await isAbandoned(lock)) await rm(lock, { force: true });
  }
  try {
    return await work();
  } finally {
    await rm(lock, { force: true }).catch(() => {});
  }
}
