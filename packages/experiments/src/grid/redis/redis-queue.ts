import type { CellQueue } from "../types.ts";
import { parseAddress } from "./address.ts";

export interface RedisQueueOptions {
  /**
   * How long a process may be silent before its cells are taken over, and Redis before the run
   * stops. @default 15000
   */
  readonly patienceMs?: number;
}

/**
 * Shares a grid's cells between all the processes that run it with this Redis database. Cells'
 * outputs pass through Redis; their inputs, their errors and the provided values do not.
 *
 * The server is tried at once, so call this before any slow preparation.
 *
 * @param url Such as `redis://host:6379`. Its password may be given in `FRAUDKIT_REDIS_PASSWORD`.
 * @throws {InputError} If the URL is wrong, or the server cannot be reached or refuses the password.
 */
export async function redisQueue(
  url: string,
  { patienceMs = 15_000 }: RedisQueueOptions = {},
): Promise<CellQueue> {
  const address = parseAddress(url);
  // The libraries load only here, so that nothing else needs them.
  const { connect } = await import("./connection.ts");
  (await connect(address, patienceMs)).disconnect();
  const { takePart } = await import("./take-part.ts");
  return (grid) => takePart(grid, address, patienceMs);
}
