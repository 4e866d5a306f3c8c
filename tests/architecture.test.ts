import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { LIBRARIES, PUBLISHED, readText } from "./workspace.ts";

/** The packages in the order of the architecture page's first table. */
const LAYERS = [...readText("docs", "architecture.md").matchAll(/^\| `(\w+)` /gm)].map(
  ([, name]) => `@fraudkit/${name}`,
);

const MAY_TOUCH_FILES = ["@fraudkit/data", "@fraudkit/pipeline", "@fraudkit/experiments"];

function importsOf({ sources }) {
  const pattern =
    /^(?:import|(?:import|export|\}) .*\bfrom|\} from) "(.+)";$|\bimport\(\s*"(.+?)"/gm;
  return sources.flatMap(({ file, text }) =>
    [...text.replaceAll(/\/\*\*.*?\*\//gs, "").matchAll(pattern)].map(([, direct, lazy]) => ({
      file,
      specifier: direct ?? lazy,
    })),
  );
}

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

function forbiddenImports(library) {
  const above = LAYERS.slice(0, LAYERS.indexOf(library.name));
  return importsOf(library).filter(({ file, specifier }) => {
    if (specifier.startsWith(".")) return join(dirname(file), specifier).startsWith("..");
    if (specifier.startsWith("@fraudkit/")) return !above.includes(packageOf(specifier));
    return /^node:(fs|net|http)/.test(specifier) && !MAY_TOUCH_FILES.includes(library.name);
  });
}

describe("the direction of imports", () => {
  test("the architecture page lists every package", () => {
    expect(new Set(LAYERS)).toEqual(new Set(LIBRARIES.map(({ name }) => name)));
  });

  test.each(LIBRARIES)("$name keeps to it", (library) => {
    expect(forbiddenImports(library)).toEqual([]);
  });

  test.each([
    'import { smote } from "@fraudkit/resampling";',
    'import type {\n  Scaling,\n} from "@fraudkit/data";',
    'export * from "@fraudkit/pipeline";',
    'import "@fraudkit/cli";',
    'const { gan } = await import(\n  "@fraudkit/generative"\n);',
    'import { smote } from "../../resampling/src/index.ts";',
    'import { readFile } from "node:fs/promises";',
  ])("the trees package is refused %j", (text) => {
    const sources = [{ file: "index.ts", text }];
    expect(forbiddenImports({ name: "@fraudkit/trees", sources })).toHaveLength(1);
  });
});

// A library that is loaded on first use also has its type imported, and so is counted.
test.each(PUBLISHED)("$name depends on just what its source imports", (published) => {
  const imported = importsOf(published)
    .filter(({ specifier }) => !/^(\.|node:)/.test(specifier))
    .map(({ specifier }) => packageOf(specifier));
  expect(new Set(Object.keys(published.manifest.dependencies))).toEqual(new Set(imported));
});

test("the root, which a git URL installs, lists the packages' outside dependencies", () => {
  const catalogued = (name) =>
    new RegExp(`^  ${name}: (.+)`, "m").exec(readText("pnpm-workspace.yaml"))[1];
  const listed = (dependencies) =>
    Object.entries(dependencies)
      .filter(([name]) => !name.startsWith("@fraudkit/"))
      .map(([name, range]) => `${name} ${range === "catalog:" ? catalogued(name) : String(range)}`);
  expect(new Set(listed(JSON.parse(readText("package.json")).dependencies))).toEqual(
    new Set(PUBLISHED.flatMap(({ manifest }) => listed(manifest.dependencies))),
  );
});
