import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineClassifier, InputError, randomStream, toSpec } from "@fraudkit/core";
import { exampleData } from "@fraudkit/core/contracts";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { builtInMethods, loadModel, saveModel } from "../index.ts";
import { decodeModelFile, encodeModelFile } from "./format.ts";

const folder = mkdtempSync(join(tmpdir(), "fraudkit-models-"));
const path = join(folder, "saved.model");
afterAll(() => rmSync(folder, { recursive: true }));

test.each(builtInMethods.filter(({ restore }) => restore))(
  "$name comes back from its file unchanged",
  async (descriptor) => {
    const fitted = await descriptor.create(descriptor.checkOptions).fit(exampleData());
    await saveModel(fitted, path);
    expect(toSpec(await loadModel(path))).toEqual(toSpec(fitted));
  },
);

test("values that JSON lacks survive", () => {
  const content = {
    numbers: [Number.NaN, Infinity, -Infinity, 0.1],
    odd: Uint8Array.of(1, 2, 3),
    wide: Float64Array.of(9, Math.PI).subarray(1),
  };
  expect(decodeModelFile(encodeModelFile(content), path)).toEqual(content);
});

test("any changed or missing byte gives our own error", async () => {
  await saveModel(
    await builtInMethods
      .find(({ name }) => name === "decision-tree")
      .create()
      .fit(exampleData()),
    path,
  );
  const bytes = readFileSync(path);
  const random = randomStream(1);
  for (let trial = 0; trial < 300; trial++) {
    const at = trial < 60 ? trial : random.integer(bytes.length);
    const flipped = bytes.with(at, bytes[at] ^ (1 + random.integer(255)));
    expect(() => decodeModelFile(Buffer.from(flipped), path)).toThrow(InputError);
    expect(() => decodeModelFile(bytes.subarray(0, at), path)).toThrow(InputError);
  }
});

test.each([
  ["foreign", Buffer.from("amount,label\n1,0\n"), /not a fraudkit model/],
  ["newer", Buffer.from(encodeModelFile({}).with(8, 2)), /format 2.*Upgrade/],
  ["hollow", encodeModelFile({ $method: "smote" }), /does not hold a model/],
])("a %s file is named as such", async (_, bytes, message) => {
  writeFileSync(path, bytes);
  await expect(loadModel(path)).rejects.toThrow(message);
});

test("an outside method loads once its descriptor is given", async () => {
  const constant = defineClassifier({
    name: "constant",
    summary: "Always 0.25",
    options: z.object({}),
    traits: { gaps: true },
    categories: "codes",
    fit: () => 0.25,
    scorer:
      (value) =>
      ({ rowCount }) =>
        new Float64Array(rowCount).fill(value),
  });
  await saveModel(await constant().fit(exampleData()), path);
  await expect(loadModel(path)).rejects.toThrow(/no method "constant"/);
  const loaded = await loadModel(path, { descriptors: [constant.descriptor] });
  expect([...(await loaded.score(exampleData(2)))]).toEqual([0.25, 0.25]);
});
