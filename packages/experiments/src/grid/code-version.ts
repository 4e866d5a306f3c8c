import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, realpath } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hashOf } from "./store.ts";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

export interface CodeVersion {
  /** Changes whenever the built code does, released or not. */
  readonly hash: string;
  /** The version of each of our packages, and of each library that they import. */
  readonly packages: Readonly<Record<string, string>>;
}

async function hashOfBuild(folder: string): Promise<string> {
  const dist = join(folder, "dist");
  const files = (await readdir(dist, { recursive: true })).filter((file) => file.endsWith(".js"));
  // Sorting hashes, not paths, gives the same answer on every operating system.
  const contents = await Promise.all(files.map((file) => readFile(join(dist, file))));
  return hashOf(contents.map((code) => createHash("sha256").update(code).digest("hex")).sort());
}

async function folderOf(dependency: string, dependent: string): Promise<string> {
  const roots = createRequire(join(dependent, "package.json")).resolve.paths(dependency) ?? [];
  const folder = roots.map((root) => join(root, dependency)).find((path) => existsSync(path));
  if (folder === undefined) throw new Error(`${dependency} is not installed.`);
  return realpath(folder);
}

/** Identifies the code in a package's `dist`, with that of the fraudkit packages that it uses. */
export async function codeVersion(packageFolder: URL): Promise<CodeVersion> {
  const packages: Record<string, string> = {};
  const builds: string[] = [];

  async function visit(folder: string, ours: boolean): Promise<void> {
    const manifest = JSON.parse(await readFile(join(folder, "package.json"), "utf8")) as Manifest;
    packages[manifest.name] = manifest.version;
    if (!ours) return;
    builds.push(await hashOfBuild(folder));
    for (const name of Object.keys(manifest.dependencies ?? {})) {
      if (Object.hasOwn(packages, name)) continue;
      await visit(await folderOf(name, folder), name.startsWith("@fraudkit/"));
    }
  }

  await visit(fileURLToPath(packageFolder), true);
  return { hash: hashOf([builds, packages]), packages };
}
