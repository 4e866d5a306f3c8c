import { FraudkitError } from "@fraudkit/core";
import { machineName, timed } from "./machine.ts";
import { cellContext } from "./shared-work.ts";
import type { CellContext, Outcome, Task } from "./types.ts";

/** A message meant for users as it is; for anything else, the stack too. */
export function describeError(error: unknown): string {
  if (error instanceof FraudkitError) return error.message;
  return (error instanceof Error && error.stack) || String(error);
}

function followParent(): void {
  if (process.send === undefined) return;
  // Ctrl-C reaches the whole process group, and the parent is the one to act on it.
  process.on("SIGINT", () => {});
  process.on("disconnect", () => process.exit(1));
  if (!process.connected) process.exit(1);
}

/**
 * Makes the default export of the module that `runGrid` is given.
 *
 * @param run Returns JSON and typed arrays, in which NaN is kept.
 */
export function cellWorker<Input, Output>(
  run: (input: Input, context: CellContext) => Output | Promise<Output>,
): (task: Task<Input>) => Promise<Outcome<Output>> {
  followParent();
  const machine = machineName();
  return async ({ input, place }) => {
    try {
      const { value, seconds } = await timed(() => run(input, cellContext(place)));
      return { status: "finished", output: value, seconds, machine };
    } catch (error) {
      return { status: "failed", error: describeError(error) };
    }
  };
}
