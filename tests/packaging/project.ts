import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { afterAll } from "vitest";
import { ROOT } from "../workspace.ts";

/** Without what pnpm and vitest add, which would let the project find the checkout's modules. */
function usersEnvironment() {
  const added = /^(NODE_PATH|NODE_ENV|FRAUDKIT_.*|npm_(?!config_(registry|cache)$).*)$/;
  const outside = (folders) =>
    folders
      .split(delimiter)
      .filter((folder) => !folder.includes("node_modules"))
      .join(delimiter);
  return Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => !added.test(name))
      .map(([name, value]) => [name, name.toUpperCase() === "PATH" ? outside(value) : value]),
  );
}

/** An empty npm project outside the checkout. A command that fails rejects, with its output. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "fraudkit project "));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = (...parts) => join(folder, ...parts);
  const write = (name, text) => writeFileSync(path(name), text);
  const run = execa({ cwd: folder, env: usersEnvironment(), extendEnv: false });
  write("package.json", JSON.stringify({ private: true, type: "module" }));
  return {
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    install: (...specs) => run("npm", ["install", "--no-audit", "--prefer-offline", ...specs]),
    node: (...args) => run(process.execPath, args),
    fraudkit: (words, env = {}) =>
      run(path("node_modules", ".bin", "fraudkit"), words.split(" "), { env }),
    /** The checkout's TypeScript, on this project's files and installed types. */
    typeCheck(file) {
      const compilerOptions = {
        strict: true,
        noEmit: true,
        // TensorFlow.js's WebGPU types clash with TypeScript's own. attw checks ours.
        skipLibCheck: true,
        module: "nodenext",
        types: ["node"],
        typeRoots: [join(ROOT, "node_modules", "@types")],
      };
      write("tsconfig.json", JSON.stringify({ compilerOptions, files: [file] }));
      return run(join(ROOT, "node_modules", ".bin", "tsc"));
    },
  };
}
