import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { FraudkitError } from "@fraudkit/core";
import type { RunningGrid } from "../types.ts";
import { reasonOf } from "./address.ts";
import { connect } from "./connection.ts";
import { Exchange } from "./exchange.ts";
import { joinRun } from "./membership.ts";
import { batchesOf, shareCells } from "./share-cells.ts";

const RENEWALS_IN_PATIENCE = 10;
const LEAVING_MS = 2000;

/** Joins the run on Redis, works until the grid is done or stopped, and leaves. */
export async function takePart(grid: RunningGrid, address: URL, patienceMs: number): Promise<void> {
  const { jobs, signal } = grid;
  const batches = batchesOf(jobs);
  const redis = await connect(address, patienceMs);
  let exchange: Exchange | undefined;
  try {
    const membership = await joinRun(redis, grid, patienceMs);
    exchange = new Exchange(redis, membership, [...batches.keys()], patienceMs);
    signal.throwIfAborted();
    // A silent server must not hold up Ctrl-C.
    await Promise.race([
      shareCells(grid, batches, exchange, patienceMs / RENEWALS_IN_PATIENCE),
      once(signal, "abort").then(() => signal.throwIfAborted()),
    ]);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof FraudkitError) throw error;
    throw new FraudkitError(
      `Lost Redis at ${address.host}: ${reasonOf(error, address)}. Finished cells are saved. ` +
        "Run the command again, with or without Redis, to resume.",
    );
  } finally {
    // If leaving fails, the other machines and the keys' expiry do the same later.
    const left = exchange?.leave().catch(() => {});
    await Promise.race([left, setTimeout(LEAVING_MS, undefined, { ref: false })]);
    redis.disconnect();
  }
}
