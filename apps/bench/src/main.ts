import { join } from "node:path";
import { InputError } from "@fraudkit/core";
import { countVerdicts, describeError, type Section } from "@fraudkit/experiments";
import { CommanderError } from "commander";
import { parseArguments } from "./options.ts";
import { runBench } from "./run-bench.ts";

const EXIT = { success: 0, failure: 1, badInput: 2 };

function printVerdicts({ name, scope, claims = [] }: Section): void {
  const counts = countVerdicts(claims).map((entry) => entry.join(": "));
  console.log(
    `${name}${scope ? ` (${scope})` : ""}: ${claims.length} claims; ${counts.join(", ")}`,
  );
}

async function main(signal: AbortSignal): Promise<number> {
  const settings = parseArguments(process.argv.slice(2));
  const sections = await runBench(settings, signal);
  for (const section of sections) printVerdicts(section);
  console.log(`Report: ${join(settings.outFolder, "report.html")}`);
  const failures = sections.flatMap((section) => section.failures ?? []);
  if (failures.length === 0) return EXIT.success;
  for (const { label, error } of failures)
    console.error(`Failed: ${label}: ${error.split("\n")[0]}`);
  console.error(`${failures.length} failed. The report has the details; run again to retry them.`);
  return EXIT.failure;
}

function exitStatusAfter(error: unknown, signal: AbortSignal): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badInput;
  console.error(
    signal.aborted ? "Stopped. Run the same command again to resume." : describeError(error),
  );
  return error instanceof InputError && !signal.aborted ? EXIT.badInput : EXIT.failure;
}

const interrupt = new AbortController();
// Not `once`: a package manager passes on a Ctrl-C that the terminal has already delivered.
for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interrupt.abort());
process.exitCode = await main(interrupt.signal).catch((error) =>
  exitStatusAfter(error, interrupt.signal),
);
