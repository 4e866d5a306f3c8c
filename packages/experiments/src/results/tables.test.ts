import { expect, test } from "vitest";
import { csvTable } from "../report/csv.ts";
import { tableText } from "../report/table-text.ts";
import { Runs } from "./runs.ts";
import { meanTable, table } from "./tables.ts";

const runs = new Runs(
  [
    ["none", undefined, "tree", [0.1, 0.2, 0.3]],
    ["none", undefined, "forest", [0.5]],
    ["smote", 0.5, "tree", [0.9, Number.NaN, 0.9]],
  ].flatMap(([sampler, ratio, model, values]) =>
    values.map((value, seed) => ({ sampler, ratio, model, seed, metric: "f1", value })),
  ),
);
const layout = { name: "f1", title: "F1", rows: ["sampler", "ratio"], columns: ["model"] };

test("a table has the mean and sample SD, and a dash where a value is missing or undefined", () => {
  expect(tableText(meanTable(runs, layout), "simulated")).toMatchObject({
    title: "F1 (simulated)",
    columns: ["sampler", "ratio", "tree", "forest"],
    rows: [
      ["none", "", "0.200 ± 0.100", "0.500"],
      ["smote", "0.5", "–", "–"],
    ],
  });
});

test("values of different settings are never averaged together", () => {
  expect(() => meanTable(runs, { ...layout, columns: [] })).toThrow("Filter by model.");
});

test("percentages leave counts alone, and CSV keeps plain fractions", () => {
  const rows = [[12_000, 1, { mean: 0.25, sd: 0.125 }]];
  const shares = table({ name: "t", title: "T", percent: true, columns: ["n", "a", "b"], rows });
  expect(tableText(shares).rows).toEqual([["12,000", "100.00", "25.00 ± 12.50"]]);
  expect(csvTable(shares, "simulated")).toBe("n,a,b,b SD,scope\n12000,1,0.25,0.125,simulated\n");
});
