import { Option } from "commander";
import type { Contest, PythonPeer } from "../job.ts";
import { scratchFolder, timePython } from "../python.ts";

export const folder: string = scratchFolder();

export const pythonOption: Option = new Option("--python <path>", "a Python with the peers")
  .env("FRAUDKIT_PYTHON")
  .makeOptionMandatory();

/** Runs a peer once on exactly our arrays, and returns its quality if it has one. */
export function runPeer(
  python: string,
  peer: PythonPeer,
  arrays: Contest["arrays"],
): number | undefined {
  return timePython(python, peer, arrays, { folder, budget: { seconds: 1, mostRuns: 1 } }).quality;
}
