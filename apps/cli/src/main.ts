#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { printError } from "./terminal.ts";

const [BAD_INPUT, FAILURE] = [2, 1];

async function statusFor(error: unknown, signal: AbortSignal): Promise<number> {
  // Commander has already printed its message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  const { FraudkitError, InputError } = await import("@fraudkit/core");
  if (signal.aborted) printError("Stopped.");
  else if (error instanceof FraudkitError) printError(`error: ${error.message}`);
  else printError(String(error instanceof Error ? error.stack : error));
  return error instanceof InputError ? BAD_INPUT : FAILURE;
}

// Stopping through a signal lets a half-written file be removed. A second Ctrl-C ends it at once.
const stop = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort());

try {
  await createProgram(stop.signal).parseAsync();
} catch (error) {
  process.exitCode = await statusFor(error, stop.signal);
}
