import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { gridSearch } from "./grid-search.ts";
import { randomSearch } from "./random-search.ts";
import { BEHAVIOURS } from "./swarm-behaviours.ts";
import { swarmSearch } from "./swarm-search.ts";

const mixed = {
  rate: { kind: "logarithmic", min: 0.001, max: 10, steps: 5 },
  depth: { kind: "integer", min: 2, max: 8 },
  share: { kind: "continuous", min: 0.5, max: 1, steps: 2 },
  kernel: { kind: "choice", values: ["linear", "rbf", "other"] },
};
const peaked = ({ rate, depth, share, kernel }) =>
  -((Math.log10(rate) + 1) ** 2) - (depth - 5) ** 2 + share + (kernel === "rbf" ? 1 : 0);

test("a grid tries every combination once", async () => {
  const { best, trials } = await gridSearch().maximize(mixed, peaked);
  expect(trials).toHaveLength(5 * 3 * 2 * 3);
  expect(new Set(trials.map(({ settings }) => settings.depth))).toEqual(new Set([2, 5, 8]));
  expect(best).toEqual({ rate: expect.closeTo(0.1, 12), depth: 5, share: 1, kernel: "rbf" });
});

describe("the swarm", () => {
  const rastrigin = (x) =>
    x.reduce((sum, v) => sum + 10 + v * v - 10 * Math.cos(2 * Math.PI * v), 0);
  const rosenbrock = (x) =>
    x.slice(1).reduce((sum, v, i) => sum + 100 * (v - x[i] ** 2) ** 2 + (1 - x[i]) ** 2, 0);

  test.each([
    ["Rastrigin", rastrigin, 5.12],
    ["Rosenbrock", rosenbrock, 2.048],
  ])("beats random search on %s at an equal budget", async (_, loss, reach) => {
    // Off-centre bounds, so that drifting to the middle earns nothing.
    const space = Object.fromEntries(
      ["a", "b", "c", "d", "e"].map((name) => [
        name,
        { kind: "continuous", min: -0.6 * reach, max: 1.4 * reach },
      ]),
    );
    const objective = (settings) => -loss(Object.values(settings));
    let wins = 0;
    for (let seed = 0; seed < 20; seed++) {
      const swarm = await swarmSearch({ budget: 400, seed }).maximize(space, objective);
      const random = await randomSearch({ budget: 400, seed }).maximize(space, objective);
      if (swarm.value > random.value) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(17);
  });

  test("searches every kind of setting, within its bounds and budget", async () => {
    let calls = 0;
    const { best, trials } = await swarmSearch({ budget: 205 }).maximize(
      mixed,
      (settings) => (calls++, peaked(settings)),
    );
    expect(calls).toBeLessThanOrEqual(205);
    expect(best).toMatchObject({ depth: 5, kernel: "rbf", rate: expect.closeTo(0.1, 1) });
    expect(
      trials.every(
        ({ settings: { rate, depth } }) => rate >= 0.001 && rate <= 10 && Number.isInteger(depth),
      ),
    ).toBe(true);
  });

  test("its behaviours match hand-worked steps", () => {
    const coordinate = { position: 0.2, velocity: 0.1, ownBest: 0.4, swarmBest: 0.8 };
    const random = { uniform: () => 0.5, normal: () => -1 };
    const coasting = 0.2 + 0.0729844;
    expect(BEHAVIOURS.socialOnly(coordinate, 0, random)).toBeCloseTo(coasting + 0.75);
    expect(BEHAVIOURS.cognitiveOnly(coordinate, 0, random)).toBeCloseTo(coasting + 0.25);
    expect(BEHAVIOURS.timeVarying(coordinate, 1, random)).toBeCloseTo(coasting + 0.05 + 0.75);
    expect(BEHAVIOURS.bareBones(coordinate, 0, random)).toBeCloseTo(0.2);
    expect(BEHAVIOURS.modifiedBareBones(coordinate, 0, { uniform: () => 0.4 })).toBe(0.4);
  });
});

test.each([
  ["a grid", gridSearch, {}],
  ["a random search", randomSearch, { budget: 30 }],
  ["a swarm", swarmSearch, { budget: 30 }],
])("%s evaluates in parallel, with the same result", async (_, search, options) => {
  let [inFlight, most] = [0, 0];
  const slow = async (settings) => {
    most = Math.max(most, ++inFlight);
    await setTimeout(settings.depth);
    inFlight--;
    return peaked(settings);
  };
  const parallel = await search({ ...options, concurrency: 4 }).maximize(mixed, slow);
  expect(most).toBe(4);
  expect(parallel).toEqual(await search(options).maximize(mixed, peaked));
});

test("a failing objective stops the search", async () => {
  let calls = 0;
  await expect(gridSearch().maximize(mixed, () => (calls++, Number.NaN))).rejects.toThrow(/NaN at/);
  await setTimeout(5);
  expect(calls).toBe(1);
});

test("an impossible dimension is named", async () => {
  const space = { cost: { kind: "logarithmic", min: 0, max: 1 } };
  await expect(gridSearch().maximize(space, () => 0)).rejects.toThrow(/"cost" is logarithmic/);
});
