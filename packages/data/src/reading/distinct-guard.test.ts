import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fileWith } from "../../../../fixtures/data/files.mjs";
import { ColumnBuilder } from "./column-builder.ts";
import { LIMITS } from "./limits.ts";
import { readTable } from "./table.ts";

const { categories } = LIMITS;
beforeEach(() => void Object.assign(LIMITS, { categories: 20_000 }));
afterEach(() => {
  Object.assign(LIMITS, { categories });
  vi.restoreAllMocks();
});

const fileOf = (rowCount, id) =>
  fileWith(`id,n\n${Array.from({ length: rowCount }, (_, row) => `${id(row)},1\n`).join("")}`);

test.each([
  ["words", (row) => `payment_${row}_of_this_year`],
  ["long numbers", (row) => (row < 200 ? row : 4e15 + row)],
])("too many different %s are refused before they are held", async (_, id) => {
  const path = fileOf(21_000, id);
  const held = vi.spyOn(ColumnBuilder.prototype, "pushText");
  await expect(readTable(path)).rejects.toThrow(/column "id".*more than 20,000 different values/);
  expect(held.mock.calls.length).toBeLessThan(10_000);
});

test("a longer column is read if its different values are within the limit", async () => {
  const { columns } = await readTable(fileOf(30_000, (row) => `payment_${row % 20_000}`));
  expect(columns[0].categories).toHaveLength(20_000);
});
