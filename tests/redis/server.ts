import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { onTestFinished, vi } from "vitest";

const { Redis } = createRequire(new URL("../../packages/experiments/", import.meta.url))("ioredis");

export const PASSWORD = "s3cret/word";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const urlOf = (port, password = PASSWORD) =>
  `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`;

/** Starts a redis-server on loopback, for one test. */
export async function startRedis(...more) {
  const port = await freePort();
  const options = [
    "--bind",
    "127.0.0.1",
    "--port",
    String(port),
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ];
  const server = spawn("redis-server", [...options, ...more], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  let log = "";
  server.stdout.on("data", (chunk) => {
    log += chunk;
  });
  await once(server, "spawn");
  await vi.waitUntil(() => log.includes("Ready to accept"), { timeout: 20_000, interval: 10 });
  const client = new Redis(urlOf(port), { lazyConnect: true }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return { port, url: urlOf(port), server, client };
}
