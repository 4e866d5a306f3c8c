import { describe, expect, test } from "vitest";
import { z } from "zod";
import { contractChecks } from "./contracts.ts";
import { appendSynthetic, defineClassifier, defineSampler, gather, rowsWhere } from "./index.ts";

// The checks must be able to fail: each faulty method here breaks one clause of the contract.
async function failures(factory) {
  const checks = contractChecks(factory.descriptor);
  const results = await Promise.allSettled(checks.map((check) => check.run()));
  return checks.filter((_, index) => results[index].status === "rejected").map(({ name }) => name);
}

const base = { name: "toy", summary: "A toy", options: z.object({}), traits: { gaps: false } };
const squash = (value) => 1 / (1 + Math.exp(-value));

describe("classifiers", () => {
  const toy = (changes) =>
    defineClassifier({
      ...base,
      categories: "codes",
      fit: () => ({}),
      scorer:
        () =>
        ({ columns }) =>
          columns[0].values.map(squash),
      ...changes,
    });

  test("a sound one passes", async () => {
    expect(await failures(toy({}))).toEqual([]);
  });

  let fits = 0;
  test.each([
    [
      /probabilities/,
      {
        scorer:
          () =>
          ({ columns }) =>
            columns[0].values,
      },
    ],
    [
      /by itself/,
      {
        scorer:
          () =>
          ({ columns, rowCount }) =>
            columns[0].values.map((x) => squash(x / rowCount)),
      },
    ],
    [/plain data/, { fit: () => ({ table: new Map() }) }],
    [/weights/, { traits: { gaps: false, weights: true } }],
    [
      /missing number/,
      {
        traits: { gaps: true },
        scorer:
          () =>
          ({ columns }) =>
            columns[1].values.map((x) => squash(-x)),
      },
    ],
    [
      /repeats/,
      {
        fit: () => fits++,
        scorer:
          (shift) =>
          ({ columns }) =>
            columns[0].values.map((x) => squash(x + shift / 100)),
      },
    ],
  ])("%s is checked", async (clause, changes) => {
    expect(await failures(toy(changes))).toContainEqual(expect.stringMatching(clause));
  });
});

describe("samplers", () => {
  const copier = (distort) =>
    defineSampler({
      ...base,
      resample(data) {
        const parents = rowsWhere(data.labels, 1);
        const fill = (values, index) => values.set(gather(data.columns[index].values, parents));
        return distort(
          appendSynthetic(data, { labels: gather(data.labels, parents), parents, fill }),
        );
      },
    });

  test("a sound one passes", async () => {
    expect(await failures(copier((result) => result))).toEqual([]);
  });

  test("unmarked copies and fractional integers are caught", async () => {
    const unmarked = copier((result) => (result.origins.synthetic.fill(0), result));
    const fractional = copier(
      (result) => ((result.columns[3].values[result.rowCount - 1] = 0.5), result),
    );
    expect(await failures(unmarked)).toEqual([expect.stringMatching(/marks every other row/)]);
    expect(await failures(fractional)).toEqual([expect.stringMatching(/integers whole/)]);
  });
});
