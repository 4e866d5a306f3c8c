import type { Progress, RunOptions } from "@fraudkit/core";

const MS_BETWEEN_UPDATES = process.stderr.isTTY ? 100 : 10_000;
const CLEAR_LINE = process.stderr.isTTY ? "\r\u001b[K" : "";

/** Column names and categories must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

export function printError(message: string): void {
  process.stderr.write(`${CLEAR_LINE}${printable(message)}\n`);
}

/** Prints a command's result: as JSON for scripts, or as paragraphs for people. */
export function printResult(
  json: boolean | undefined,
  result: object,
  paragraphs: readonly (string | undefined)[],
): void {
  process.stderr.write(CLEAR_LINE);
  console.log(
    json ? JSON.stringify(result, null, 2) : printable(paragraphs.filter(Boolean).join("\n\n")),
  );
}

/** Sends progress, and each notice once, to standard error. */
export function terminalRun(signal: AbortSignal): RunOptions {
  const said = new Set<string>();
  let lastUpdate = performance.now();
  return {
    signal,
    onNotice(message) {
      if (!said.has(message)) printError(message);
      said.add(message);
    },
    onProgress({ stage, done, total }: Progress) {
      if (performance.now() - lastUpdate < MS_BETWEEN_UPDATES) return;
      lastUpdate = performance.now();
      const count = Number.isFinite(total) ? `${done} of ${total}` : done;
      process.stderr.write(`${CLEAR_LINE}${stage}: ${count}${CLEAR_LINE ? "" : "\n"}`);
    },
  };
}
