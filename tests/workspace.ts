import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

export const readText = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/** A package's folder, its manifest, and the text of each source file but the tests. */
function readPackage(folder) {
  const sources = readdirSync(join(ROOT, folder, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => ({ file, text: readText(folder, "src", file) }));
  const manifest = JSON.parse(readText(folder, "package.json"));
  return { name: manifest.name, folder, manifest, sources };
}

export const LIBRARIES = readdirSync(join(ROOT, "packages")).map((name) =>
  readPackage(join("packages", name)),
);

export const PUBLISHED = [...LIBRARIES, readPackage(join("apps", "cli"))];
