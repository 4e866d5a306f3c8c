import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { randomStream } from "@fraudkit/core";
import { afterAll, expect } from "vitest";

const MAIN = join(import.meta.dirname, "../../apps/cli/dist/main.js");

/** Runs the built command in a folder of its own, as a user would. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "fraudkit-command-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (words) =>
    spawnSync(process.execPath, [MAIN, ...(Array.isArray(words) ? words : words.split(" "))], {
      cwd: folder,
      encoding: "utf8",
    });
  const lines = (name) => readFileSync(join(folder, name), "utf8").trimEnd().split(/\r?\n/);
  return {
    path: (name) => join(folder, name),
    run,
    lines,
    json: (words) => {
      const { status, stdout, stderr } = run(`${words} --json`);
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    write: (name, records) => {
      const rows = [Object.keys(records[0]), ...records.map((record) => Object.values(record))];
      writeFileSync(join(folder, name), `${rows.map((row) => row.join(",")).join("\n")}\n`);
    },
    read: (name) => {
      const [names, ...rows] = lines(name).map((line) => line.split(","));
      return rows.map((row) =>
        Object.fromEntries(names.map((column, index) => [column, row[index]])),
      );
    },
  };
}

/** Simulated payments, in which large web payments are risky. */
export function payments(count, seed) {
  const random = randomStream(seed, "payments");
  return Array.from({ length: count }, (_, row) => {
    const total = Math.exp(3 + random.normal());
    const channel = ["web", "shop", "phone"][random.integer(3)];
    const risk = 3 * (Math.log(total) - 4.7) + (channel === "web" ? 1.5 : 0);
    return {
      payment_id: `P${seed}-${row}`,
      total: total.toFixed(2),
      channel,
      age: random.uniform() < 0.05 ? "" : 18 + random.integer(60),
      is_fraud: random.uniform() < 1 / (1 + Math.exp(-risk)) ? "yes" : "no",
    };
  });
}

/** Simulated transactions over 80 days, in which only a shop's past tells fraud apart. */
export function cardStream() {
  const random = randomStream(1, "card stream");
  const breaches = Array.from({ length: 40 }, () => random.integer(160) - 20);
  return Array.from({ length: 6000 }, (_, row) => {
    const day = (80 * row) / 6000;
    const shop = random.integer(40);
    return {
      at: new Date(Date.UTC(2024, 0, 1) + Math.round(day * 86_400) * 1000).toISOString(),
      card: random.integer(200),
      shop: `S${shop}`,
      total: (100 * random.uniform()).toFixed(2),
      fraud: Number(day >= breaches[shop] && day < breaches[shop] + 20),
    };
  });
}
