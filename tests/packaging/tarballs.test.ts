import { readdirSync } from "node:fs";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { LIBRARIES, PUBLISHED, ROOT } from "../workspace.ts";
import { emptyProject } from "./project.ts";
import { testUsage } from "./usage.ts";

const project = emptyProject();
const tool = execa({ cwd: ROOT, preferLocal: true, reject: false, all: true });
const tarballOf = ({ name, manifest }) =>
  project.path(`${name.slice(1).replace("/", "-")}-${manifest.version}.tgz`);

async function expectToPass(command, ...args) {
  const { exitCode, all } = await tool(command, args);
  expect(exitCode, all).toBe(0);
}

beforeAll(async () => {
  const filters = PUBLISHED.flatMap(({ name }) => ["--filter", name]);
  await expectToPass("pnpm", ...filters, "pack", "--pack-destination", project.path());
  await project.install(...PUBLISHED.map(tarballOf));
});

describe("each tarball", () => {
  test.each(PUBLISHED)("$name has its licence and README, and no source", ({ name }) => {
    const files = readdirSync(project.path("node_modules", name));
    expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md", "dist"]));
    expect(files).not.toContain("src");
  });

  test.each(PUBLISHED)("$name passes publint", (published) =>
    expectToPass("publint", "--strict", tarballOf(published)),
  );

  test.each(LIBRARIES)("$name passes attw", (library) =>
    expectToPass("attw", "--profile", "esm-only", "--no-definitely-typed", tarballOf(library)),
  );
});

test("tfjs-node, whose install needs a download, is left out", () => {
  const scope = project.path("node_modules", "@tensorflow");
  expect(readdirSync(scope)).toEqual(["tfjs-core"]);
});

testUsage(project, "@fraudkit");
