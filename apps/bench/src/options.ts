import { join, resolve } from "node:path";
import { suggestName } from "@fraudkit/core";
import type { Backend } from "@fraudkit/neural";
import { Command, InvalidArgumentError, Option } from "commander";
import { PAPERS } from "./papers.ts";

export interface Settings {
  readonly papers: readonly string[];
  readonly quick: boolean;
  /** Without it, the simulator stands in. */
  readonly dataFolder?: string;
  readonly outFolder: string;
  readonly seeds?: readonly number[];
  readonly workers?: number;
  readonly redis?: string;
  readonly backend: Backend;
}

interface Flags extends Pick<Settings, "quick" | "seeds" | "workers" | "redis" | "backend"> {
  readonly data?: string;
  readonly out?: string;
}

function parseSeeds(text: string): number[] {
  const parts = text.split(",").map((part) => part.trim());
  if (!parts.every((part) => /^\d{1,15}$/.test(part))) {
    throw new InvalidArgumentError("Give whole numbers with commas between them, such as 1,2,3.");
  }
  const seeds = parts.map(Number);
  if (new Set(seeds).size === seeds.length) return seeds;
  throw new InvalidArgumentError("A seed is repeated, which would understate the SD.");
}

function parseWorkers(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function parseFolder(text: string): string {
  if (text === "") throw new InvalidArgumentError("Name a folder.");
  return text;
}

/** Errors quote a mistyped argument, which may be Redis's URL. */
function withoutPassword(message: string): string {
  return message.replace(/\/\/.*@/, "//***@");
}

const EXAMPLES = `
Examples:
  pnpm bench --quick                     every paper, offline, on simulated data
  pnpm bench gan-augmentation            one paper, downloading its data into data/
  pnpm bench --data ~/fraud --seeds 1,2,3
  pnpm bench --redis redis://queue:6379  on each machine that is to take part

Run the same command again to resume after an interruption.
Give Redis's password in FRAUDKIT_REDIS_PASSWORD, because pnpm prints its arguments.`;

/** @throws {CommanderError} After printing the help, or what is wrong with the arguments. */
export function parseArguments(argv: readonly string[]): Settings {
  const command = new Command("pnpm bench")
    .description("Reproduces papers on fraud detection, and tests their claims.")
    .argument("[papers...]", `${PAPERS.join(", ")} (default: all)`)
    .option("--quick", "a small grid; without --data, on simulated data", false)
    .option(
      "--data <folder>",
      "where the datasets are, or are downloaded to (default: data)",
      parseFolder,
    )
    .option("--out <folder>", "for the report (default: results, or results/quick)", parseFolder)
    .option(
      "--seeds <list>",
      "such as 1,2,3 (default: each paper's five, or two of them)",
      parseSeeds,
    )
    .option("--workers <n>", "cells run at once (default and most: one a core)", parseWorkers)
    .option("--redis <url>", "share the cells with other machines that run the same command")
    .addOption(
      new Option("--backend <name>", "for networks")
        .choices(["wasm", "tensorflow"])
        .default("wasm"),
    )
    .addHelpText("after", EXAMPLES)
    .configureOutput({ outputError: (text, write) => write(withoutPassword(text)) })
    .exitOverride()
    .parse(argv, { from: "user" });
  const unknown = command.args.find((name) => !PAPERS.includes(name));
  if (unknown !== undefined) {
    command.error(`There is no paper "${unknown}". ${suggestName(unknown, PAPERS)}`);
  }
  const { quick, data, out, seeds, workers, redis, backend } = command.opts<Flags>();
  return {
    papers: command.args.length > 0 ? [...new Set(command.args)] : PAPERS,
    quick,
    dataFolder: quick && data === undefined ? undefined : resolve(data ?? "data"),
    // A quick look must not replace the report of a real study.
    outFolder: resolve(out ?? (quick ? join("results", "quick") : "results")),
    seeds,
    workers,
    redis,
    backend,
  };
}
