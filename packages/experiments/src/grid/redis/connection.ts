import { once } from "node:events";
import { InputError } from "@fraudkit/core";
import { Redis } from "ioredis";
import { reasonOf } from "./address.ts";

const CONNECT_MS = 4000;
const RECONNECT_MS = 250;

/**
 * Once made, the connection mends itself, and a command fails after `patienceMs` without an answer.
 *
 * @throws {InputError} If the server cannot be reached, or refuses the password or the database.
 */
export async function connect(address: URL, patienceMs: number): Promise<Redis> {
  const redis = new Redis(address.href, {
    commandTimeout: patienceMs,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    disconnectTimeout: 0,
  });
  // Later errors reach the commands that they hold up. Without a listener, ioredis prints them.
  redis.on("error", () => {});
  const deadline = AbortSignal.timeout(CONNECT_MS);
  try {
    await once(redis, "ready", { signal: deadline });
    return redis;
  } catch (error) {
    redis.disconnect();
    const reason = deadline.aborted
      ? `no answer in ${CONNECT_MS / 1000} s`
      : reasonOf(error, address);
    const remedy = /^(WRONGPASS|NOAUTH)/.test(reason)
      ? "Give its password in FRAUDKIT_REDIS_PASSWORD, or in the URL."
      : "Check the URL, and that the server is running and open to this machine.";
    throw new InputError(`Cannot use Redis at ${address.host}: ${reason}. ${remedy}`);
  }
}
