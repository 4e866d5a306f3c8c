import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { Queue, type Job as Ticket, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { machineName } from "../machine.ts";
import type { Outcome } from "../types.ts";
import type { Membership } from "./membership.ts";

const PREFIX = "fraudkit";
const CHECKS_FOR_THE_DEAD = 10;

/** A batch's id, and the outcome of each of its cells. */
export type BatchResult = readonly [batch: string, outcomes: readonly Outcome[]];

/** An error may quote the data, so its text stays on the machine where it happened. */
function withoutErrorText(outcome: Outcome): Outcome {
  if (outcome.status === "finished") return outcome;
  return { status: "failed", error: `It failed on ${machineName()}, whose output says why.` };
}

/**
 * All that passes between the machines of a run: a BullMQ job for each batch of cells, which holds
 * only the batch's id, and a list of results, which every machine reads in full.
 */
export class Exchange {
  readonly #redis: Redis;
  readonly #membership: Membership;
  readonly #patienceMs: number;
  readonly #queue: Queue;
  readonly #worker: Worker;
  readonly #results: string;
  readonly #keys: readonly string[];
  readonly #token = randomUUID();
  readonly #tickets = new Map<string, Ticket>();
  #resultsRead = 0;

  constructor(
    redis: Redis,
    membership: Membership,
    batches: readonly string[],
    patienceMs: number,
  ) {
    this.#redis = redis;
    this.#membership = membership;
    this.#patienceMs = patienceMs;
    const options = { connection: redis, prefix: PREFIX };
    this.#queue = new Queue(membership.runId, options);
    this.#worker = new Worker(membership.runId, null, {
      ...options,
      lockDuration: patienceMs,
      stalledInterval: Math.ceil(patienceMs / CHECKS_FOR_THE_DEAD),
    });
    // A broken connection also fails the commands below, which is where it is reported.
    this.#queue.on("error", () => {});
    this.#worker.on("error", () => {});
    this.#results = this.#queue.toKey("results");
    // BullMQ times its checks by the expiry of this key.
    const { "stalled-check": _timer, ...queueKeys } = this.#queue.keys;
    this.#keys = [
      this.#results,
      ...Object.values(queueKeys),
      ...batches.map((batch) => this.#queue.toKey(batch)),
    ];
  }

  /** Every machine offers the batches that it lacks, and BullMQ keeps one job for each id. */
  async offer(batches: readonly string[]): Promise<void> {
    await this.#queue.addBulk(
      batches.map((jobId) => ({ name: "batch", data: {}, opts: { jobId } })),
    );
    await this.#worker.startStalledCheckTimer();
  }

  /** A batch that no living process has, if there is one. */
  async take(): Promise<string | undefined> {
    const ticket: Ticket | undefined = await this.#worker.getNextJob(this.#token, { block: false });
    if (ticket?.id === undefined) return undefined;
    this.#tickets.set(ticket.id, ticket);
    await this.#membership.renew(this.#keys);
    return ticket.id;
  }

  async publish([batch, outcomes]: BatchResult): Promise<void> {
    await this.#redis.rpush(this.#results, serialize([batch, outcomes.map(withoutErrorText)]));
    await this.complete(batch);
  }

  async complete(batch: string): Promise<void> {
    const ticket = this.#tickets.get(batch);
    this.#tickets.delete(batch);
    // If the lock has lapsed, whoever takes the batch next finds its result and completes it.
    await ticket?.moveToCompleted(null, this.#token, false).catch(() => {});
  }

  /** The results published since the last call. Calls that overlap may return the same ones. */
  async newResults(): Promise<BatchResult[]> {
    const start = this.#resultsRead;
    const entries = await this.#redis.lrangeBuffer(this.#results, start, -1);
    this.#resultsRead = Math.max(this.#resultsRead, start + entries.length);
    return entries.map((bytes) => deserialize(bytes) as BatchResult);
  }

  /** Keeps this process in the run, and its batches its own. */
  async renew(): Promise<void> {
    await Promise.all([
      this.#membership.renew(this.#keys),
      ...[...this.#tickets.values()].map((ticket) =>
        ticket.extendLock(this.#token, this.#patienceMs),
      ),
    ]);
  }

  /** Hands back unfinished batches, so that other machines need not wait for their locks. */
  async leave(): Promise<void> {
    await Promise.all([this.#worker.close(true), this.#queue.close()]);
    await Promise.allSettled(
      [...this.#tickets.values()].map((ticket) => ticket.moveToWait(this.#token)),
    );
    await this.#membership.leave([...this.#keys, this.#queue.keys["stalled-check"]]);
  }
}
