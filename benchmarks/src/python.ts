import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Features } from "@fraudkit/core";
import type { Contest, PythonPeer } from "./job.ts";
import type { Budget, Timing } from "./timing.ts";

interface ArrayFile {
  readonly path: string;
  readonly dtype: string;
  readonly shape: readonly number[];
}

const HARNESS = join(import.meta.dirname, "../peers/harness.py");

function rowMajor({ rowCount, columns }: Features): Float64Array {
  const matrix = new Float64Array(rowCount * columns.length);
  columns.forEach(({ values }, column) => {
    for (let row = 0; row < rowCount; row++) matrix[row * columns.length + column] = values[row];
  });
  return matrix;
}

function writeArrays(arrays: Contest["arrays"], folder: string): Record<string, ArrayFile> {
  const files = Object.entries(arrays ?? {}).map(([name, array]) => {
    const values = "columns" in array ? rowMajor(array) : array;
    const shape = "columns" in array ? [array.rowCount, array.columns.length] : [array.length];
    const path = join(folder, `${name}.bin`);
    writeFileSync(path, values);
    const dtype = values[Symbol.toStringTag].replace("Array", "").toLowerCase();
    return [name, { path, dtype, shape }] as const;
  });
  return Object.fromEntries(files);
}

/** Times a peer on exactly our arrays, with the given Python. */
export function timePython(
  python: string,
  peer: PythonPeer,
  arrays: Contest["arrays"],
  { folder, budget }: { readonly folder: string; readonly budget: Budget },
): Timing {
  const [request, answer] = [join(folder, "request.json"), join(folder, "answer.json")];
  const settings = peer.settings ?? {};
  writeFileSync(
    request,
    JSON.stringify({
      function: peer.function,
      settings,
      budget,
      arrays: writeArrays(arrays, folder),
    }),
  );
  const { status, stderr, error } = spawnSync(python, [HARNESS, request, answer], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0)
    throw new Error(`${peer.name} failed under ${python}:\n${error?.message ?? stderr}`);
  return JSON.parse(readFileSync(answer, "utf8"));
}

/** A folder for the arrays that go to Python, removed when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fraudkit-perf-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
  return folder;
}
