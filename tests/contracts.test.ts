import { descriptorsIn } from "@fraudkit/core";
import { contractChecks } from "@fraudkit/core/contracts";
import { memoryInUse } from "@fraudkit/kernels";
import { afterEach, describe, expect, test } from "vitest";

// Every package is searched, so a new method cannot escape the checks.
const packages = import.meta.glob("../packages/*/src/index.ts", { eager: true });
const descriptors = [...new Set(Object.values(packages).flatMap(descriptorsIn))];

test("method names are unique", () => {
  const names = descriptors.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});

afterEach(() => expect(memoryInUse()).toBe(0));

for (const descriptor of descriptors) {
  describe(descriptor.name, () => {
    for (const check of contractChecks(descriptor, descriptors)) test(check.name, check.run);
  });
}
