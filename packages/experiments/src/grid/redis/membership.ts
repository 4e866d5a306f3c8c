import { randomUUID } from "node:crypto";
import { InputError } from "@fraudkit/core";
import type { Redis } from "ioredis";
import { machineName } from "../machine.ts";
import { hashOf } from "../store.ts";
import type { RunningGrid } from "../types.ts";

const RUN = "fraudkit:run";
/** Each process in the run, scored by the time at which it is given up for dead. */
const MEMBERS = "fraudkit:members";
const KEEP_SECONDS = 3600;

// Times are the server's, so that the machines' clocks need not agree.
const DROP_THE_DEAD = `
  local now = redis.call("TIME")
  now = now[1] * 1000 + math.floor(now[2] / 1000)
  redis.call("ZREMRANGEBYSCORE", KEYS[2], "-inf", now)`;

const STAY = `
  redis.call("ZADD", KEYS[2], now + ARGV[3], ARGV[2])
  for _, key in ipairs(KEYS) do redis.call("EXPIRE", key, ${KEEP_SECONDS}) end`;

/** Starts a run unless one is alive, joins it if its terms are the same, and returns it. */
const JOIN = `${DROP_THE_DEAD}
  local run = redis.call("ZCARD", KEYS[2]) > 0 and redis.call("GET", KEYS[1]) or ARGV[1]
  local theirs, ours = cjson.decode(run).terms, cjson.decode(ARGV[1]).terms
  for name, term in pairs(ours) do if theirs[name] ~= term then return run end end
  redis.call("SET", KEYS[1], run)
  ${STAY}
  return run`;

const RENEW = `${DROP_THE_DEAD}
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  ${STAY}
  return 1`;

/** A run's own keys go when its last member does, or when another run has taken its place. */
const LEAVE = `${DROP_THE_DEAD}
  redis.call("ZREM", KEYS[2], ARGV[2])
  if redis.call("GET", KEYS[1]) == ARGV[1] then
    if redis.call("ZCARD", KEYS[2]) > 0 then return end
    redis.call("DEL", KEYS[1])
  end
  for i = 3, #KEYS do redis.call("DEL", KEYS[i]) end`;

interface Run {
  readonly id: string;
  readonly startedBy: string;
  /** What every member must have in common. */
  readonly terms: Readonly<Record<string, string>>;
}

/** This process's place in the one run that a Redis database holds. */
export interface Membership {
  readonly runId: string;
  /** Shows that this process is alive, and puts off the expiry of the run's `keys`. */
  renew(keys: readonly string[]): Promise<void>;
  leave(keys: readonly string[]): Promise<void>;
}

function termsOf({ jobs, codeVersion }: RunningGrid): Run["terms"] {
  return {
    // Another Node may round its mathematical functions, or serialise results, differently.
    version: hashOf([codeVersion, process.versions.node.split(".")[0]]),
    data: hashOf([...new Set(jobs.map(({ checksum }) => checksum))]),
    settings: hashOf(jobs.map(({ input, group, timedWith }) => [input, group, timedWith])),
  };
}

/** @throws {InputError} If a run with another version, other data or other settings is under way. */
export async function joinRun(
  redis: Redis,
  grid: RunningGrid,
  patienceMs: number,
): Promise<Membership> {
  const member = randomUUID();
  const call = (script: string, run: string, keys: readonly string[] = []): Promise<unknown> =>
    redis.eval(script, 2 + keys.length, [RUN, MEMBERS, ...keys, run, member, String(patienceMs)]);

  const ours: Run = { id: randomUUID(), startedBy: machineName(), terms: termsOf(grid) };
  const joined = (await call(JOIN, JSON.stringify(ours))) as string;
  const { id, startedBy, terms } = JSON.parse(joined) as Run;
  const differences = Object.keys(ours.terms).filter((name) => terms[name] !== ours.terms[name]);
  if (differences.length > 0) {
    throw new InputError(
      `This machine differs in its ${new Intl.ListFormat("en").format(differences)} from the run ` +
        `that ${startedBy} started on this Redis. Every machine needs the same build of fraudkit, ` +
        "major version of Node, data and options. For a separate run, add a database number to the " +
        `URL, such as /1. A run that was killed is forgotten after ${patienceMs / 1000} s.`,
    );
  }
  return {
    runId: id,
    async renew(keys) {
      if (!(await call(RENEW, joined, keys))) throw new Error("it no longer holds this run");
    },
    async leave(keys) {
      await call(LEAVE, joined, keys);
    },
  };
}
