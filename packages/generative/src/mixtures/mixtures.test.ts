import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { groupValues, nearestCentreSums } from "./groups.ts";
import { type Component, drawModes, fitFromStarts, fitMixtures } from "./mixtures.ts";

interface Case {
  name: string;
  values: number[];
  centres: number[];
  fromCentres: Component[];
  fromKMeans: Component[];
}

const fixture = new URL("../../../../fixtures/mixtures/scikit-learn.json", import.meta.url);
const cases: Case[] = JSON.parse(readFileSync(fixture, "utf8"));
const settings = { components: 10, priorVariance: 1, seed: 3 };

function meanLogDensity(values: number[], components: Component[]) {
  const density = (x: number) =>
    components.reduce(
      (sum, c) => sum + (c.weight / c.sd) * Math.exp(-0.5 * ((x - c.mean) / c.sd) ** 2),
      0,
    );
  return values.reduce((sum, x) => sum + Math.log(density(x)), 0) / values.length;
}

describe.each(cases)("$name", ({ values, centres, fromCentres, fromKMeans }) => {
  test("gives scikit-learn's components from the same start", async () => {
    const groups = groupValues(Float64Array.from(values));
    const standard = centres.map((centre) => (centre - groups.centre) / groups.scale);
    const start = nearestCentreSums(groups, standard);
    const [components] = await fitFromStarts([{ groups, start }], 1, {});
    // Up to 1,024 rows nothing is grouped, and the arithmetic is the same.
    const digits = values.length <= 1024 ? 7 : 2;
    for (const [k, { weight, mean, sd }] of fromCentres.entries()) {
      expect(components[k].weight).toBeCloseTo(weight, digits);
      expect(components[k].mean).toBeCloseTo(mean, digits);
      expect(components[k].sd).toBeCloseTo(sd, digits);
    }
  });

  test("fits as well as scikit-learn from its own start", async () => {
    const [components] = await fitMixtures([Float64Array.from(values)], settings);
    expect(meanLogDensity(values, components)).toBeGreaterThan(
      meanLogDensity(values, fromKMeans) - 0.02,
    );
  });
});

test("the units of a column do not matter", async () => {
  const values = Float64Array.from(cases[0].values);
  const [plain] = await fitMixtures([values], settings);
  const [tiny] = await fitMixtures([values.map((value) => value * 1e-12)], settings);
  for (const [k, { sd }] of plain.entries()) expect(tiny[k].sd * 1e12).toBeCloseTo(sd, 6);
});

test("a constant column has one component, at its value", async () => {
  const [components] = await fitMixtures([new Float64Array(1000).fill(14.62)], settings);
  expect(components).toMatchObject([{ weight: 1, mean: 14.62 }]);
});

test("modes are drawn in proportion to their responsibility", () => {
  const components = [
    { weight: 0.5, mean: 0, sd: 1, offset: 0 },
    { weight: 0.5, mean: 3, sd: 2, offset: -1 },
  ];
  const modes = drawModes(new Float64Array(200_001).fill(1), components, 5);
  // At 1 both are one standard deviation away, so only the offsets differ.
  expect(modes.reduce((sum, mode) => sum + mode, 0) / modes.length).toBeCloseTo(
    1 / (1 + Math.E),
    2,
  );
});
