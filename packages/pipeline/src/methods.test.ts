import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInMethods } from "./methods.ts";

test("the manual names every method that keeps training rows", () => {
  const page = readFileSync(new URL("../../../docs/methods/pipeline.md", import.meta.url), "utf8");
  const section = page.split("### What a file reveals")[1];
  const keepers = builtInMethods.filter(({ traits }) => traits.keepsRows).map(({ name }) => name);
  expect(keepers).toContain("nearest-neighbors");
  expect(keepers.filter((name) => !section.includes(`\`${name}\``))).toEqual([]);
});
