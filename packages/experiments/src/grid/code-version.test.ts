import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { codeVersion } from "./code-version.ts";

test("the version follows the built code, ours and our dependencies', and nothing else", async () => {
  const folder = mkdtempSync(join(tmpdir(), "version-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function write(path, content) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(content));
  }
  async function hashAfter(path, content) {
    write(path, content);
    return (await codeVersion(pathToFileURL(folder))).hash;
  }
  write("package.json", { name: "app", version: "1", dependencies: { "@fraudkit/x": "1" } });
  write("node_modules/@fraudkit/x/package.json", {
    name: "@fraudkit/x",
    version: "1",
    dependencies: { library: "1" },
  });
  write("node_modules/@fraudkit/x/dist/index.js", 1);
  write("node_modules/library/package.json", { name: "library", version: "1" });
  const first = await hashAfter("dist/main.js", 1);

  expect(await hashAfter("README.md", "new")).toBe(first);
  const changed = [
    await hashAfter("dist/main.js", 2),
    await hashAfter("node_modules/@fraudkit/x/dist/index.js", 3),
    await hashAfter("node_modules/library/package.json", { name: "library", version: "2" }),
  ];
  expect(new Set([first, ...changed]).size).toBe(4);
});
